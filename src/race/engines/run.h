/* One seeded run on one board: what was asked, and what was counted. It holds all that its report
 * needs, and can be kept in a tally, so that merged shards report as the whole run would. */
#ifndef RACE_ENGINES_RUN_H
#define RACE_ENGINES_RUN_H

#include "race/engines/counts.h"
#include "sim/tally.h"

typedef enum { STUDY_WINS, STUDY_LENGTHS, STUDY_VISITS } StudyTable;

/* By StudyTable, and then NULL. */
extern const char *const study_table_names[];

/* Zeroed, it may be destroyed. */
typedef struct {
    Board board;   /* with a name */
    Buffer set;    /* the overrides, as the tables show them */
    unsigned sets; /* a bit for each number of players */
    uint64_t seed, games;
    uint32_t max_moves;
    StudyTable table;
    Counts counts[BOARD_MOST_PLAYERS + 1]; /* by the number of players */
} Study;

void study_destroy(Study *study);

/* The least number of players in `sets` that is above `players`, or 0. */
unsigned study_next_players(unsigned sets, unsigned players);
unsigned study_most_players(unsigned sets);

void study_to_tally(const Study *study, Tally *tally);

/* From the sum of all shards. Returns NULL, or what is wrong. The caller destroys the study. */
const char *study_from_tally(Study *study, Tally *tally);

#endif
