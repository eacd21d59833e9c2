/* The wins for people: a row for each number of players, and a column for each seat. */
#ifndef CMD_RACESIM_OUTPUT_SEAT_TABLE_H
#define CMD_RACESIM_OUTPUT_SEAT_TABLE_H

#include "cmd/racesim/output/listing.h"

void seat_table_write(Listing *listing);

#endif
