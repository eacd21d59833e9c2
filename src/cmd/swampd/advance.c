/* The main job: plays turns on each state of a stream, or on the state in --state FILE. */
#include "cli/input.h"
#include "cli/output.h"
#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/verbs.h"
#include "swamp/format/state.h"

typedef struct {
    TurnRunner runner;
    TurnBudget budget;
    Swamp swamp;
    Buffer out;
} StateFilter;

static Status advance_state(StateFilter *filter, Place place) {
    TurnBudget budget = filter->budget;
    Status status = STATUS_DONE;
    while (budget.left && status == STATUS_DONE)
        if (turn_runner_play(&filter->runner, &filter->swamp, &budget) && filter->runner.log)
            status = log_append(filter->runner.log, turn_runner_log_entry(&filter->runner));
    if (status != STATUS_DONE)
        return status;
    swamp_state_write(&filter->swamp, &filter->out);
    output_drain(&filter->out);
    return turn_budget_check(&budget, &filter->swamp, place);
}

static Status advance_stream(Reader *reader, void *context) {
    StateFilter *filter = context;
    Status status = STATUS_DONE;
    while (status != STATUS_SYSTEM && swamp_state_read(&filter->swamp, reader) &&
           swamp_options_check(&filter->runner.swamp_options, &filter->swamp, reader))
        status = status_highest(status, advance_state(filter, reader_place(reader)));
    return status;
}

static Status run_filter(const Arguments *arguments, TurnBudget budget) {
    StateFilter filter = {.budget = budget};
    Status status = turn_runner_init(&filter.runner, arguments, NULL);
    status = status ? status : input_read_all(arguments, advance_stream, &filter);
    turn_runner_destroy(&filter.runner);
    swamp_destroy(&filter.swamp);
    buffer_destroy(&filter.out);
    return status;
}

static Status run_in_place(const Arguments *arguments, const char *path, TurnBudget budget) {
    StateFile state_file;
    Status status = state_file_init(&state_file, arguments, path);
    status = status ? status : state_file_play_all(&state_file, budget);
    state_file_destroy(&state_file);
    return status;
}

static Status run_advance(const Arguments *arguments) {
    const char *path = state_file_option(arguments);
    TurnBudget budget = turn_budget_from_arguments(arguments, 1);
    return path ? run_in_place(arguments, path, budget) : run_filter(arguments, budget);
}

static const Option *const options[] = {
    &option_turns, &option_state, &option_restart, EVENT_OPTIONS, &option_seed, RULE_OPTIONS, NULL};

const Verb verb_advance = {
    .operands = "[FILE...]",
    .summary = "Play a turn of Get Out of My Swamp: read states and write the next, or "
               "advance the one in --state FILE, which is created if absent.",
    .example = "swampd new -s 7 | swampd -n 10 | swampd show",
    .options = options,
    .run = run_advance,
};
