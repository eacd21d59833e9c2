/* The verbs of shannon-judge, each of which is defined in the file of its name. */
#ifndef CMD_SHANNON_JUDGE_VERBS_H
#define CMD_SHANNON_JUDGE_VERBS_H

#include "cli/program.h"

extern const Verb verb_judge, verb_solve, verb_verify, verb_hint, verb_review, verb_play,
    verb_match, verb_grade, verb_draw;

#endif
