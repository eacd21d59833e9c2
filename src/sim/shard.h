/* --shard I/N: the Ith of N parts of a seeded run, so that other tools can spread it out. */
#ifndef SIM_SHARD_H
#define SIM_SHARD_H

#include "base/threads.h"
#include "cli/arguments.h"

enum { SHARD_MOST = 1000000 };

typedef struct {
    uint64_t number, count; /* from 1 */
} Shard;

extern const Option option_shard;

/* 1/1 without the option. With it, -s and -g are required: the parts must be of one run. */
Shard shard_from_arguments(const Arguments *arguments);

/* The shard's games, counted from 0. Shards in order cover the run in order. */
Range shard_games(Shard shard, uint64_t games);

#endif
