/* stats: totals, scores, ratings and the sequential test, from logs alone. */
#include "arena/sprt_option.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/stats/repeats.h"
#include "cmd/mayhem-ref/stats/tables.h"
#include "cmd/mayhem-ref/verbs.h"

enum { TOTALS_TABLE, PLAYERS_TABLE, SEATS_TABLE, PAIRS_TABLE, USUAL_TABLES };

static const char *const table_names[] = {"totals", "players", "seats", "pairs", NULL};
static const Option option_table = {
    0, "table", "NAME",
    "totals, players, seats or pairs (default: three in text, otherwise players)"};
static const Option option_anchor = {0, "anchor", "NAME",
                                     "rate against this player, not against the mean of all"};
static const Option option_keep_repeats = {0, "keep-repeats", NULL,
                                           "count a game again if it is given again"};

typedef struct {
    LogStats stats;
    RepeatedGames repeats;
    const char *anchor; /* NULL if none was given */
    bool keeps_repeats, is_testing;
    Sprt test;
    uint32_t tested; /* the number of the name that is tested, which is 0 or 1 */
} StatsRun;

static void count_line(const LogReader *log, void *context) {
    StatsRun *run = context;
    repeated_games_add_line(&run->repeats, log);
}

/* The tested player is the first that the logs name, unless that is the anchor. */
static void test_game(StatsRun *run, const LogReader *log, const Span *players) {
    const Names *names = &run->stats.standings.names;
    if (log->game.rules.players != 2 || names->count != 2 ||
        span_equals(players[SOUTH], players[NORTH])) {
        reader_fail_at(log->reader, log->first_line,
                       "--sprt needs games of two, all between the same two different names");
        return;
    }
    run->tested = run->anchor && names_find(names, span_of(run->anchor)) == 0;
    int lead = log->game.place[NORTH] - log->game.place[SOUTH];
    sprt_add(&run->test, names_find(names, players[SOUTH]) == run->tested ? lead : -lead);
}

static Status count_game(const LogReader *log, void *context) {
    StatsRun *run = context;
    Span players[SEATS];
    if (!run->keeps_repeats && repeated_games_end_game(&run->repeats, log))
        return STATUS_DONE;
    if (log->refusal) {
        run->stats.illegal++;
        return logs_explain(logs_refused_place(log), log->refusal);
    }
    for (Seat seat = 0; seat < SEATS; seat++)
        players[seat] = log_reader_player(log, seat);
    standings_add(&run->stats.standings, &log->game, players);
    if (run->is_testing && log->game.result != RESULT_OPEN)
        test_game(run, log, players);
    return STATUS_DONE;
}

static void write_tables(const LogStats *stats, int chosen) {
    static void (*const writers[])(const LogStats *) = {stats_write_totals, stats_write_players,
                                                        stats_write_seats, stats_write_pairs};
    const Standings *standings = &stats->standings;
    if (chosen != USUAL_TABLES) {
        writers[chosen](stats);
    } else if (standings->names.count) {
        for (int table = TOTALS_TABLE; table <= SEATS_TABLE; table++) {
            output_format("%s", table ? "\n" : "");
            writers[table](stats);
        }
    } else if (standings->open || stats->illegal) {
        stats_write_totals(stats);
    }
}

static Status write_test(const StatsRun *run) {
    const Names *names = &run->stats.standings.names;
    if (names->count == 0)
        return message_error(STATUS_INVALID, NOWHERE,
                             "the input holds no finished game; --sprt needs some");
    sprt_print_table(&run->test, names_get(names, run->tested), names_get(names, 1 - run->tested),
                     run->stats.style);
    return sprt_status(&run->test);
}

static Status find_anchor(LogStats *stats, const char *name) {
    const Names *names = &stats->standings.names;
    stats->anchor = name ? names_find(names, span_of(name)) : RATING_NO_ANCHOR;
    if (!name || stats->anchor != NAMES_ABSENT)
        return STATUS_DONE;
    return message_error(STATUS_INVALID, NOWHERE,
                         "--anchor is '%s'; expected the name of a player in a finished game",
                         name);
}

static Status run_stats(const Arguments *arguments) {
    StatsRun run = {.stats.style = options_table_style(arguments, TABLE_TEXT),
                    .anchor = arguments_text(arguments, &option_anchor, NULL),
                    .keeps_repeats = arguments_has(arguments, &option_keep_repeats)};
    int chosen =
        arguments_choice(arguments, &option_table, table_names,
                         run.stats.style.format == TABLE_TEXT ? USUAL_TABLES : PLAYERS_TABLE);
    arguments_exclude(arguments, &option_sprt, &option_table);
    run.is_testing = sprt_from_arguments(&run.test, arguments);
    Status status = logs_visit(
        arguments,
        (LogVisitor){.after_line = count_line, .after_game = count_game, .context = &run});
    repeated_games_finish(&run.repeats);
    if (status < STATUS_INVALID)
        status = status_highest(status, find_anchor(&run.stats, run.anchor));
    if (status < STATUS_INVALID && run.is_testing)
        status = status_highest(status, write_test(&run));
    else if (status < STATUS_INVALID)
        write_tables(&run.stats, chosen);
    standings_destroy(&run.stats.standings);
    return status;
}

const Verb verb_stats = {
    .name = "stats",
    .operands = "[FILE...]",
    .summary = "Count the games, wins, losses and draws in logs, and rate the players.",
    .example = "mayhem-ref match greedy random | mayhem-ref stats",
    .options = (const Option *const[]){&option_table, &option_anchor, &option_keep_repeats,
                                       &option_sprt, &option_alpha, &option_beta, &option_output,
                                       &option_no_header, NULL},
    .run = run_stats,
};
