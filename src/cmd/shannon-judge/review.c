/* shannon-judge review: who would win after each move of a record, and which moves changed that. */
#include "cli/options.h"
#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/strategies/perfect.h"

static void add_row(const Entry *entry, size_t index, Side winner, uint32_t better, Table *table) {
    const ShannonPosition *position = &entry->position;
    const Move *move = &position->graph.moves[index];
    entry_opening_cells(entry, table);
    table_count(table, index + 1);
    table_count(table, move->line);
    entry_side_cell(move->side, table);
    entry_move_cell(entry, move->side, position->played[index], table);
    entry_side_cell(winner, table);
    table_string(table, better != NO_TUNNEL    ? "blunder"
                        : winner == move->side ? "winning"
                                               : "losing");
    entry_move_cell(entry, move->side, better, table);
}

/* `analysis` is given each move first, to see whether the move changed the winner. The adviser's
 * game is then still in the position before the move, so it can say what would have been better. */
static void review_moves(const Entry *entry, size_t count, ShannonPlayer *adviser,
                         Analysis *analysis, Table *table) {
    ShannonGame *game = adviser->game;
    Side winner = analysis_winner(analysis_result(analysis), game->turn);
    for (size_t index = 0; index < count; index++) {
        uint32_t tunnel = entry->position.played[index];
        Side mover = game->turn, before = winner;
        analysis_play(analysis, mover, tunnel);
        /* A move by the side that is losing cannot change the winner. */
        if (before == mover)
            winner = analysis_winner(analysis_result(analysis), side_opposite(mover));
        add_row(entry, index, winner, winner == before ? NO_TUNNEL : shannon_player_choose(adviser),
                table);
        shannon_game_play(game, tunnel);
    }
}

static Status review_entry(Entry *entry, void *table) {
    ShannonPosition *position = &entry->position;
    size_t count = position->played_count;
    if (count == 0) {
        message_notice(entry->place, "there are no moves to review");
        return STATUS_DONE;
    }
    ShannonGame game;
    ShannonPlayer adviser;
    Analysis analysis;
    position_take_back(position, 0);
    shannon_game_init(&game, position);
    shannon_game_restart(&game, position->turn);
    shannon_player_init(&adviser, &shannon_strategy_perfect, &game, 0);
    analysis_init(&analysis, position);
    review_moves(entry, count, &adviser, &analysis, table);
    analysis_destroy(&analysis);
    shannon_player_destroy(&adviser);
    shannon_game_destroy(&game);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    static const Column columns[] = {{"graph", COLUMN_WORDS, 0},   {"hole", COLUMN_WORDS, 0},
                                     {"garden", COLUMN_WORDS, 0},  {"number", COLUMN_NUMBERS, 0},
                                     {"line", COLUMN_NUMBERS, 0},  {"side", COLUMN_WORDS, 9},
                                     {"move", COLUMN_WORDS, 20},   {"winner", COLUMN_WORDS, 9},
                                     {"verdict", COLUMN_WORDS, 0}, {"better", COLUMN_WORDS, 0}};
    Table table;
    table_init(&table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = source_read_all(arguments, review_entry, &table);
    table_finish(&table);
    return status;
}

static const Option *const options[] = {SOURCE_OPTIONS, &option_output, &option_no_header, NULL};

const Verb verb_review = {.name = "review",
                          .operands = "[FILE...]",
                          .summary = "Mark each move of a record that threw away a won game.",
                          .example = "shannon-judge review game.tunnels",
                          .options = options,
                          .run = run};
