/* Turns the options and files that every verb takes into runs. */
#ifndef CMD_RACESIM_LOAD_H
#define CMD_RACESIM_LOAD_H

#include "cli/arguments.h"
#include "race/engines/run.h"

extern const Option option_players, option_set, option_unset, option_max_moves;

/* A bit for each number of players that -p lists, or else that `fallback` does. */
unsigned load_sets(const Arguments *arguments, const char *fallback);

/* For a verb whose output can hold one board only. */
void load_require_one_board(const Arguments *arguments, const char *reason);

typedef Status RunHandler(RaceRun *run, const char *file, void *context);

/* Calls the handler for each file, with the run's board, overrides, sets and limit filled in. */
Status load_runs(const Arguments *arguments, unsigned sets, RunHandler *handle, void *context);

#endif
