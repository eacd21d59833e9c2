/* What a simulation prints: the boards of some games, and one of its tables. */
#ifndef CMD_RACESIM_OUTPUT_REPORT_H
#define CMD_RACESIM_OUTPUT_REPORT_H

#include "cli/arguments.h"
#include "cmd/racesim/output/listing.h"

extern const Option option_show_every;

typedef struct {
    Listing listing;
    uint64_t show_every;
} RunReport;

RunReport report_from_arguments(const Arguments *arguments);
void report_run(RunReport *report, const RaceRun *run);

#endif
