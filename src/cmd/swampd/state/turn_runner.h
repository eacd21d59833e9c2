/* Plays turns for the main job, play and run. It reads their shared options, attaches the narrator
 * and the event log, and restarts after a death if that was asked for. */
#ifndef CMD_SWAMPD_STATE_TURN_RUNNER_H
#define CMD_SWAMPD_STATE_TURN_RUNNER_H

#include "cmd/swampd/swamp_options.h"
#include "store/log.h"
#include "swamp/format/event_log.h"

extern const Option option_turns, option_restart, option_events, option_timestamps;

#define EVENT_OPTIONS &option_events, &option_timestamps, &option_output, &option_no_header

typedef struct {
    SwampOptions swamp_options;
    bool restart;
    Observer (*narrator)(Buffer *out); /* NULL for none */
    Buffer narration;                  /* the caller prints this and empties it */
    Log *log;                          /* NULL without --events */
    EventLog event_log;
    char time[sizeof "2026-12-25T03:00:00Z"];
} TurnRunner;

/* The turns still to be played on one swamp. */
typedef struct {
    uint64_t left;
    bool until_death; /* for -n all */
    bool begun;       /* at least one turn has been played */
} TurnBudget;

/* `state_path` is NULL for a filter. turn_runner_destroy must be called even if this fails. */
Status turn_runner_init(TurnRunner *runner, const Arguments *arguments, const char *state_path);
void turn_runner_destroy(TurnRunner *runner);

/* Plays one batch: until the budget is used up, the game is over, or about a megabyte of log rows
 * and narration is waiting. Returns the number of turns played. */
uint64_t turn_runner_play(TurnRunner *runner, Swamp *swamp, TurnBudget *budget);

/* The log rows of the last batch. They are valid until the next batch is played. */
LogEntry turn_runner_log_entry(const TurnRunner *runner);

/* False unless the text is a whole number or "all". */
bool turn_budget_read(Span text, TurnBudget *budget);

TurnBudget turn_budget_from_arguments(const Arguments *arguments, uint64_t fallback);

/* To be called when the budget is used up. It reports an error if -n all reached its limit of turns
 * with Hek still alive. */
Status turn_budget_check(const TurnBudget *budget, const Swamp *swamp, Place place);

#endif
