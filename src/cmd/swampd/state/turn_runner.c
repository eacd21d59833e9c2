#include "cmd/swampd/state/turn_runner.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/message.h"
#include "cmd/swampd/state/log_checks.h"
#include "swamp/rules/turn.h"

#include <time.h>

enum { BATCH_BYTES = 1 << 20 };

const Option option_turns = {'n', "turns", "TURNS",
                             "how many turns to play; 'all' plays until Hek dies"};
const Option option_restart = {0, "restart", NULL, "begin a new life after a death"};
const Option option_events = {0, "events", "FILE",
                              "append each event to this file, as TSV or in the format of -o"};
const Option option_timestamps = {0, "timestamps", NULL, "add the time to each event"};

static Status check_event_options(const Arguments *arguments) {
    static const Option *const options[] = {EVENT_OPTIONS};
    for (size_t at = 0; at < COUNT_OF(options); at++)
        if (arguments_has(arguments, options[at]) && !arguments_has(arguments, &option_events))
            return message_error(STATUS_INVALID, NOWHERE,
                                 "--%s is for the event log; name one with --events FILE",
                                 options[at]->name);
    return STATUS_DONE;
}

Status turn_runner_init(TurnRunner *runner, const Arguments *arguments, const char *state_path) {
    const char *events = arguments_text(arguments, &option_events, NULL);
    *runner = (TurnRunner){.restart = arguments_has(arguments, &option_restart)};
    Status status = check_event_options(arguments);
    status = status ? status : swamp_options_init(&runner->swamp_options, arguments);
    if (status != STATUS_DONE || !events)
        return status;
    event_log_init(&runner->event_log, options_table_style(arguments, TABLE_TSV),
                   arguments_has(arguments, &option_timestamps) ? runner->time : NULL);
    runner->log = memory_allocate(1, sizeof(Log));
    log_init(runner->log, events);
    runner->log->check_tail = log_check_shape;
    runner->log->context = &runner->event_log;
    status = runner->log->is_stream ? STATUS_DONE : log_check_path(events, state_path, arguments);
    return status ? status : log_check(runner->log);
}

void turn_runner_destroy(TurnRunner *runner) {
    if (runner->log)
        log_destroy(runner->log);
    free(runner->log);
    event_log_destroy(&runner->event_log);
    buffer_destroy(&runner->narration);
}

static void note_time(TurnRunner *runner) {
    time_t now = time(NULL);
    struct tm parts;
    if (runner->event_log.time && gmtime_r(&now, &parts))
        strftime(runner->time, sizeof runner->time, "%Y-%m-%dT%H:%M:%SZ", &parts);
}

static ObserverList list_observers(TurnRunner *runner, const Swamp *swamp) {
    ObserverList observers = {0};
    if (runner->narrator)
        observer_list_add(&observers, runner->narrator(&runner->narration));
    if (runner->log)
        observer_list_add(&observers,
                          event_log_observer(&runner->event_log, swamp->rules.bestiary));
    return observers;
}

static bool can_go_on(const TurnRunner *runner, const Swamp *swamp, const TurnBudget *budget) {
    return !swamp->dead || (runner->restart && !(budget->until_death && budget->begun));
}

uint64_t turn_runner_play(TurnRunner *runner, Swamp *swamp, TurnBudget *budget) {
    ObserverList observers = list_observers(runner, swamp);
    uint64_t played = 0;
    note_time(runner);
    runner->event_log.rows.length = 0;
    while (played < budget->left && can_go_on(runner, swamp, budget) &&
           runner->event_log.rows.length + runner->narration.length < BATCH_BYTES) {
        if (swamp->dead)
            swamp_restart(swamp);
        played += swamp_turn_play(swamp, runner->log ? 1 : budget->left - played, &observers);
        budget->begun = true;
    }
    budget->left = can_go_on(runner, swamp, budget) ? budget->left - played : 0;
    return played;
}

LogEntry turn_runner_log_entry(const TurnRunner *runner) {
    return (LogEntry){.header = buffer_span(&runner->event_log.header),
                      .rows = buffer_span(&runner->event_log.rows)};
}

bool turn_budget_read(Span text, TurnBudget *budget) {
    *budget = (TurnBudget){.left = SWAMP_LONGEST_GAME, .until_death = span_is(text, "all")};
    return budget->until_death || number_read_count(text, &budget->left);
}

TurnBudget turn_budget_from_arguments(const Arguments *arguments, uint64_t fallback) {
    const char *text = arguments_text(arguments, &option_turns, NULL);
    TurnBudget budget = {.left = fallback};
    if (text && !turn_budget_read(span_of(text), &budget))
        message_exit(STATUS_INVALID, "--turns is '%s'; expected a whole number or 'all'", text);
    return budget;
}

Status turn_budget_check(const TurnBudget *budget, const Swamp *swamp, Place place) {
    if (!budget->until_death || swamp->dead)
        return STATUS_DONE;
    return message_error(STATUS_INVALID, place,
                         "Hek still lives after %d turns, the limit of '-n all'; give a number "
                         "to play more",
                         SWAMP_LONGEST_GAME);
}
