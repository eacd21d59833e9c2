/* bot: a built-in player at the far end of the bot protocol. */
#include "mayhem/strategies/bot.h"
#include "base/suggestion.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/format/protocol.h"

static void answer(Bot bot, const TurnRequest *request, Buffer *reply) {
    MayhemTurn turn;
    bot_choose(bot, &request->game, request->seat, request->seed, &turn);
    protocol_write_reply(reply, &turn);
    output_drain(reply);
    output_flush();
}

static Status answer_requests(Reader *reader, void *bot) {
    Words words = {0};
    Buffer reply = {0};
    if (protocol_read_greeting(reader, &words)) {
        output_format(PROTOCOL_READY "\n");
        for (TurnRequest request; protocol_read_request(reader, &words, &request);)
            answer(*(Bot *)bot, &request, &reply);
    }
    buffer_destroy(&reply);
    words_destroy(&words);
    return STATUS_DONE;
}

static Status refuse_name(Span name) {
    Buffer advice = {0};
    suggestion_advise(&advice, name, bot_names);
    message_error(STATUS_INVALID, NOWHERE, "unknown bot '%.*s'; %s", SPAN_SHOWN(name),
                  buffer_string(&advice));
    buffer_destroy(&advice);
    return STATUS_INVALID;
}

static Status run(const Arguments *arguments) {
    if (arguments->operand_count != 1)
        return message_error(STATUS_INVALID, NOWHERE, "name one bot: random, greedy or search");
    Span name = span_of(arguments->operands[0]);
    int found = span_find_keyword(name, bot_names);
    if (found < 0)
        return refuse_name(name);
    Bot bot = (Bot)found;
    return input_read_all(&(Arguments){0}, answer_requests, &bot);
}

const Verb verb_bot = {
    .name = "bot",
    .operands = "NAME",
    .summary = "Be a built-in player (random, greedy or search) on the bot protocol.",
    .example = "mayhem-ref match 'mayhem-ref bot greedy' random",
    .run = run,
};
