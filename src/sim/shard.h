/* The Ith of N parts of a seeded run, so that other tools can spread the run over machines. */
#ifndef SIM_SHARD_H
#define SIM_SHARD_H

#include "base/threads.h"

enum { SHARD_MOST = 1000000 };

/* Zeroed, it stands for the whole run, as 1/1 does. */
typedef struct {
    uint64_t number, count; /* from 1 */
} Shard;

/* The shard's part of the items. Shards in order cover the items in order. */
Range shard_range(Shard shard, Range items);

#endif
