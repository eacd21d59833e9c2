/* What every verb that plays turns needs: the options, the observers and the event log. */
#ifndef CMD_SWAMPD_TURN_RUNNER_H
#define CMD_SWAMPD_TURN_RUNNER_H

#include "cmd/swampd/swamp_options.h"
#include "store/log.h"
#include "swamp/format/event_log.h"

extern const Option option_turns, option_restart, option_events, option_timestamps;

#define EVENT_OPTIONS &option_events, &option_timestamps, &option_output, &option_no_header

typedef struct {
    SwampOptions swamp_options;
    bool restart;
    Observer (*narrator)(Buffer *out); /* NULL for none */
    Buffer narration;                  /* what it has told; the caller takes it away */
    Log *log;                          /* NULL without --events */
    EventLog event_log;
    char time[sizeof "2026-12-25T03:00:00Z"];
} TurnRunner;

/* The turns still to be played on one swamp. */
typedef struct {
    uint64_t left;
    bool until_death; /* -n all */
    bool begun;
} TurnBudget;

/* It is to be destroyed even after a failure. */
Status turn_runner_init(TurnRunner *runner, const Arguments *arguments);
void turn_runner_destroy(TurnRunner *runner);

/* Plays until the errand is done or the log has a batch of rows, and returns how many turns. */
uint64_t turn_runner_play(TurnRunner *runner, Swamp *swamp, TurnBudget *budget);

/* The rows of the last batch, valid until the next. */
LogEntry turn_runner_log_entry(const TurnRunner *runner);

TurnBudget turn_budget_from_arguments(const Arguments *arguments, uint64_t fallback);

/* After an errand: reports a game that -n all gave up on. */
Status turn_budget_check(const TurnBudget *budget, const Swamp *swamp, Place place);

#endif
