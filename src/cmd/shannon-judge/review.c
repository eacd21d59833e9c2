/* shannon-judge review: who would win after each move of a record, and which moves changed that. */
#include "cli/options.h"
#include "cmd/shannon-judge/source.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/strategies/strategy.h"

static void add_row(const Entry *entry, size_t index, Side winner, uint32_t better, Table *table) {
    const Position *position = &entry->position;
    const Move *move = &position->graph.moves[index];
    entry_opening_cells(entry, table);
    table_count(table, index + 1);
    table_count(table, move->line);
    side_cell(move->side, table);
    entry_move_cell(entry, move->side, position->played[index], table);
    side_cell(winner, table);
    table_string(table, better != NO_TUNNEL    ? "blunder"
                        : winner == move->side ? "winning"
                                               : "losing");
    entry_move_cell(entry, move->side, better, table);
}

/* The critic runs a move ahead, to see the damage. The adviser catches up only when it is asked
 * what should have been played. */
static void review_moves(const Entry *entry, size_t count, Player *adviser, Analysis *critic,
                         Table *table) {
    Duel *duel = adviser->duel;
    Side winner = result_winner(analysis_result(critic), duel->turn);
    for (size_t index = 0; index < count; index++) {
        uint32_t tunnel = entry->position.played[index];
        Side mover = duel->turn, before = winner;
        analysis_play(critic, mover, tunnel);
        /* No move of the loser's can change the winner. */
        if (before == mover)
            winner = result_winner(analysis_result(critic), side_opposite(mover));
        add_row(entry, index, winner, winner == before ? NO_TUNNEL : player_choose(adviser), table);
        duel_play(duel, tunnel);
    }
}

static Status review_entry(Entry *entry, void *table) {
    Position *position = &entry->position;
    size_t count = position->played_count;
    if (count == 0) {
        message_notice(entry->place, "there are no moves to review");
        return STATUS_DONE;
    }
    Duel duel;
    Player adviser;
    Analysis critic;
    position_take_back(position, 0);
    duel_init(&duel, position);
    duel_restart(&duel, position->turn);
    player_init(&adviser, STRATEGY_PERFECT, &duel, 0);
    analysis_init(&critic, position);
    review_moves(entry, count, &adviser, &critic, table);
    analysis_destroy(&critic);
    player_destroy(&adviser);
    duel_destroy(&duel);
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
