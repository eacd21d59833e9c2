/* The tables of a simulation, on the run that a listing has begun. */
#ifndef CMD_RACESIM_OUTPUT_SIMULATED_TABLES_H
#define CMD_RACESIM_OUTPUT_SIMULATED_TABLES_H

#include "cmd/racesim/output/listing.h"

/* The table that the run asks for. */
void simulated_tables_write(Listing *listing);

#endif
