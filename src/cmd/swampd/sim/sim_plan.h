/* The runs that sim is asked for. Each starts from fresh swamps or from the saved state, under that
 * state's rules as the options and one point of --vary change them. These functions print their own
 * error messages. */
#ifndef CMD_SWAMPD_SIM_SIM_PLAN_H
#define CMD_SWAMPD_SIM_SIM_PLAN_H

#include "cmd/swampd/swamp_options.h"
#include "sim/sweep.h"
#include "swamp/format/rule_lines.h"

typedef struct {
    SwampOptions swamp_options;
    Sweep sweep;
    const char *path; /* of the saved state; NULL for fresh games */
    Swamp saved;
    Buffer saved_name; /* what totals_describe_start gives; empty for fresh games */

    /* These are set by sim_plan_select. */
    Swamp start;
    Buffer label; /* the lines of --vary, as in "size 3, lethal 2" */
    RuleLines varied;
} SimPlan;

/* sim_plan_destroy must be called even if this fails. */
Status sim_plan_init(SimPlan *plan, const Arguments *arguments);
void sim_plan_destroy(SimPlan *plan);

/* Prepares the run of one point of the sweep. */
Status sim_plan_select(SimPlan *plan, size_t point);

#endif
