/* A board as text. */
#ifndef RACE_FORMAT_BOARD_WRITER_H
#define RACE_FORMAT_BOARD_WRITER_H

#include "race/rules/board.h"

/* In the board format, and the same for all files that give the same board. */
void board_write(const Board *board, Buffer *out);

/* The rules in force, as a phrase for people. */
void board_describe(const Board *board, Buffer *out);

#endif
