#include "sim/shard_option.h"

#include "base/number.h"
#include "cli/message.h"
#include "cli/options.h"
#include "cli/output.h"

const Option option_shard = {0, "shard", "I/N",
                             "play only the Ith of N parts of the run; needs -s and -g"};

Shard shard_from_arguments(const Arguments *arguments) {
    const char *text = arguments_text(arguments, &option_shard, "1/1");
    Span count = span_of(text), number;
    Shard shard = {0};
    span_cut(&count, '/', &number);
    if (!number_read_unsigned(number, &shard.number) ||
        !number_read_unsigned(count, &shard.count) || shard.number < 1 ||
        shard.number > shard.count || shard.count > SHARD_MOST)
        message_exit(STATUS_INVALID,
                     "--shard is '%s'; expected I/N such as 2/8, with I from 1 to N and N up to %d",
                     text, SHARD_MOST);
    if (arguments_has(arguments, &option_shard) &&
        !(arguments_has(arguments, &option_seed) && arguments_has(arguments, &option_games)))
        message_exit(STATUS_INVALID, "--shard needs -s and -g, the same for every part of the run");
    return shard;
}

void shard_print_tally(const Tally *tally) {
    Buffer out = {0};
    tally_write(tally, &out);
    output_drain(&out);
    buffer_destroy(&out);
}
