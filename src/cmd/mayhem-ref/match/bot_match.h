/* What decides the games of a match or a tournament, and the options that the two verbs share. */
#ifndef CMD_MAYHEM_REF_MATCH_BOT_MATCH_H
#define CMD_MAYHEM_REF_MATCH_BOT_MATCH_H

#include "arena/bot_run.h"
#include "cli/options.h"
#include "cmd/mayhem-ref/logs.h"
#include "mayhem/format/match_log.h"
#include "mayhem/strategies/strategies.h"
#include "sim/shard_option.h"

extern const Option option_name, option_rounds, option_entry;

/* For a verb's list of options. */
#define BOT_MATCH_OPTIONS                                                                 \
    &option_games, &option_seed, &option_jobs, &option_shard, &option_game, &option_name, \
        &option_rounds, &option_entry, &option_turn_time, &option_startup_time, &option_transcript

enum { BOT_MATCH_USUAL_GAMES = 100 };

typedef struct {
    const MayhemStrategy *strategy; /* NULL for an outside bot */
    const char *command;            /* NULL for a built-in bot */
} Entrant;

typedef struct {
    MatchTerms terms;
    Entrant *entrants;
    BotRun bots;
    unsigned jobs;
    Range games; /* the indices of those that this run is to play */
} BotMatch;

/* Each operand is an entrant. `usual_games` is the default of -g. */
void bot_match_init(BotMatch *match, const Arguments *arguments, ScheduleKind kind,
                    uint64_t usual_games);

/* Reports a failure that stopped the bots, and returns its status. */
Status bot_match_finish(BotMatch *match);

#endif
