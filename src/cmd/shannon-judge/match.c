/* shannon-judge match: many games between strategies. A game depends only on the seed and its
 * number, so threads may take them in any order. */
#include "base/suggestion.h"
#include "cli/options.h"
#include "cmd/shannon-judge/sides.h"
#include "cmd/shannon-judge/verbs.h"
#include "sim/interval.h"
#include "sim/runner.h"

enum { DEFAULT_GAMES = 100, TUNNELS_IN_A_PIECE = 4096, RATE_PLACES = 4 };

static const Option option_gardeners = {0, "gardener", "LIST",
                                        "random, greedy, resistance, perfect; all by default"};
static const Option option_woodchucks = {0, "woodchuck", "LIST", "the same for the woodchuck"};

typedef struct {
    ShannonStrategy strategies[STRATEGY_COUNT];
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
    ShannonStrategy gardener, woodchuck;
    uint64_t seed, gardener_wins;
} MatchPairing;

static ShannonStrategy read_strategy(const Option *option, Span name) {
    static Buffer advice;
    int index = span_find_keyword(name, strategy_names);
    if (index >= 0)
        return (ShannonStrategy)index;
    suggestion_advise(&advice, name, strategy_names);
    message_exit(STATUS_INVALID, "--%s has '%.*s'; %s", option->name, SPAN_SHOWN(name),
                 buffer_string(&advice));
}

static StrategyList read_strategies(const Arguments *arguments, const Option *option) {
    Span rest = span_of(arguments_text(arguments, option, "random,greedy,resistance,perfect"));
    StrategyList list = {0};
    bool listed[STRATEGY_COUNT] = {0};
    for (bool more = true; more;) {
        Span name;
        more = span_cut(&rest, ',', &name);
        ShannonStrategy strategy = read_strategy(option, span_trim(name));
        if (!listed[strategy])
            list.strategies[list.count++] = strategy;
        listed[strategy] = true;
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

static void add_row(ShannonMatch *match, const Entry *entry, ShannonStrategy gardener,
                    ShannonStrategy woodchuck) {
    const ShannonPosition *position = &entry->position;
    MatchPairing pairing = {
        .position = position, .gardener = gardener, .woodchuck = woodchuck, .seed = match->seed};
    uint64_t wins = count_gardener_wins(match, &pairing);
    Interval interval = interval_of_share(wins, match->games);
    Table *table = &match->table;
    entry_opening_cells(entry, table);
    table_string(table, position->turn == SIDE_NONE ? "random" : side_name(position->turn));
    table_string(table, strategy_names[gardener]);
    table_string(table, strategy_names[woodchuck]);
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

const Verb verb_match = {
    .name = "match",
    .operands = "[FILE...]",
    .summary = "Play strategies against each other, and count their wins.",
    .example = "graphload gen bridgit 5 | shannon-judge match -g 1000 --gardener greedy",
    .options = options,
    .run = run};
