/* shannon-judge match: many games between strategies. A game depends only on the seed and its
 * number, so threads may take them in any order. */
#include "cli/options.h"
#include "cmd/shannon-judge/sides.h"
#include "cmd/shannon-judge/verbs.h"
#include "sim/interval.h"
#include "sim/runner.h"

enum { DEFAULT_GAMES = 100, TUNNELS_IN_A_PIECE = 4096, RATE_PLACES = 4 };

/* Scripts rely on the rows that a match gives by default, so new strategies are not added here. */
#define DEFAULT_STRATEGIES "random,greedy,resistance,perfect"

static const Option option_gardeners = {
    0, "gardener", "LIST", "the gardener's strategies; by default " DEFAULT_STRATEGIES};
static const Option option_woodchucks = {0, "woodchuck", "LIST", "the same for the woodchuck"};

typedef struct {
    const ShannonStrategy *strategies[SHANNON_MOST_STRATEGIES];
    int count;
} StrategyList;

typedef struct {
    StrategyList gardeners, woodchucks;
    Side first;
    uint64_t games, seed;
    unsigned jobs;
    Table table;
} ShannonMatch;

typedef struct {
    const ShannonPosition *position;
    const ShannonStrategy *gardener, *woodchuck;
    uint64_t seed, gardener_wins;
} MatchPairing;

/* Reads names separated by commas. A name that is repeated counts once. */
static StrategyList read_strategies(const Arguments *arguments, const Option *option) {
    Span rest = span_of(arguments_text(arguments, option, DEFAULT_STRATEGIES));
    StrategyList list = {0};
    bool listed[SHANNON_MOST_STRATEGIES] = {0};
    for (bool more = true; more;) {
        Span name;
        more = span_cut(&rest, ',', &name);
        int row = arguments_row_named(option, shannon_strategy_choice, span_trim(name));
        if (!listed[row])
            list.strategies[list.count++] = shannon_strategy_at((size_t)row);
        listed[row] = true;
    }
    return list;
}

static Side play_game(const MatchPairing *pairing, ShannonGame *game, uint64_t index) {
    uint64_t seed = sides_start_game(game, pairing->seed, index);
    ShannonPlayer gardener, woodchuck;
    shannon_player_init(&gardener, pairing->gardener, game, seed);
    shannon_player_init(&woodchuck, pairing->woodchuck, game, seed);
    while (game->winner == SIDE_NONE)
        shannon_game_play(
            game, shannon_player_choose(game->turn == SIDE_GARDENER ? &gardener : &woodchuck));
    shannon_player_destroy(&gardener);
    shannon_player_destroy(&woodchuck);
    return game->winner;
}

static void play_games(RunnerWorker *worker, void *context) {
    const MatchPairing *pairing = context;
    uint64_t wins = 0;
    ShannonGame game;
    shannon_game_init(&game, pairing->position);
    for (Range piece; runner_take(worker, &piece);)
        for (uint64_t index = piece.first; index < piece.end; index++)
            wins += play_game(pairing, &game, index) == SIDE_GARDENER;
    runner_deliver(worker, &wins);
    shannon_game_destroy(&game);
}

static bool add_wins(void *wins, void *context) {
    MatchPairing *pairing = context;
    pairing->gardener_wins += *(uint64_t *)wins;
    return true;
}

static uint64_t count_gardener_wins(const ShannonMatch *match, MatchPairing *pairing) {
    uint64_t piece = 1 + TUNNELS_IN_A_PIECE / (1 + pairing->position->graph.edge_count);
    runner_run(&(Runner){.items = {0, match->games},
                         .jobs = match->jobs,
                         .largest_piece = piece,
                         .unit = "games",
                         .context = pairing,
                         .work = play_games,
                         .deliver = add_wins});
    return pairing->gardener_wins;
}

static void add_row(ShannonMatch *match, const Entry *entry, const ShannonStrategy *gardener,
                    const ShannonStrategy *woodchuck) {
    const ShannonPosition *position = &entry->position;
    MatchPairing pairing = {
        .position = position, .gardener = gardener, .woodchuck = woodchuck, .seed = match->seed};
    uint64_t wins = count_gardener_wins(match, &pairing);
    Interval interval = interval_of_share(wins, match->games);
    Table *table = &match->table;
    entry_opening_cells(entry, table);
    table_string(table, position->turn == SIDE_NONE ? "random" : side_name(position->turn));
    table_string(table, gardener->choice.name);
    table_string(table, woodchuck->choice.name);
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
    Status status = sides_set_first(entry, match->first);
    for (int row = 0; status == STATUS_DONE && row < match->gardeners.count; row++)
        for (int column = 0; column < match->woodchucks.count; column++)
            add_row(match, entry, match->gardeners.strategies[row],
                    match->woodchucks.strategies[column]);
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
    ShannonMatch match = {.gardeners = read_strategies(arguments, &option_gardeners),
                          .woodchucks = read_strategies(arguments, &option_woodchucks),
                          .first = sides_first_option(arguments),
                          .games = options_games(arguments, DEFAULT_GAMES),
                          .seed = options_seed(arguments),
                          .jobs = options_jobs(arguments)};
    table_init(&match.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = source_read_all(arguments, match_entry, &match);
    table_finish(&match.table);
    return status;
}

static const Option *const options[] = {
    &option_gardeners, &option_woodchucks, &option_first,  &option_games,     &option_seed,
    &option_jobs,      SOURCE_OPTIONS,     &option_output, &option_no_header, NULL};

static const HelpList lists[] = {{"strategies", shannon_strategy_choice}, {NULL, NULL}};

const Verb verb_match = {
    .name = "match",
    .operands = "[FILE...]",
    .summary = "Play strategies against each other, and count their wins.",
    .example = "graphload gen bridgit 5 | shannon-judge match -g 1000 --gardener greedy",
    .options = options,
    .run = run,
    .lists = lists};
