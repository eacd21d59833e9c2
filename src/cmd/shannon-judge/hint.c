/* shannon-judge hint: the move that perfect play would make, if it wins. */
#include "cli/options.h"
#include "cmd/shannon-judge/source.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/strategies/perfect.h"

static void add_row(const Entry *entry, ShannonPlayer *player, Side turn, Table *table) {
    ShannonGame *game = player->game;
    shannon_game_restart(game, turn);
    Side winner = perfect_winner(player);
    entry_opening_cells(entry, table);
    entry_side_cell(game->winner == SIDE_NONE ? turn : SIDE_NONE, table);
    entry_side_cell(winner, table);
    bool can_win = game->winner == SIDE_NONE && winner == turn;
    entry_move_cell(entry, turn, can_win ? shannon_player_choose(player) : NO_TUNNEL, table);
}

/* If it is not known whose turn it is, each side gets a hint. */
static Status hint_entry(Entry *entry, void *table) {
    Side turn = entry->position.turn;
    ShannonGame game;
    ShannonPlayer player;
    shannon_game_init(&game, &entry->position);
    shannon_player_init(&player, &shannon_strategy_perfect, &game, 0);
    add_row(entry, &player, turn == SIDE_NONE ? SIDE_GARDENER : turn, table);
    if (turn == SIDE_NONE && game.winner == SIDE_NONE)
        add_row(entry, &player, SIDE_WOODCHUCK, table);
    shannon_player_destroy(&player);
    shannon_game_destroy(&game);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    static const Column columns[] = {{"graph", COLUMN_WORDS, 0},  {"hole", COLUMN_WORDS, 0},
                                     {"garden", COLUMN_WORDS, 0}, {"turn", COLUMN_WORDS, 9},
                                     {"winner", COLUMN_WORDS, 9}, {"move", COLUMN_WORDS, 0}};
    Table table;
    table_init(&table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = source_read_all(arguments, hint_entry, &table);
    table_finish(&table);
    return status;
}

static const Option *const options[] = {SOURCE_OPTIONS, &option_output, &option_no_header, NULL};

const Verb verb_hint = {.name = "hint",
                        .operands = "[FILE...]",
                        .summary = "Give a winning move, if there is one.",
                        .example = "shannon-judge hint --moves game.moves yard.tunnels",
                        .options = options,
                        .run = run};
