/* Turns the options and files that every verb takes into runs. */
#ifndef CMD_RACESIM_OPTIONS_LOAD_H
#define CMD_RACESIM_OPTIONS_LOAD_H

#include "cli/arguments.h"
#include "race/engines/run.h"
#include "race/format/override.h"
#include "race/format/rolls.h"
#include "sim/sweep.h"

extern const Option option_players, option_set, option_unset, option_max_moves, option_count,
    option_strategy, option_table;

/* A bit for each number of players that -p lists, or else that `fallback` does. */
unsigned load_sets(const Arguments *arguments, const char *fallback);

/* For a verb that takes one number of players, which is 2 unless -p says otherwise. */
unsigned load_one_set(const Arguments *arguments, const char *reason);

/* For a verb whose output can hold one board only. */
void load_require_one_board(const Arguments *arguments, const char *reason);

/* What a run's board was made from. */
typedef struct {
    const char *file;
    const Lines *lines; /* after the overrides */
    unsigned sets;
} BoardSource;

typedef Status RunHandler(RaceRun *run, const BoardSource *source, void *context);

typedef struct {
    unsigned sets;
    RunHandler *handle;
    void *context;
    StrategyKind strategy; /* for a game with choices, unless --strategy is given */
    bool plays_no_game;    /* so the run does not name its strategies */
    bool keeps_grid;       /* the handler sees to --vary itself */
} LoadRequest;

/* Calls the handler for each file and each point of --vary, with the run filled in but for its
 * seed, games and counts. */
Status load_runs(const Arguments *arguments, LoadRequest request);

/* Makes a board of the source, with each line of `settings` as a further --set, and without the
 * source's line `dropped` unless that is NULL. If it is refused, the reason is added to `fault`.
 * The caller destroys the board either way. */
bool load_variant(const BoardSource *source, Span settings, const Line *dropped, Board *board,
                  Buffer *fault);

/* Appends the lines of a point of --vary, each with its line end. */
void load_write_point(const Sweep *sweep, size_t point, Buffer *settings);

/* Reports the fault in --rolls, if there is one. */
Status load_check_rolls(const RollList *rolls);

#endif
