/* --shard I/N on the command line, and the tally that a shard prints. */
#ifndef SIM_SHARD_OPTION_H
#define SIM_SHARD_OPTION_H

#include "cli/arguments.h"
#include "sim/tally.h"

extern const Option option_shard;

/* 1/1 without the option. With it, -s and -g are required: the parts must be of one run. */
Shard shard_from_arguments(const Arguments *arguments);

void shard_print_tally(const Tally *tally);

#endif
