/* The main job: plays turns on a stream of states, or on one in its file. */
#include "cli/input.h"
#include "cli/output.h"
#include "cmd/swampd/state_file.h"
#include "cmd/swampd/verbs.h"
#include "swamp/format/state.h"

typedef struct {
    Keeper keeper;
    Errand errand;
    Swamp swamp;
    Buffer out;
} Filter;

static Status advance_state(Filter *filter, Place place) {
    Errand errand = filter->errand;
    Status status = STATUS_DONE;
    while (errand.left && status == STATUS_DONE)
        if (keeper_play(&filter->keeper, &filter->swamp, &errand) && filter->keeper.log)
            status = log_append(filter->keeper.log, keeper_entry(&filter->keeper));
    if (status != STATUS_DONE)
        return status;
    swamp_write(&filter->swamp, &filter->out);
    output_drain(&filter->out);
    return errand_check(&errand, &filter->swamp, place);
}

static Status advance_stream(Reader *reader, void *context) {
    Filter *filter = context;
    Status status = STATUS_DONE;
    while (status != STATUS_SYSTEM && swamp_read(&filter->swamp, reader) &&
           setup_check(&filter->keeper.setup, &filter->swamp, reader))
        status = status_highest(status, advance_state(filter, reader_place(reader)));
    return status;
}

static Status run_filter(const Arguments *arguments, Errand errand) {
    Filter filter = {.errand = errand};
    Status status = keeper_init(&filter.keeper, arguments);
    status = status ? status : input_read_all(arguments, advance_stream, &filter);
    keeper_destroy(&filter.keeper);
    swamp_destroy(&filter.swamp);
    buffer_destroy(&filter.out);
    return status;
}

static Status run_in_place(const Arguments *arguments, const char *path, Errand errand) {
    Home home;
    Status status = home_init(&home, arguments, path);
    for (bool more = true; more && status == STATUS_DONE; more = errand.left > 0)
        status = home_advance(&home, &errand);
    status = status ? status : errand_check(&errand, &home.swamp, (Place){path, 0});
    home_destroy(&home);
    return status;
}

static Status run_advance(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    Errand errand = errand_from_arguments(arguments, 1);
    if (path && arguments->operand_count)
        return message_error(STATUS_INVALID, NOWHERE,
                             "unexpected '%s'; --state reads and writes its own file alone",
                             arguments->operands[0]);
    return path ? run_in_place(arguments, path, errand) : run_filter(arguments, errand);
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
