/* Any request that a bot accepts must get an answer that the referee accepts. */
#include "../check.h"
#include "fuzz.h"
#include "mayhem/format/protocol.h"
#include "mayhem/strategies/strategies.h"

static void check_answer(const MayhemStrategy *strategy, const TurnRequest *request) {
    MayhemTurn turn, again;
    Buffer reply = {0};
    Words words = {0};
    ReplyFault fault;
    mayhem_strategy_choose(strategy, &request->game, request->seat, request->seed, &turn);
    protocol_write_reply(&reply, &turn);
    CHECK(words_split(&words, buffer_span(&reply)) == NULL);
    CHECK(protocol_read_reply(&words, request, &again, &fault) && !fault.refusal);
    CHECK(again.count == turn.count);
    CHECK(memcmp(again.actions, turn.actions, turn.count * sizeof(Action)) == 0);
    words_destroy(&words);
    buffer_destroy(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    Words words = {0};
    TurnRequest request;
    reader_from_memory(&reader, (Span){(const char *)data, size}, "fuzz");
    bool greeted = protocol_read_greeting(&reader, &words);
    while (greeted && protocol_read_request(&reader, &words, &request))
        for (size_t at = 0; mayhem_strategy_at(at); at++)
            if (mayhem_strategy_at(at)->is_fast)
                check_answer(mayhem_strategy_at(at), &request);
    words_destroy(&words);
    reader_destroy(&reader);
    return 0;
}
