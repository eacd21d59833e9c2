#include "cmd/swampd/turn_runner.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/message.h"
#include "swamp/rules/turn.h"

#include <time.h>

enum { BATCH_BYTES = 1 << 20 };

const Option option_turns = {'n', "turns", "TURNS",
                             "how many turns to play; 'all' plays to a death"};
const Option option_restart = {0, "restart", NULL, "begin a new life after a death"};
const Option option_events = {0, "events", "FILE", "append what happens, as TSV unless -o says"};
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

Status keeper_init(Keeper *keeper, const Arguments *arguments) {
    const char *events = arguments_text(arguments, &option_events, NULL);
    *keeper = (Keeper){.restart = arguments_has(arguments, &option_restart)};
    Status status = check_event_options(arguments);
    status = status ? status : setup_init(&keeper->setup, arguments);
    if (status != STATUS_DONE || !events)
        return status;
    chronicle_init(&keeper->chronicle, options_table_style(arguments, TABLE_TSV),
                   arguments_has(arguments, &option_timestamps) ? keeper->time : NULL);
    keeper->log = memory_allocate(1, sizeof(Log));
    log_init(keeper->log, events);
    return STATUS_DONE;
}

void keeper_destroy(Keeper *keeper) {
    if (keeper->log)
        log_destroy(keeper->log);
    free(keeper->log);
    chronicle_destroy(&keeper->chronicle);
    buffer_destroy(&keeper->story);
}

static void note_time(Keeper *keeper) {
    time_t now = time(NULL);
    struct tm parts;
    if (keeper->chronicle.time && gmtime_r(&now, &parts))
        strftime(keeper->time, sizeof keeper->time, "%Y-%m-%dT%H:%M:%SZ", &parts);
}

static Audience gather_audience(Keeper *keeper, const Swamp *swamp) {
    Audience audience = {0};
    if (keeper->narrator)
        audience_subscribe(&audience, keeper->narrator(&keeper->story));
    if (keeper->log)
        audience_subscribe(&audience,
                           chronicle_observer(&keeper->chronicle, swamp->rules.bestiary));
    return audience;
}

static bool can_go_on(const Keeper *keeper, const Swamp *swamp, const Errand *errand) {
    return !swamp->dead || (keeper->restart && !(errand->to_the_end && errand->begun));
}

uint64_t keeper_play(Keeper *keeper, Swamp *swamp, Errand *errand) {
    Audience audience = gather_audience(keeper, swamp);
    uint64_t played = 0;
    note_time(keeper);
    keeper->chronicle.rows.length = 0;
    while (played < errand->left && can_go_on(keeper, swamp, errand) &&
           keeper->chronicle.rows.length + keeper->story.length < BATCH_BYTES) {
        if (swamp->dead)
            swamp_restart(swamp);
        played += swamp_play(swamp, keeper->log ? 1 : errand->left - played, &audience);
        errand->begun = true;
    }
    errand->left = can_go_on(keeper, swamp, errand) ? errand->left - played : 0;
    return played;
}

LogEntry keeper_entry(const Keeper *keeper) {
    return (LogEntry){.header = buffer_span(&keeper->chronicle.header),
                      .rows = buffer_span(&keeper->chronicle.rows)};
}

Errand errand_from_arguments(const Arguments *arguments, uint64_t fallback) {
    const char *text = arguments_text(arguments, &option_turns, NULL);
    Errand errand = {.left = fallback};
    if (text && span_is(span_of(text), "all"))
        return (Errand){.left = SWAMP_LONGEST_GAME, .to_the_end = true};
    if (text && !number_read_count(span_of(text), &errand.left))
        message_exit(STATUS_INVALID, "--turns is '%s'; expected a whole number or 'all'", text);
    return errand;
}

Status errand_check(const Errand *errand, const Swamp *swamp, Place place) {
    if (!errand->to_the_end || swamp->dead)
        return STATUS_DONE;
    return message_error(STATUS_INVALID, place,
                         "Hek still lives after %d turns, the limit of '-n all'; give a number "
                         "to play more",
                         SWAMP_LONGEST_GAME);
}
