#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/state/state_input.h"
#include "cmd/swampd/verbs.h"

static Status check_alive(const Swamp *swamp, Reader *reader, void *context) {
    (void)reader;
    (void)context;
    return swamp->dead ? STATUS_NO : STATUS_DONE;
}

static Status run_alive(const Arguments *arguments) {
    return state_input_read_all(arguments, true, check_alive, NULL);
}

static const Option *const options[] = {&option_state, NULL};

const Verb verb_alive = {
    .name = "alive",
    .operands = "[FILE...]",
    .summary = "Exit with 0 if Hek lives and 1 if not.",
    .example = "while swampd alive hek.swamp; do swampd --state hek.swamp; done",
    .options = options,
    .run = run_alive,
};
