/* shannon-judge match: many games between strategies. A game depends only on the seed and its
 * number, so threads may take them in any order. */
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cmd/shannon-judge/players/first_side.h"
#include "cmd/shannon-judge/players/record.h"
#include "cmd/shannon-judge/players/strategy_list.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/format/protocol.h"
#include "sim/interval.h"
#include "sim/runner.h"

enum { DEFAULT_GAMES = 100, TUNNELS_IN_A_PIECE = 4096, RATE_PLACES = 4 };

/* Scripts rely on the rows that a match gives by default, so new strategies are not added here. */
#define DEFAULT_STRATEGIES "random,greedy,resistance,perfect"

static const Option option_gardeners = {
    0, "gardener", "LIST", "the gardener's strategies or commands; by default " DEFAULT_STRATEGIES};
static const Option option_woodchucks = {0, "woodchuck", "LIST", "the same for the woodchuck"};

typedef struct {
    StrategyList gardeners, woodchucks;
    Side first;
    uint64_t games, seed;
    unsigned jobs;
    BotRun bots;
    Table table;
} ShannonMatch;

typedef struct {
    ShannonMatch *match;
    const ShannonPosition *position;
    ListedStrategy *gardener, *woodchuck;
    uint64_t gardener_wins;
} MatchPairing;

/* What one thread keeps. */
typedef struct {
    ShannonGame game;
    Mover gardener, woodchuck;
    uint64_t gardener_wins;
} MatchWorker;

static void play_game(MatchWorker *worker, uint64_t match_seed, uint64_t index) {
    ShannonGame *game = &worker->game;
    uint64_t seed = first_side_start_game(game, match_seed, index);
    mover_begin_game(&worker->gardener, game, SIDE_GARDENER, index + 1, seed);
    mover_begin_game(&worker->woodchuck, game, SIDE_WOODCHUCK, index + 1, seed);
    while (game->winner == SIDE_NONE &&
           mover_play(game->turn == SIDE_GARDENER ? &worker->gardener : &worker->woodchuck))
        continue;
    mover_end_game(&worker->gardener);
    mover_end_game(&worker->woodchuck);
    worker->gardener_wins += record_winner(&worker->gardener, &worker->woodchuck) == SIDE_GARDENER;
}

static void play_games(RunnerWorker *thread, void *context) {
    const MatchPairing *pairing = context;
    MatchWorker worker = {0};
    shannon_game_init(&worker.game, pairing->position);
    mover_init(&worker.gardener, pairing->gardener->who, &pairing->match->bots);
    mover_init(&worker.woodchuck, pairing->woodchuck->who, &pairing->match->bots);
    for (Range piece; !interrupt_is_pending() && runner_take(thread, &piece);)
        for (uint64_t index = piece.first; index < piece.end; index++)
            play_game(&worker, pairing->match->seed, index);
    runner_deliver(thread, &worker);
    mover_destroy(&worker.gardener);
    mover_destroy(&worker.woodchuck);
    shannon_game_destroy(&worker.game);
}

static bool add_counts(void *result, void *context) {
    const MatchWorker *worker = result;
    MatchPairing *pairing = context;
    pairing->gardener_wins += worker->gardener_wins;
    for (Forfeit forfeit = FORFEIT_EXITED; forfeit < FORFEITS; forfeit++) {
        pairing->gardener->forfeits[forfeit] += worker->gardener.forfeits[forfeit];
        pairing->woodchuck->forfeits[forfeit] += worker->woodchuck.forfeits[forfeit];
    }
    return true;
}

static uint64_t count_gardener_wins(const ShannonMatch *match, MatchPairing *pairing) {
    bool has_bot = pairing->gardener->who.command || pairing->woodchuck->who.command;
    uint64_t piece =
        has_bot ? 1 : 1 + TUNNELS_IN_A_PIECE / (1 + pairing->position->graph.edge_count);
    runner_run(&(Runner){.items = {0, match->games},
                         .jobs = match->jobs,
                         .largest_piece = piece,
                         .unit = "games",
                         .context = pairing,
                         .work = play_games,
                         .deliver = add_counts});
    return pairing->gardener_wins;
}

static void add_row(ShannonMatch *match, const Entry *entry, ListedStrategy *gardener,
                    ListedStrategy *woodchuck) {
    const ShannonPosition *position = &entry->position;
    MatchPairing pairing = {
        .match = match, .position = position, .gardener = gardener, .woodchuck = woodchuck};
    uint64_t wins = count_gardener_wins(match, &pairing);
    if (interrupt_is_pending())
        return;
    Interval interval = interval_of_share(wins, match->games);
    Table *table = &match->table;
    entry_opening_cells(entry, table);
    table_string(table, position->turn == SIDE_NONE ? "random" : side_name(position->turn));
    table_string(table, gardener->who.name);
    table_string(table, woodchuck->who.name);
    table_count(table, match->games);
    table_count(table, wins);
    table_count(table, match->games - wins);
    table_decimal(table, (double)wins / (double)match->games, RATE_PLACES);
    table_decimal(table, interval.half_width, RATE_PLACES);
    table_count(table, match->seed);
    table_bounds(table, interval.low, interval.high, RATE_PLACES);
}

static Status match_entry(Entry *entry, void *context) {
    ShannonMatch *match = context;
    Status status = first_side_set(entry, match->first);
    for (size_t row = 0; status == STATUS_DONE && row < match->gardeners.count; row++)
        for (size_t column = 0; column < match->woodchucks.count; column++)
            add_row(match, entry, &match->gardeners.rows[row], &match->woodchucks.rows[column]);
    entry->stop_reading = interrupt_is_pending();
    return status;
}

static Status run(const Arguments *arguments) {
    static const Column columns[] = {{"graph", COLUMN_WORDS, 0},
                                     {"hole", COLUMN_WORDS, 0},
                                     {"garden", COLUMN_WORDS, 0},
                                     {"first", COLUMN_WORDS, 0},
                                     {"gardener", COLUMN_WORDS, 10},
                                     {"woodchuck", COLUMN_WORDS, 10},
                                     {"games", COLUMN_NUMBERS, 0},
                                     {"gardener_wins", COLUMN_NUMBERS, 0},
                                     {"woodchuck_wins", COLUMN_NUMBERS, 0},
                                     {"gardener_rate", COLUMN_NUMBERS, 0},
                                     {"gardener_rate_ci", COLUMN_NUMBERS, 0},
                                     {"seed", COLUMN_NUMBERS, 0},
                                     {"gardener_rate_low", COLUMN_NUMBERS, 0},
                                     {"gardener_rate_high", COLUMN_NUMBERS, 0}};
    ShannonMatch match = {
        .gardeners = strategy_list_read(
            "--gardener", arguments_text(arguments, &option_gardeners, DEFAULT_STRATEGIES)),
        .woodchucks = strategy_list_read(
            "--woodchuck", arguments_text(arguments, &option_woodchucks, DEFAULT_STRATEGIES)),
        .first = first_side_read(arguments),
        .games = options_games(arguments, DEFAULT_GAMES),
        .seed = options_seed(arguments),
        .jobs = options_jobs(arguments)};
    bot_run_init(&match.bots, arguments, SHANNON_PROTOCOL_GREETING);
    table_init(&match.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = source_read_all(arguments, match_entry, &match);
    table_finish(&match.table);
    strategy_list_finish(&match.gardeners);
    strategy_list_finish(&match.woodchucks);
    return status_highest(status, bot_run_finish(&match.bots));
}

static const Option *const options[] = {&option_gardeners, &option_woodchucks,   &option_first,
                                        &option_games,     &option_seed,         &option_jobs,
                                        &option_turn_time, &option_startup_time, SOURCE_OPTIONS,
                                        &option_output,    &option_no_header,    NULL};

static const HelpList lists[] = {{"strategies", shannon_strategy_choice}, {NULL, NULL}};

const Verb verb_match = {
    .name = "match",
    .operands = "[FILE...]",
    .summary = "Play strategies against each other, and count their wins.",
    .example = "graphload gen bridgit 5 | shannon-judge match -g 1000 --gardener greedy",
    .options = options,
    .run = run,
    .lists = lists};
