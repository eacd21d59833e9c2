/* The scalar engine's loop for games such as Ur and Ludo, in which each player has several pieces
 * and no two of them share a square. It keeps a seat's pieces as a bit for each square, so that
 * a few operations on words find the pieces that can move and those that threaten a square. */
#ifndef RACE_ENGINES_PIECE_LOOP_H
#define RACE_ENGINES_PIECE_LOOP_H

#include "race/engines/piece_table.h"

/* As turn_loop_play, from the first state. */
RaceResult piece_loop_play(const PieceTable *table, Dealer *dealer, uint32_t max_moves,
                           uint64_t *visits);

#endif
