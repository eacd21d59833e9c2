/* The verbs of graphload, each defined in the file of its name. */
#ifndef CMD_GRAPHLOAD_VERBS_H
#define CMD_GRAPHLOAD_VERBS_H

#include "cli/program.h"

extern const Verb verb_convert, verb_stats, verb_gen;

#endif
