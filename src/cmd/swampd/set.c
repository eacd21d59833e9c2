/* Changes the rules or the kinds of enemy of each state of a stream, or of --state FILE. */
#include "cli/input.h"
#include "cli/output.h"
#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/verbs.h"
#include "swamp/format/state.h"

static Status change_stream(Reader *reader, void *swamp_options) {
    Swamp swamp = {0};
    Buffer out = {0};
    Status status = STATUS_DONE;
    while (status == STATUS_DONE && swamp_state_read(&swamp, reader)) {
        status = swamp_options_apply(swamp_options, &swamp, reader_place(reader));
        if (status == STATUS_DONE)
            swamp_state_write(&swamp, &out);
        output_drain(&out);
    }
    buffer_destroy(&out);
    swamp_destroy(&swamp);
    return status;
}

static Status change_in_place(const Arguments *arguments, const char *path) {
    StateFile state_file;
    Status status = state_file_init(&state_file, arguments, path);
    status = status ? status : state_file_change_rules(&state_file);
    state_file_destroy(&state_file);
    return status;
}

static Status run_set(const Arguments *arguments) {
    const char *path = state_file_option(arguments);
    if (!swamp_options_any_given(arguments))
        return message_error(
            STATUS_INVALID, NOWHERE,
            "there is nothing to set; give --species FILE or a rule such as --size 6");
    if (path)
        return change_in_place(arguments, path);
    SwampOptions swamp_options;
    Status status = swamp_options_init(&swamp_options, arguments);
    return status ? status : input_read_all(arguments, change_stream, &swamp_options);
}

static const Option *const options[] = {&option_state, RULE_OPTIONS, NULL};

const Verb verb_set = {
    .name = "set",
    .operands = "[FILE...]",
    .summary = "Give a saved swamp new kinds of enemy or new rules.",
    .example = "swampd set --state hek.swamp --species dragons.species",
    .options = options,
    .run = run_set,
};
