/* Any request that a bot accepts must get an answer that the referee accepts. */
#include "../check.h"
#include "fuzz.h"
#include "mayhem/format/protocol.h"
#include "mayhem/strategies/bot.h"

static void check_answer(Bot bot, const TurnRequest *request) {
    MayhemTurn turn, again;
    Buffer reply = {0};
    Words words = {0};
    Refusal refusal;
    bot_choose(bot, &request->game, request->seat, request->seed, &turn);
    protocol_write_reply(&reply, &turn);
    CHECK(words_split(&words, buffer_span(&reply)) == NULL);
    CHECK(protocol_read_reply(&words, request, &again, &refusal) && !refusal);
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
    while (greeted && protocol_read_request(&reader, &words, &request)) {
        check_answer(BOT_RANDOM, &request);
        check_answer(BOT_GREEDY, &request);
    }
    words_destroy(&words);
    reader_destroy(&reader);
    return 0;
}
