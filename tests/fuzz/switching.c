/* A record and then, after a form feed, what a person types in the game that follows it. A
 * second form feed opens a file of further moves for the record. */
#include "../check.h"
#include "fuzz.h"
#include "graph/loader.h"
#include "shannon/format/move_parser.h"
#include "shannon/rules/witness.h"
#include "shannon/strategies/perfect.h"
#include "shannon/view/view.h"

enum { MOST_TUNNELS = 300 };

static void draw(const ShannonGame *game, Buffer *out) {
    ShannonView view = {game, game->graph->vertex_count - 1, 30 + (int)(out->length % 60), 8, true,
                        true};
    if (!shannon_view_board(&view, out))
        shannon_view_map(&view, out);
    shannon_view_list(&view, out);
    if (game->graph->vertex_count <= SHANNON_VIEW_MATRIX_MOST_VERTICES)
        shannon_view_matrix(&view, out);
}

/* Perfect play answers each move that is understood. */
static void play(const ShannonPosition *position, Span typed, Buffer *out) {
    ShannonGame game;
    ShannonPlayer player;
    Words words = {0};
    shannon_game_init(&game, position);
    shannon_game_restart(&game, position->turn == SIDE_NONE ? SIDE_GARDENER : position->turn);
    shannon_player_init(&player, &shannon_strategy_perfect, &game, 1);
    for (Span line; game.winner == SIDE_NONE && span_cut(&typed, '\n', &line);) {
        if (words_split(&words, line) || words.count == 0)
            continue;
        size_t before = out->length;
        uint32_t tunnel = move_parser_find_move(&game, words.word, words.count, out);
        CHECK(tunnel == NO_TUNNEL ? out->length > before : game.states[tunnel] == TUNNEL_OPEN);
        if (tunnel != NO_TUNNEL)
            shannon_game_play(&game, tunnel);
        if (tunnel != NO_TUNNEL && game.winner == SIDE_NONE)
            shannon_game_play(&game, shannon_player_choose(&player));
    }
    draw(&game, out);
    words_destroy(&words);
    shannon_player_destroy(&player);
    shannon_game_destroy(&game);
}

static void try_position(ShannonPosition *position, Span typed) {
    bool guessed = false;
    Buffer out = {0};
    if (!position->graph.spanning) {
        position->hole = graph_default_hole(&position->graph, &guessed);
        position->garden = graph_default_garden(&position->graph, &guessed);
    }
    bool has_goal = position->graph.spanning ? position->graph.vertex_count > 0
                                             : position->hole != position->garden;
    if (has_goal && position_play_record(position, &out)) {
        Side winner = position_winner(position);
        if (winner != SIDE_NONE)
            witness_write(position, winner, &out);
        play(position, typed, &out);
    }
    buffer_destroy(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span moves = {(const char *)data, size}, record, typed;
    Reader reader, moves_reader;
    GraphLoader loader;
    ShannonPosition position;
    span_cut(&moves, '\f', &record);
    span_cut(&moves, '\f', &typed);
    reader_from_memory(&moves_reader, moves, "moves");
    reader_from_memory(&reader, record, "fuzz");
    graph_loader_init(&loader, &reader, (LoadOptions){.format = FORMAT_TUNNELS});
    position_init(&position);
    if (graph_load(&loader, &position.graph) && position.graph.edge_count <= MOST_TUNNELS &&
        graph_load_moves(&moves_reader, &position.graph))
        try_position(&position, typed);
    position_destroy(&position);
    graph_loader_destroy(&loader);
    reader_destroy(&reader);
    reader_destroy(&moves_reader);
    return 0;
}
