/* A board as text. */
#ifndef RACE_FORMAT_BOARD_WRITER_H
#define RACE_FORMAT_BOARD_WRITER_H

#include "race/rules/board.h"

/* In the board format, and the same for all files that give the same board by the same lines. */
void board_write(const Board *board, Buffer *out);

/* The rules in force, as a phrase for people. */
void board_describe(const Board *board, Buffer *out);

/* A line for each deck, with its cards. */
void board_describe_decks(const Board *board, Buffer *out);

/* Of the rules alone: the names, the width and where the seats start do not count. */
uint32_t board_checksum(const Board *board);

#endif
