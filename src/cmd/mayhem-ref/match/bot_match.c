#include "cmd/mayhem-ref/match/bot_match.h"

#include "base/memory.h"
#include "cli/message.h"
#include "mayhem/format/protocol.h"

enum { USUAL_ROUNDS = 200, MOST_MATCH_ROUNDS = 100000 };

const Option option_name = {0, "name", "NAME",
                            "what the logs call a bot; give it once for each, in their order"};
const Option option_rounds = {0, "rounds", "N", "a draw after N rounds (default: 200)"};
const Option option_entry = {0, "entry", "RULE",
                             "free, or forced: a player with no monster must place one"};

static void read_entrant(Entrant *entrant, Buffer *name, const char *operand) {
    if (span_trim(span_of(operand)).length == 0)
        message_exit(STATUS_INVALID, "a bot is empty; expected a built-in name or a command");
    entrant->strategy = mayhem_strategy_find(span_of(operand));
    entrant->command = entrant->strategy ? NULL : operand;
    if (entrant->command)
        bot_run_check_command("a bot", operand, mayhem_strategy_choices);
    buffer_add_string(name, entrant->strategy ? entrant->strategy->choice.name : operand);
}

static void read_names(const Arguments *arguments, BotMatch *match) {
    size_t named = 0;
    for (size_t at = 0; at < arguments->given_count; at++) {
        const GivenOption *given = &arguments->given[at];
        if (given->option != &option_name)
            continue;
        if (named == match->terms.schedule.entrants || !*given->value)
            message_exit(STATUS_INVALID, "--name is '%s'; expected at most one name for each bot",
                         given->value);
        match->terms.names[named].length = 0;
        buffer_add_string(&match->terms.names[named++], given->value);
    }
}

static Range read_games(const Arguments *arguments, uint64_t groups, uint64_t usual_games) {
    arguments_exclude(arguments, &option_game, &option_shard);
    uint64_t most = OPTIONS_LARGEST_COUNT / groups;
    uint64_t last = groups * arguments_count(arguments, &option_games, 1, most, most);
    uint64_t only = arguments_count(arguments, &option_game, 1, last, 0);
    if (only && !arguments_has(arguments, &option_seed))
        message_exit(STATUS_INVALID, "--game needs -s, the seed of the match that it is from");
    Range all = {0, groups * options_games(arguments, usual_games)};
    return only ? (Range){only - 1, only} : shard_range(shard_from_arguments(arguments), all);
}

static MayhemRules read_rules(const Arguments *arguments, ScheduleKind kind) {
    static const char *const entries[] = {"free", "forced", NULL};
    bool is_tournament = kind != SCHEDULE_ROTATION;
    return (MayhemRules){
        is_tournament ? LEAST_PLAYERS : (uint8_t)arguments->operand_count,
        arguments_choice(arguments, &option_entry, entries, is_tournament),
        (uint32_t)arguments_count(arguments, &option_rounds, 1, MOST_MATCH_ROUNDS, USUAL_ROUNDS)};
}

void bot_match_init(BotMatch *match, const Arguments *arguments, ScheduleKind kind,
                    uint64_t usual_games) {
    *match =
        (BotMatch){.terms = {.rules = read_rules(arguments, kind),
                             .schedule = {kind, (uint32_t)arguments->operand_count},
                             .names = memory_allocate(arguments->operand_count, sizeof(Buffer)),
                             .seed = options_seed(arguments)},
                   .entrants = memory_allocate(arguments->operand_count, sizeof(Entrant)),
                   .jobs = options_jobs(arguments)};
    match->games = read_games(arguments, schedule_groups(match->terms.schedule), usual_games);
    for (size_t at = 0; at < arguments->operand_count; at++)
        read_entrant(&match->entrants[at], &match->terms.names[at], arguments->operands[at]);
    read_names(arguments, match);
    bot_run_init(&match->bots, arguments, PROTOCOL_GREETING);
}

Status bot_match_finish(BotMatch *match) {
    for (uint32_t at = 0; at < match->terms.schedule.entrants; at++)
        buffer_destroy(&match->terms.names[at]);
    free(match->terms.names);
    free(match->entrants);
    buffer_destroy(&match->terms.identity);
    return bot_run_finish(&match->bots);
}
