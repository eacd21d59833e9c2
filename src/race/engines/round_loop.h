/* The scalar engine's loop for regular boards, on which every seat rolls once in each round. */
#ifndef RACE_ENGINES_ROUND_LOOP_H
#define RACE_ENGINES_ROUND_LOOP_H

#include "race/rules/step.h"

bool round_loop_fits(const CompiledBoard *compiled);

/* As turn_loop_play, from the first state. */
RaceResult round_loop_play(const CompiledBoard *compiled, DiceStream dice, uint32_t max_moves,
                           uint64_t *visits);

#endif
