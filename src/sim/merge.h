/* Adds the tallies of a sharded run into the tally of the whole. */
#ifndef SIM_MERGE_H
#define SIM_MERGE_H

#include "cli/arguments.h"
#include "sim/tally.h"

/* Reads every operand. A missing, repeated or foreign shard is reported, and its status returned.
 * The caller destroys `total` either way. */
Status merge_tallies(const Arguments *arguments, const char *program, Tally *total);

#endif
