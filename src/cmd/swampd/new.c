#include "cli/output.h"
#include "cmd/swampd/swamp_options.h"
#include "cmd/swampd/verbs.h"
#include "swamp/format/state.h"

static const Option option_game = {0, "game", "K",
                                   "begin with life K, which is the same as game K of sim"};

static Status run_new(const Arguments *arguments) {
    uint64_t life = arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1);
    SwampOptions swamp_options;
    Status status = swamp_options_init(&swamp_options, arguments);
    if (status != STATUS_DONE)
        return status;
    Swamp swamp = {0};
    Buffer out = {0};
    swamp_options_create_swamp(&swamp_options, &swamp, life);
    swamp_state_write(&swamp, &out);
    output_drain(&out);
    buffer_destroy(&out);
    swamp_destroy(&swamp);
    return STATUS_DONE;
}

static const Option *const options[] = {&option_seed, &option_game, RULE_OPTIONS, NULL};

const Verb verb_new = {
    .name = "new",
    .summary = "Write a fresh state.",
    .example = "swampd new -s 7 --size 6 > hek.swamp",
    .options = options,
    .run = run_new,
};
