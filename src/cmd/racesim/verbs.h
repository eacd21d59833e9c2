#ifndef CMD_RACESIM_VERBS_H
#define CMD_RACESIM_VERBS_H

#include "cli/program.h"

extern const Verb verb_simulate, verb_exact, verb_trace, verb_plot, verb_draw, verb_impact,
    verb_balance, verb_advise, verb_merge;

#endif
