/* Compares position_play_record with a game played one move at a time, on seeded records. A record
 * that goes on after the end must be refused at the first extra move, and the witness must show the
 * result. The argument is the number of records. */
#include "../check.h"
#include "base/random.h"
#include "shannon/rules/game.h"
#include "shannon/rules/witness.h"

enum { VERTICES = 7, TUNNELS = 14 };

static void add_move(Graph *graph, Side side, uint32_t tunnel) {
    NameRoom rooms[2];
    graph_add_move(graph, side, graph_vertex_name(graph, graph->edges[tunnel].to, &rooms[0]),
                   graph_vertex_name(graph, graph->edges[tunnel].from, &rooms[1]), 1);
}

static bool joins(Edge edge, uint32_t first, uint32_t second) {
    return (edge.from == first && edge.to == second) || (edge.from == second && edge.to == first);
}

/* Each vertex is one digit. */
static void check_path(const Graph *graph, const char *path) {
    CHECK(path[0] == '0' && path[strlen(path) - 1] == '1');
    for (; path[1]; path += 2) {
        uint32_t tunnel = 0;
        while (!joins(graph->edges[tunnel], path[0] - '0', path[2] - '0') ||
               graph_state(graph, tunnel) != TUNNEL_REINFORCED)
            CHECK(++tunnel < TUNNELS);
    }
}

/* Once the cut is removed, each of its tunnels must run from the hole's component to the
 * garden's. */
static void check_cut(const Graph *graph, Span cut, UnionFind *parts) {
    bool listed[TUNNELS] = {0};
    union_find_reset(parts, VERTICES);
    for (size_t at = 0; at < cut.length; at += strlen("0 1, ")) {
        uint32_t tunnel = 0;
        while (listed[tunnel] ||
               !joins(graph->edges[tunnel], cut.text[at] - '0', cut.text[at + 2] - '0'))
            CHECK(++tunnel < TUNNELS);
        CHECK(graph_state(graph, tunnel) == TUNNEL_DESTROYED);
        listed[tunnel] = true;
    }
    for (uint32_t tunnel = 0; tunnel < TUNNELS; tunnel++)
        if (!listed[tunnel])
            union_find_join(parts, graph->edges[tunnel].from, graph->edges[tunnel].to);
    CHECK(union_find_root(parts, 0) != union_find_root(parts, 1));
    for (size_t at = 0; at < cut.length; at += strlen("0 1, "))
        CHECK(union_find_root(parts, cut.text[at] - '0') == union_find_root(parts, 0) &&
              union_find_root(parts, cut.text[at + 2] - '0') == union_find_root(parts, 1));
}

static void check_witness(ShannonPosition *position, Side winner) {
    Buffer witness = {0};
    witness_write(position, winner, &witness);
    if (winner == SIDE_WOODCHUCK)
        check_path(&position->graph, buffer_string(&witness));
    else
        check_cut(&position->graph, buffer_span(&witness), &position->sets);
    buffer_destroy(&witness);
}

static void check_record(ShannonPosition *position, Random *random) {
    Graph *graph = &position->graph;
    Buffer reason = {0};
    ShannonGame game;
    uint32_t order[TUNNELS], length = random_below(random, TUNNELS + 1);
    graph_count_vertices(graph, VERTICES, 0);
    for (uint32_t tunnel = 0; tunnel < TUNNELS; tunnel++) {
        uint32_t from = random_below(random, VERTICES);
        graph_add_edge(graph, from, random_below(random, VERTICES));
        order[tunnel] = tunnel;
    }
    random_shuffle(random, order, TUNNELS);
    shannon_game_init(&game, position);
    shannon_game_restart(&game, SIDE_GARDENER + random_below(random, 2));
    for (uint32_t move = 0; move < length; move++) {
        add_move(graph, shannon_game_side_of_move(&game, move), order[move]);
        if (game.winner == SIDE_NONE)
            shannon_game_play(&game, order[move]);
    }
    CHECK(position_play_record(position, &reason) == (game.played_count == length));
    CHECK(position->played_count == game.played_count);
    CHECK(position_winner(position) == game.winner);
    if (game.winner != SIDE_NONE)
        check_witness(position, game.winner);
    shannon_game_destroy(&game);
    buffer_destroy(&reason);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    Random random = random_from_seed(1);
    ShannonPosition position;
    position_init(&position);
    position.hole = 0, position.garden = 1;
    for (unsigned long left = strtoul(argv[1], NULL, 10); left > 0; left--) {
        graph_clear(&position.graph);
        check_record(&position, &random);
    }
    position_destroy(&position);
    return 0;
}
