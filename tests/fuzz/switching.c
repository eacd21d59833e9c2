/* A record and then, after a form feed, what a person types in the game that follows it. */
#include "../check.h"
#include "fuzz.h"
#include "graph/loader.h"
#include "shannon/format/move_parser.h"
#include "shannon/rules/witness.h"
#include "shannon/strategies/strategy.h"
#include "shannon/view/view.h"

enum { MOST_TUNNELS = 300 };

static void draw(const Duel *duel, Buffer *out) {
    View view = {duel, duel->start->garden, 30 + (int)(out->length % 60), 8, true, true};
    if (!view_board(&view, out))
        view_map(&view, out);
    view_list(&view, out);
    if (duel->graph->vertex_count <= VIEW_MATRIX_MOST_VERTICES)
        view_matrix(&view, out);
}

/* Perfect play answers each move that is understood. */
static void play(const Position *position, Span typed, Buffer *out) {
    Duel duel;
    Player player;
    Words words = {0};
    duel_init(&duel, position);
    duel_restart(&duel, position->turn == SIDE_NONE ? SIDE_GARDENER : position->turn);
    player_init(&player, STRATEGY_PERFECT, &duel, 1);
    for (Span line; duel.victor == SIDE_NONE && span_cut(&typed, '\n', &line);) {
        if (words_split(&words, line) || words.count == 0)
            continue;
        size_t before = out->length;
        uint32_t tunnel = typing_find_move(&duel, words.word, words.count, out);
        CHECK(tunnel == NO_TUNNEL ? out->length > before : duel.states[tunnel] == TUNNEL_OPEN);
        if (tunnel != NO_TUNNEL)
            duel_play(&duel, tunnel);
        if (tunnel != NO_TUNNEL && duel.victor == SIDE_NONE)
            duel_play(&duel, player_choose(&player));
    }
    draw(&duel, out);
    words_destroy(&words);
    player_destroy(&player);
    duel_destroy(&duel);
}

static void try_position(Position *position, Span typed) {
    bool guessed = false;
    Buffer out = {0};
    position->hole = graph_default_hole(&position->graph, &guessed);
    position->garden = graph_default_garden(&position->graph, &guessed);
    if (position->hole != position->garden && position_play_record(position, &out)) {
        Side victor = position_victor(position);
        if (victor != SIDE_NONE)
            witness_write(position, victor, &out);
        play(position, typed, &out);
    }
    buffer_destroy(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span typed = {(const char *)data, size}, record;
    Reader reader;
    GraphLoader loader;
    Position position;
    span_cut(&typed, '\f', &record);
    reader_from_memory(&reader, record, "fuzz");
    graph_loader_init(&loader, &reader, (LoadOptions){.format = FORMAT_TUNNELS});
    position_init(&position);
    if (graph_load(&loader, &position.graph) && position.graph.edge_count <= MOST_TUNNELS)
        try_position(&position, typed);
    position_destroy(&position);
    graph_loader_destroy(&loader);
    reader_destroy(&reader);
    return 0;
}
