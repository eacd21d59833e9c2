/* One seeded run on one board: what was asked, and what was counted. It holds all that its report
 * needs, and can be kept in a tally, so that merged shards report as the whole run would. */
#ifndef RACE_ENGINES_RUN_H
#define RACE_ENGINES_RUN_H

#include "race/engines/counts.h"
#include "race/strategies/strategy.h"
#include "sim/tally.h"

typedef enum { RUN_WINS, RUN_LENGTHS, RUN_VISITS, RUN_SUMMARY, RUN_RULES } RunTable;

/* By RunTable, and then NULL. */
extern const char *const run_table_names[];

/* By LengthUnit, and then NULL. */
extern const char *const run_unit_names[];

/* Zeroed, it may be destroyed. */
typedef struct {
    Board board;   /* with a name */
    Buffer set;    /* the overrides, as the tables show them */
    unsigned sets; /* a bit for each number of players */
    uint64_t seed, games;
    uint32_t max_moves;
    RunTable table;
    LengthUnit unit;
    Strategies strategies;
    RaceCounts counts[BOARD_MOST_PLAYERS + 1]; /* by the number of players */
} RaceRun;

void run_destroy(RaceRun *run);

/* The least number of players in `sets` that is above `players`, or 0. */
unsigned run_next_players(unsigned sets, unsigned players);
unsigned run_most_players(unsigned sets);

/* Whether the table needs each visit counted. On an endless loop they are the count of moves. */
static inline bool run_counts_visits(const RaceRun *run) {
    return run->table == RUN_VISITS || rules_are_endless(&run->board.rules);
}

/* NULL, or why the board has no such table. */
const char *run_table_misfit(const RaceRun *run);

void run_to_tally(const RaceRun *run, Tally *tally);

/* From the sum of all shards. Returns NULL, or what is wrong. The caller destroys the run. */
const char *run_from_tally(RaceRun *run, Tally *tally);

#endif
