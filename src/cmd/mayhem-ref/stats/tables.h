/* The tables of `stats`. */
#ifndef CMD_MAYHEM_REF_STATS_TABLES_H
#define CMD_MAYHEM_REF_STATS_TABLES_H

#include "mayhem/rules/standings.h"

typedef struct {
    Standings standings;
    uint64_t illegal;
    uint32_t anchor;
    TableStyle style;
} LogStats;

typedef struct {
    uint32_t number; /* in the standings */
    Span name;
    Score score;
    Rating rating;
} PlayerRow;

/* A row for each name, the best first, for the caller to free. */
PlayerRow *stats_rank_players(const LogStats *stats);

void stats_write_totals(const LogStats *stats);
void stats_write_players(const LogStats *stats);
void stats_write_seats(const LogStats *stats);
void stats_write_pairs(const LogStats *stats);

#endif
