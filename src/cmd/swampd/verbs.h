/* The verbs of swampd. Each is defined in the file of its name. */
#ifndef CMD_SWAMPD_VERBS_H
#define CMD_SWAMPD_VERBS_H

#include "cli/program.h"

extern const Verb verb_advance, verb_new, verb_show, verb_alive, verb_set, verb_play, verb_run,
    verb_sim, verb_merge;

#endif
