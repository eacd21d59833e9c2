/* match: plays games between bots and writes their logs. This file reads the options and spreads
 * the games over threads, and match/referee.c plays each game. */
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/match/referee.h"
#include "cmd/mayhem-ref/verbs.h"
#include "sim/runner.h"
#include "sim/shard_option.h"

#include <inttypes.h>
#include <signal.h>

enum { USUAL_GAMES = 100, USUAL_ROUNDS = 200, MOST_MATCH_ROUNDS = 100000, DAY = 86400 };
enum { FAST_GAMES_IN_PIECE = 128, FAST_PIECES_AHEAD = 4, SLOW_GAMES_AHEAD = 32 };

static const Option option_name = {
    0, "name", "NAME", "what the logs call a bot; give it once for each, in their order"};
static const Option option_rounds = {0, "rounds", "N", "a draw after N rounds (default: 200)"};
static const Option option_entry = {0, "entry", "RULE",
                                    "free, or forced: a player with no monster must place one"};
static const Option option_turn_time = {0, "turn-time", "TIME",
                                        "an outside bot's limit for a turn (default: 1s)"};
static const Option option_startup_time = {0, "startup-time", "TIME",
                                           "an outside bot's limit for starting (default: 10s)"};
static const Option option_game = {0, "game", "K", "play only game K of the match; needs -s"};

static void read_entrant(Entrant *entrant, const char *operand) {
    if (span_trim(span_of(operand)).length == 0)
        message_exit(STATUS_INVALID, "a bot is empty; expected a built-in name or a command");
    entrant->strategy = mayhem_strategy_find(span_of(operand));
    entrant->name = span_of(entrant->strategy ? entrant->strategy->choice.name : operand);
    entrant->command = entrant->strategy ? NULL : operand;
}

static void read_names(const Arguments *arguments, BotMatch *match) {
    size_t named = 0;
    for (size_t at = 0; at < arguments->given_count; at++) {
        const GivenOption *given = &arguments->given[at];
        if (given->option != &option_name)
            continue;
        if (named == match->rules.players || !*given->value)
            message_exit(STATUS_INVALID, "--name is '%s'; expected at most one name for each bot",
                         given->value);
        match->entrants[named++].name = span_of(given->value);
    }
}

static void read_match(const Arguments *arguments, BotMatch *match) {
    static const char *const entries[] = {"free", "forced", NULL};
    if (arguments->operand_count < LEAST_PLAYERS || arguments->operand_count > SEATS)
        message_exit(STATUS_INVALID,
                     "a match needs 2 to 4 bots, not %zu; each is a built-in bot (--help lists "
                     "them) or a command in quotes",
                     arguments->operand_count);
    match->rules = (MayhemRules){
        (uint8_t)arguments->operand_count, arguments_choice(arguments, &option_entry, entries, 0),
        (uint32_t)arguments_count(arguments, &option_rounds, 1, MOST_MATCH_ROUNDS, USUAL_ROUNDS)};
    match->turn_seconds = arguments_seconds(arguments, &option_turn_time, 0.001, DAY, 1);
    match->startup_seconds = arguments_seconds(arguments, &option_startup_time, 0.001, DAY, 10);
    match->seed = options_seed(arguments);
    for (size_t at = 0; at < arguments->operand_count; at++)
        read_entrant(&match->entrants[at], arguments->operands[at]);
    read_names(arguments, match);
}

static Range read_games(const Arguments *arguments) {
    arguments_exclude(arguments, &option_game, &option_shard);
    uint64_t last = options_games(arguments, OPTIONS_LARGEST_COUNT);
    uint64_t only = arguments_count(arguments, &option_game, 1, last, 0);
    if (only && !arguments_has(arguments, &option_seed))
        message_exit(STATUS_INVALID, "--game needs -s, the seed of the match that it is from");
    return only ? (Range){only - 1, only} : (Range){0, options_games(arguments, USUAL_GAMES)};
}

/* Without this notice, a broken or mistyped bot would look like a weak one. */
static void report_forfeits(const Entrant *entrant) {
    for (int forfeit = FORFEIT_NONE + 1; forfeit < FORFEITS; forfeit++) {
        uint64_t count = entrant->forfeits[forfeit];
        if (count)
            message_notice(NOWHERE, "'%.*s' forfeited %" PRIu64 " game%s: %s",
                           SPAN_SHOWN(entrant->name), count, count == 1 ? "" : "s",
                           forfeit_names[forfeit]);
    }
}

static void play_games(RunnerWorker *worker, void *match) {
    Referee referee;
    referee_init(&referee, match);
    for (Range piece; !interrupt_is_pending() && runner_take(worker, &piece);)
        while (piece.first < piece.end &&
               referee_play(&referee, piece.first, runner_result(worker)))
            piece.first++;
    referee_destroy(&referee);
}

static bool print_logs(void *logs, void *match) {
    (void)match;
    output_drain(logs);
    output_flush();
    return true;
}

static void destroy_logs(void *logs) {
    buffer_destroy(logs);
}

/* Whether games are so short that they should be handed out and written in batches. */
static bool is_fast(const BotMatch *match) {
    for (int at = 0; at < match->rules.players; at++)
        if (!match->entrants[at].strategy || !match->entrants[at].strategy->is_fast)
            return false;
    return true;
}

static Status run(const Arguments *arguments) {
    BotMatch match = {0};
    read_match(arguments, &match);
    Runner runner = {.items = read_games(arguments),
                     .shard = shard_from_arguments(arguments),
                     .jobs = options_jobs(arguments),
                     .largest_piece = is_fast(&match) ? FAST_GAMES_IN_PIECE : 1,
                     .unit = "games",
                     .context = &match,
                     .work = play_games,
                     .deliver = print_logs,
                     .result_size = sizeof(Buffer),
                     .results_ahead = is_fast(&match) ? FAST_PIECES_AHEAD : SLOW_GAMES_AHEAD,
                     .destroy_result = destroy_logs};
    signal(SIGPIPE, SIG_IGN);
    /* If SIGCHLD were inherited as ignored, the system would reap children at once, and their
     * process ids could be reused before they are signalled. */
    signal(SIGCHLD, SIG_DFL);
    interrupt_hold(NULL);
    runner_run(&runner);
    for (int at = 0; at < match.rules.players; at++)
        report_forfeits(&match.entrants[at]);
    int failure = interrupt_release();
    if (failure)
        return message_error(STATUS_SYSTEM, NOWHERE, "cannot start a bot: %s; try a smaller -j",
                             strerror(failure));
    return STATUS_DONE;
}

const Verb verb_match = {
    .name = "match",
    .operands = "BOT BOT [BOT [BOT]]",
    .summary = "Play games (100 by default) between bots, and write their logs. A BOT is the name "
               "of a built-in bot, or a shell command.",
    .example = "mayhem-ref match -g 200 greedy data/bots/gatekeeper.sh | mayhem-ref stats",
    .options = (const Option *const[]){&option_games, &option_seed, &option_jobs, &option_shard,
                                       &option_game, &option_name, &option_rounds, &option_entry,
                                       &option_turn_time, &option_startup_time, NULL},
    .run = run,
    .lists = (const HelpList[]){{"built-in bots", mayhem_strategy_choices}, {0}},
};
