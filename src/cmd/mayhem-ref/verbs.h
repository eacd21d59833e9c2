/* The verbs of mayhem-ref. Each is defined in the file of its name. */
#ifndef CMD_MAYHEM_REF_VERBS_H
#define CMD_MAYHEM_REF_VERBS_H

#include "cli/program.h"

extern const Verb verb_judge, verb_show, verb_moves, verb_select, verb_request, verb_stats,
    verb_bot, verb_match, verb_tournament;

/* The web game. */
extern const Verb verb_serve, verb_export;

#endif
