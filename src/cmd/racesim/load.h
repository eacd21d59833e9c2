/* Turns the options and files that every verb takes into studies. */
#ifndef CMD_RACESIM_LOAD_H
#define CMD_RACESIM_LOAD_H

#include "cli/arguments.h"
#include "race/engines/run.h"

extern const Option option_players, option_set, option_unset, option_max_moves;

/* A bit for each number of players that -p lists, or else that `fallback` does. */
unsigned load_sets(const Arguments *arguments, const char *fallback);

/* For a verb whose output can hold one board only. */
void load_insist_on_one(const Arguments *arguments, const char *reason);

typedef Status StudyHandler(Study *study, const char *file, void *context);

/* Calls the handler for each file, with the study's board, overrides, sets and limit filled in. */
Status load_studies(const Arguments *arguments, unsigned sets, StudyHandler *handle, void *context);

#endif
