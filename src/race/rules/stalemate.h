/* Step 8 of a move in racesim-board(5): a game in which nobody can move is a draw. */
#ifndef RACE_RULES_STALEMATE_H
#define RACE_RULES_STALEMATE_H

#include "race/rules/compiled_board.h"

/* Whether no roll of any player would move a piece or change a total. It tries the seats from
 * `first` on, and mostly has its answer after a roll or two. */
bool stalemate_holds(const CompiledBoard *compiled, const Position *position, unsigned first);

#endif
