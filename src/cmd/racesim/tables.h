/* The tables on the run that a listing has begun. */
#ifndef CMD_RACESIM_TABLES_H
#define CMD_RACESIM_TABLES_H

#include "cmd/racesim/listing.h"

void tables_wins(Listing *listing);
void tables_lengths(Listing *listing);
void tables_visits(Listing *listing);
void tables_summary(Listing *listing);
void tables_rules(Listing *listing);

/* The wins for people: a row for each number of players, and a column for each seat. */
void tables_by_seat(Listing *listing);

#endif
