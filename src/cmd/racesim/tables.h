/* The tables on the run that a listing has begun. */
#ifndef CMD_RACESIM_TABLES_H
#define CMD_RACESIM_TABLES_H

#include "cmd/racesim/listing.h"

/* The table that the run asks for. */
void tables_write(Listing *listing);

/* The wins for people: a row for each number of players, and a column for each seat. */
void tables_by_seat(Listing *listing);

#endif
