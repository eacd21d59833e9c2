#ifndef CMD_RACESIM_VERBS_H
#define CMD_RACESIM_VERBS_H

#include "cli/program.h"

extern const Verb verb_simulate, verb_exact, verb_trace, verb_plot, verb_merge;

#endif
