/* The tables of `exact`, on the run that a listing has begun. */
#ifndef CMD_RACESIM_OUTPUT_EXACT_TABLES_H
#define CMD_RACESIM_OUTPUT_EXACT_TABLES_H

#include "cmd/racesim/output/listing.h"
#include "race/exact/exact.h"

/* The solutions are by the number of players. */
void exact_tables_write(Listing *listing, const Solution *solutions);

#endif
