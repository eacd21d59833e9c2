/* What every verb that plays turns needs: the options, the observers and the event log. */
#ifndef CMD_SWAMPD_TURN_RUNNER_H
#define CMD_SWAMPD_TURN_RUNNER_H

#include "cmd/swampd/setup.h"
#include "store/log.h"
#include "swamp/format/event_log.h"

extern const Option option_turns, option_restart, option_events, option_timestamps;

#define EVENT_OPTIONS &option_events, &option_timestamps, &option_output, &option_no_header

typedef struct {
    Setup setup;
    bool restart;
    Observer (*narrator)(Buffer *out); /* NULL for none */
    Buffer story;                      /* what it has told; the caller takes it away */
    Log *log;                          /* NULL without --events */
    Chronicle chronicle;
    char time[sizeof "2026-12-25T03:00:00Z"];
} Keeper;

/* The turns still to be played on one swamp. */
typedef struct {
    uint64_t left;
    bool to_the_end; /* -n all */
    bool begun;
} Errand;

/* It is to be destroyed even after a failure. */
Status keeper_init(Keeper *keeper, const Arguments *arguments);
void keeper_destroy(Keeper *keeper);

/* Plays until the errand is done or the log has a batch of rows, and returns how many turns. */
uint64_t keeper_play(Keeper *keeper, Swamp *swamp, Errand *errand);

/* The rows of the last batch, valid until the next. */
LogEntry keeper_entry(const Keeper *keeper);

Errand errand_from_arguments(const Arguments *arguments, uint64_t fallback);

/* After an errand: reports a game that -n all gave up on. */
Status errand_check(const Errand *errand, const Swamp *swamp, Place place);

#endif
