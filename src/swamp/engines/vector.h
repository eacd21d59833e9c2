/* Chooses a vector engine, which plays 8, 16 or 32 games at once. lanes/engine.h explains how. */
#ifndef SWAMP_ENGINES_VECTOR_H
#define SWAMP_ENGINES_VECTOR_H

#include "base/buffer.h"
#include "sim/simd/level.h"
#include "swamp/engines/simulation.h"

/* A row or column must fit in a signed byte, and each game has a fixed number of enemy slots. */
enum { LANES_LARGEST_SIZE = 128, LANES_MOST_ENEMIES = 2048 };

/* Where kinds have traits, a strength of up to `lethal` must fit in a byte. */
enum { LANES_HIGHEST_LETHAL = 255 };

/* Returns the engine of this level. If the processor lacks it, or it cannot play games from
 * `start`, this appends why to `reason` and returns NULL. */
SwampEngine *swamp_vector_engine(const Swamp *start, SimdLevel level, Buffer *reason);

SwampEngine swamp_vector_play_narrow, swamp_vector_play_avx2, swamp_vector_play_avx512;

#endif
