#include "cli/output.h"
#include "cmd/swampd/setup.h"
#include "cmd/swampd/verbs.h"
#include "swamp/format/state.h"

static const Option option_game = {0, "game", "K", "begin with life K, which is game K of sim"};

static Status run_new(const Arguments *arguments) {
    uint64_t life = arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1);
    Setup setup;
    Status status = setup_init(&setup, arguments);
    if (status != STATUS_DONE)
        return status;
    Swamp swamp = {0};
    Buffer out = {0};
    setup_create(&setup, &swamp, life);
    swamp_write(&swamp, &out);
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
