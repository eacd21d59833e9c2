/* tournament: two-player games between any number of bots, which can be resumed, and can run until
 * a sequential test ends. */
#include "arena/external_bot.h"
#include "arena/sprt_option.h"
#include "base/names.h"
#include "base/sha256.h"
#include "cli/interrupt.h"
#include "cli/progress.h"
#include "cmd/mayhem-ref/match/series.h"
#include "cmd/mayhem-ref/verbs.h"

#include <inttypes.h>
#include <math.h>

enum { IDENTITY_BYTES = 8 };

static const Option option_gauntlet = {0, "gauntlet", NULL,
                                       "play only the first bot against each of the others"};
static const Option option_log = {0, "log", "FILE",
                                  "append the logs to FILE, and play only the games that it lacks"};

static void check_usage(const Arguments *arguments) {
    if (arguments->operand_count < 2)
        message_exit(STATUS_INVALID,
                     "a tournament needs at least 2 bots; each is a built-in bot (--help lists "
                     "them) or a command in quotes");
    if (arguments_has(arguments, &option_sprt) && arguments->operand_count != 2)
        message_exit(STATUS_INVALID, "--sprt compares 2 bots, not %zu", arguments->operand_count);
    if (arguments_has(arguments, &option_output) &&
        !(arguments_has(arguments, &option_sprt) && arguments_has(arguments, &option_log)))
        message_exit(STATUS_INVALID, "-o is for the figures of --sprt with --log; for a table of "
                                     "the games, give the logs to 'mayhem-ref stats'");
    arguments_exclude(arguments, &option_sprt, &option_shard);
    arguments_exclude(arguments, &option_sprt, &option_game);
    arguments_exclude(arguments, &option_log, &option_game);
}

/* Logs tell players apart by name alone, so a second "greedy" becomes "greedy-2". */
static void make_names_distinct(BotMatch *match) {
    Names taken = {0};
    for (uint32_t at = 0; at < match->terms.schedule.entrants; at++) {
        Buffer *name = &match->terms.names[at];
        size_t length = name->length;
        for (uint32_t copy = 2; names_add(&taken, buffer_span(name)) != at; copy++) {
            name->length = length;
            buffer_format(name, "-%" PRIu32, copy);
        }
    }
    names_destroy(&taken);
}

/* Digests what decides the games but is not in every heading. Stored logs depend on these bytes. */
static void write_identity(BotMatch *match) {
    Buffer text = {0}, *line = &match->terms.identity;
    uint8_t digest[SHA256_BYTES];
    buffer_format(&text, "%" PRIu64 " %" PRIu64 " %lld", schedule_groups(match->terms.schedule),
                  match->bots.turn_milliseconds, llround(1000 * match->bots.startup_seconds));
    for (uint32_t at = 0; at < match->terms.schedule.entrants; at++) {
        Entrant *entrant = &match->entrants[at];
        buffer_add_byte(&text, '\0');
        buffer_add(&text, buffer_span(&match->terms.names[at]));
        buffer_add_byte(&text, '\0');
        buffer_add_string(&text,
                          entrant->command ? entrant->command : entrant->strategy->choice.name);
    }
    sha256(buffer_span(&text), digest);
    buffer_add_string(line, "# tournament 1 ");
    for (int at = 0; at < IDENTITY_BYTES; at++)
        buffer_format(line, "%02x", digest[at]);
    buffer_add_byte(line, '\n');
    buffer_destroy(&text);
}

/* Scores the whole games in the file, takes them off `match->games`, and cuts off what follows. */
static Status resume(BotMatch *match, Scoreboard *board, GameFile *file, bool has_seed) {
    Span content = file->content;
    if (!has_seed)
        match_log_take_seed(&match->terms, &content);
    MatchLogReader log = match_log_reader(&match->terms, match->games.first, content);
    for (GameSummary summary; match_log_next_heading(&log); scoreboard_add(board, &summary)) {
        if (log.index == match->games.end || scoreboard_is_decided(board))
            log.fault = "this tournament ends before this game, so the file is from a longer one; "
                        "give that one's -g and --sprt, or name another file";
        if (log.fault || !match_log_read_game(&log, &summary))
            break;
    }
    match->games.first = log.index;
    if (!log.fault)
        return game_file_keep(file, log.kept);
    Place place = {file->path, 1 + span_count((Span){content.text, log.kept}, '\n')};
    return message_error(STATUS_INVALID, place, "%s", log.fault);
}

/* A mistyped bot is found before the first game, or the log would hold games of a tournament that
 * cannot go on. */
static bool can_start_bots(BotMatch *match) {
    for (uint32_t at = 0; at < match->terms.schedule.entrants && !interrupt_is_pending(); at++)
        if (match->entrants[at].command)
            external_bot_try_command(&match->bots, match->entrants[at].command);
    return !interrupt_is_pending();
}

static Status play_missing_games(BotMatch *match, Scoreboard *board, GameFile *file) {
    uint64_t missing = match->games.end - match->games.first;
    if (missing == 0 || scoreboard_is_decided(board) || !can_start_bots(match))
        return STATUS_DONE;
    progress_begin("games", board->test ? 0 : missing);
    Status status = series_play(match, board, file);
    progress_end();
    return status;
}

static Status play(BotMatch *match, Scoreboard *board, const Arguments *arguments) {
    GameFile file;
    if (!arguments_has(arguments, &option_log))
        return play_missing_games(match, board, NULL);
    Status status = game_file_open(&file, arguments_text(arguments, &option_log, NULL));
    if (status == STATUS_DONE)
        status = resume(match, board, &file, arguments_has(arguments, &option_seed));
    if (status == STATUS_DONE)
        status = play_missing_games(match, board, &file);
    return status_highest(status, game_file_close(&file));
}

static Status report_test(const BotMatch *match, const Sprt *test, const TableStyle *style) {
    Span name = buffer_span(&match->terms.names[0]), opponent = buffer_span(&match->terms.names[1]);
    if (style)
        sprt_print_table(test, name, opponent, *style);
    else
        sprt_print_notice(test, name, opponent);
    return sprt_status(test);
}

static Status run(const Arguments *arguments) {
    BotMatch match;
    Scoreboard board;
    Sprt test;
    check_usage(arguments);
    TableStyle style = options_table_style(arguments, TABLE_TEXT);
    bool is_testing = sprt_from_arguments(&test, arguments);
    bot_match_init(&match, arguments,
                   arguments_has(arguments, &option_gauntlet) ? SCHEDULE_GAUNTLET
                                                              : SCHEDULE_ROUND_ROBIN,
                   is_testing ? OPTIONS_LARGEST_COUNT : BOT_MATCH_USUAL_GAMES);
    match.bots.quotes_whole_replies = true;
    make_names_distinct(&match);
    write_identity(&match);
    scoreboard_init(&board, &match, is_testing ? &test : NULL);
    Status status = play(&match, &board, arguments);
    if (status == STATUS_DONE)
        scoreboard_report(&board, arguments);
    bool bots_failed = interrupt_release();
    if (is_testing && status == STATUS_DONE && !bots_failed)
        status = report_test(&match, &test, arguments_has(arguments, &option_log) ? &style : NULL);
    scoreboard_destroy(&board);
    return status_highest(status, bot_match_finish(&match));
}

const Verb verb_tournament = {
    .name = "tournament",
    .operands = "BOT BOT...",
    .summary = "Play two-player games (100 by default) between each pair of bots, with forced "
               "entry by default, and write their logs.",
    .example = "mayhem-ref tournament --log club.log greedy random data/bots/gatekeeper.sh",
    .options = (const Option *const[]){&option_gauntlet, &option_log, &option_sprt, &option_alpha,
                                       &option_beta, BOT_MATCH_OPTIONS, &option_output,
                                       &option_no_header, NULL},
    .run = run,
    .lists = (const HelpList[]){{"built-in bots", mayhem_strategy_choices}, {0}},
};
