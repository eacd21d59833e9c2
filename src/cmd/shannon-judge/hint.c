/* shannon-judge hint: a winning move, all of them, or the quickest. */
#include "base/key_set.h"
#include "base/memory.h"
#include "cli/options.h"
#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/strategies/game_length.h"
#include "shannon/strategies/perfect.h"

static const Option option_all = {0, "all", NULL, "give a row for every winning move"};
static const Option option_fastest = {
    0, "fastest", NULL, "give the quickest win or the longest defence, and its length"};

typedef struct {
    Table table;
    bool all, fastest;
} HintRun;

/* The hints for one side in one position. */
typedef struct {
    HintRun *run;
    const Entry *entry;
    ShannonPlayer *player;
    Side turn, winner;
    GameLength length; /* only with --fastest */
} Hint;

static void add_row(Hint *hint, uint32_t tunnel, uint32_t moves) {
    Table *table = &hint->run->table;
    entry_opening_cells(hint->entry, table);
    entry_side_cell(hint->turn, table);
    entry_side_cell(hint->winner, table);
    entry_move_cell(hint->entry, hint->turn, tunnel, table);
    if (hint->run->fastest)
        table_count(table, moves);
}

/* Parallel tunnels share a row, since a move names only the two ends. */
static void add_winning_rows(Hint *hint) {
    const Graph *graph = &hint->entry->position.graph;
    bool *winning = memory_allocate(graph->edge_count, sizeof *winning);
    KeySet pairs = {0};
    analysis_find_winning_moves(&hint->entry->position, hint->turn, winning);
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++) {
        Edge ends = edge_ascending(graph->edges[tunnel]);
        uint32_t before = pairs.count;
        if (winning[tunnel] && key_set_add(&pairs, (uint64_t)ends.from << 32 | ends.to) == before)
            add_row(hint, tunnel,
                    hint->run->fastest ? game_length_after(&hint->length, tunnel) : 0);
    }
    key_set_destroy(&pairs);
    free(winning);
}

static void add_open_rows(Hint *hint) {
    if (hint->run->all && hint->winner == hint->turn) {
        add_winning_rows(hint);
    } else if (hint->run->fastest) {
        uint32_t tunnel = shannon_player_choose(hint->player);
        uint32_t moves = game_length_of_best_move(&hint->length, &tunnel);
        add_row(hint, tunnel, moves);
    } else {
        add_row(hint, hint->winner == hint->turn ? shannon_player_choose(hint->player) : NO_TUNNEL,
                0);
    }
}

static Status hint_side(HintRun *run, const Entry *entry, ShannonPlayer *player, Side turn) {
    ShannonGame *game = player->game;
    shannon_game_restart(game, turn);
    bool is_over = game->winner != SIDE_NONE;
    Hint hint = {run, entry, player, is_over ? SIDE_NONE : turn, .winner = perfect_winner(player)};
    Status status = STATUS_DONE;
    if (is_over)
        add_row(&hint, NO_TUNNEL, 0);
    else if (!run->fastest || game_length_init(&hint.length, game, hint.winner))
        add_open_rows(&hint);
    else
        status = message_error(STATUS_INVALID, entry->place,
                               "--fastest searches up to %d open tunnels, and this position has "
                               "%u; without it, hint gives a winning move at any size",
                               FASTEST_MOST_LINKS, (unsigned)hint.length.contracted.link_count);
    game_length_destroy(&hint.length);
    return status;
}

/* If it is not known whose turn it is, each side gets a hint. */
static Status hint_entry(Entry *entry, void *run) {
    Side turn = entry->position.turn;
    ShannonGame game;
    ShannonPlayer player;
    shannon_game_init(&game, &entry->position);
    shannon_player_init(&player, &shannon_strategy_perfect, &game, 0);
    Status status = hint_side(run, entry, &player, turn == SIDE_NONE ? SIDE_GARDENER : turn);
    if (status == STATUS_DONE && turn == SIDE_NONE && game.winner == SIDE_NONE)
        status = hint_side(run, entry, &player, SIDE_WOODCHUCK);
    shannon_player_destroy(&player);
    shannon_game_destroy(&game);
    return status;
}

static Status run(const Arguments *arguments) {
    HintRun hints = {.all = arguments_has(arguments, &option_all),
                     .fastest = arguments_has(arguments, &option_fastest)};
    const Column columns[] = {
        {"graph", COLUMN_WORDS, 0},  {"hole", COLUMN_WORDS, 0},
        {"garden", COLUMN_WORDS, 0}, {"turn", COLUMN_WORDS, 9},
        {"winner", COLUMN_WORDS, 9}, {"move", COLUMN_WORDS, hints.fastest ? 22 : 0},
        {"moves", COLUMN_NUMBERS, 0}};
    table_init(&hints.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns) - !hints.fastest);
    Status status = source_read_all(arguments, hint_entry, &hints);
    table_finish(&hints.table);
    return status;
}

static const Option *const options[] = {&option_all,    &option_fastest,   SOURCE_OPTIONS,
                                        &option_output, &option_no_header, NULL};

const Verb verb_hint = {.name = "hint",
                        .operands = "[FILE...]",
                        .summary = "Give a winning move, all of them, or the quickest.",
                        .example = "shannon-judge hint --moves game.moves yard.tunnels",
                        .options = options,
                        .run = run};
