/* bot: runs a built-in bot as an outside one, on standard input and output. */
#include "cli/input.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/format/protocol.h"
#include "mayhem/strategies/strategies.h"

static void answer(const MayhemStrategy *strategy, const TurnRequest *request, Buffer *reply) {
    MayhemTurn turn;
    mayhem_strategy_choose(strategy, &request->game, request->seat, request->seed, &turn);
    protocol_write_reply(reply, &turn);
    output_drain(reply);
    output_flush();
}

static Status answer_requests(Reader *reader, void *context) {
    const MayhemStrategy *const *strategy = context;
    Words words = {0};
    Buffer reply = {0};
    if (protocol_read_greeting(reader, &words)) {
        output_format(PROTOCOL_READY "\n");
        for (TurnRequest request; protocol_read_request(reader, &words, &request);)
            answer(*strategy, &request, &reply);
    }
    buffer_destroy(&reply);
    words_destroy(&words);
    return STATUS_DONE;
}

static Status refuse_name(Span name) {
    Buffer advice = {0};
    choices_advise(&advice, mayhem_strategy_choices, name);
    message_error(STATUS_INVALID, NOWHERE, "unknown bot '%.*s'; %s", SPAN_SHOWN(name),
                  buffer_string(&advice));
    buffer_destroy(&advice);
    return STATUS_INVALID;
}

static Status run(const Arguments *arguments) {
    if (arguments->operand_count != 1)
        return message_error(STATUS_INVALID, NOWHERE, "name one built-in bot; --help lists them");
    Span name = span_of(arguments->operands[0]);
    const MayhemStrategy *strategy = mayhem_strategy_find(name);
    return strategy ? input_read_all(&(Arguments){0}, answer_requests, &strategy)
                    : refuse_name(name);
}

const Verb verb_bot = {
    .name = "bot",
    .operands = "NAME",
    .summary = "Run a built-in bot, speaking the bot protocol on standard input and output.",
    .example = "mayhem-ref match 'mayhem-ref bot greedy' random",
    .run = run,
    .lists = (const HelpList[]){{"built-in bots", mayhem_strategy_choices}, {0}},
};
