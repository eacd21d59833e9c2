/* match: plays games between two to four bots, and writes their logs. */
#include "cli/interrupt.h"
#include "cmd/mayhem-ref/match/series.h"
#include "cmd/mayhem-ref/verbs.h"

static Status run(const Arguments *arguments) {
    BotMatch match;
    Scoreboard board;
    if (arguments->operand_count < LEAST_PLAYERS || arguments->operand_count > SEATS)
        return message_error(
            STATUS_INVALID, NOWHERE,
            "a match needs 2 to 4 bots, not %zu; each is a built-in bot (--help lists "
            "them) or a command in quotes",
            arguments->operand_count);
    bot_match_init(&match, arguments, SCHEDULE_ROTATION, BOT_MATCH_USUAL_GAMES);
    scoreboard_init(&board, &match, NULL);
    Status status = series_play(&match, &board, NULL);
    scoreboard_report(&board, arguments);
    interrupt_release();
    scoreboard_destroy(&board);
    return status_highest(status, bot_match_finish(&match));
}

const Verb verb_match = {
    .name = "match",
    .operands = "BOT BOT [BOT [BOT]]",
    .summary = "Play games (100 by default) between bots, and write their logs. A BOT is the name "
               "of a built-in bot, or a shell command.",
    .example = "mayhem-ref match -g 200 greedy data/bots/gatekeeper.sh | mayhem-ref stats",
    .options = (const Option *const[]){BOT_MATCH_OPTIONS, NULL},
    .run = run,
    .lists = (const HelpList[]){{"built-in bots", mayhem_strategy_choices}, {0}},
};
