#include "cmd/shannon-judge/expectation.h"

#include "graph/graph.h"

#include <inttypes.h>

const Option option_expect = {0, "expect", "WORD",
                              "exit with status 1 unless every answer is WORD"};

void expectation_init(Expectation *expectation, const Arguments *arguments,
                      const char *const *words) {
    Side side = side_from_name(span_of(arguments_text(arguments, &option_expect, "")));
    *expectation = (Expectation){.words = words};
    expectation->wanted = side == SIDE_NONE ? arguments_choice(arguments, &option_expect, words, -1)
                                            : span_find_keyword(span_of(side_name(side)), words);
}

Status expectation_finish(const Expectation *expectation, Status status) {
    if (expectation->wanted < 0)
        return status;
    if (expectation->answers == 0 && status == STATUS_DONE)
        return message_error(STATUS_INVALID, NOWHERE, "the input is empty; --expect needs a graph");
    if (expectation->misses == 0)
        return status;
    Buffer others = {0};
    if (expectation->answers > 1)
        buffer_format(&others, " (%" PRIu64 " of %" PRIu64 " answers differ)", expectation->misses,
                      expectation->answers);
    message_error(STATUS_NO, expectation->first_miss, "expected %s, but the answer is %s%s",
                  expectation->words[expectation->wanted],
                  expectation->words[expectation->first_wrong_answer], buffer_string(&others));
    buffer_destroy(&others);
    return status_highest(status, STATUS_NO);
}
