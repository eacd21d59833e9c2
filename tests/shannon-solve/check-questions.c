/* Checks winning moves, game lengths and the spanning game against the whole game tree.
 *
 *     check-questions every        the graphs on standard input: each pair, and the spanning game
 *     check-questions small COUNT  seeded multigraphs with loops and taken tunnels
 *     check-questions large COUNT  seeded spanning games too large to search, against their proofs
 *     check-questions minimal RESULTS ends|any|every|spanning
 *
 * The first three print how often they met each result. The last copies those graph6 lines of
 * standard input that `solve --select --minimal` should, where RESULTS has bit r set for each
 * wanted SolverResult r. */
#include "cli/input.h"
#include "game-tree.h"
#include "graph/loader.h"
#include "shannon/format/proof.h"
#include "shannon/strategies/game_length.h"
#include "shannon/strategies/perfect.h"
#include "shannon/verifier/claim.h"

static unsigned tallies[RESULT_COUNT];

typedef struct {
    GameTree *tree;
    uint32_t held, open;
    bool his_turn;
} TreeRoot;

static int score_after(TreeRoot root, uint32_t tunnel) {
    uint32_t move = 1U << tunnel;
    CHECK(root.open & move);
    return score_one_move_earlier(game_tree_score(root.tree, root.held | (root.his_turn ? move : 0),
                                                  root.open ^ move, !root.his_turn));
}

static Side winner_of(int score) {
    return score > 0 ? SIDE_WOODCHUCK : SIDE_GARDENER;
}

static uint32_t length_of(int score) {
    return (uint32_t)(GAME_BEST_SCORE - abs(score));
}

static void check_moves(ShannonPlayer *perfect, TreeRoot root, int score) {
    ShannonGame *game = perfect->game;
    GameLength length;
    bool winning[GAME_MOST_EDGES];
    uint32_t best = shannon_player_choose(perfect);
    CHECK(winner_of(score_after(root, best)) == winner_of(score));
    CHECK(game_length_init(&length, game, winner_of(score)));
    CHECK(game_length_of_best_move(&length, &best) == length_of(score));
    CHECK(score_after(root, best) == score);
    CHECK(analysis_find_winning_moves(game->start, game->turn, winning) == winner_of(score));
    for (uint32_t tunnel = 0; tunnel < game->graph->edge_count; tunnel++) {
        CHECK(winning[tunnel] ==
              (root.open >> tunnel & 1 && winner_of(score_after(root, tunnel)) == game->turn));
        CHECK(!winning[tunnel] ||
              game_length_after(&length, tunnel) == length_of(score_after(root, tunnel)));
    }
    game_length_destroy(&length);
}

static void check_turn(ShannonPosition *position, TreeRoot root) {
    ShannonGame game;
    ShannonPlayer perfect;
    int score = game_tree_score(root.tree, root.held, root.open, root.his_turn);
    shannon_game_init(&game, position);
    shannon_game_restart(&game, root.his_turn ? SIDE_WOODCHUCK : SIDE_GARDENER);
    shannon_player_init(&perfect, &shannon_strategy_perfect, &game, 0);
    CHECK(game.winner == (length_of(score) ? SIDE_NONE : winner_of(score)));
    CHECK(game.winner == position_winner(position));
    if (game.winner == SIDE_NONE)
        check_moves(&perfect, root, score);
    while (game.winner == SIDE_NONE) {
        CHECK(perfect_winner(&perfect) == winner_of(score));
        shannon_game_play(&game, shannon_player_choose(&perfect));
    }
    CHECK(game.winner == winner_of(score));
    shannon_player_destroy(&perfect);
    shannon_game_destroy(&game);
}

static bool is_accepted(const Proof *proof, const ShannonPosition *position) {
    Buffer text = {0}, reason = {0};
    Claim claim = {0};
    Reader reader;
    proof_write(proof, position, &text);
    reader_from_memory(&reader, buffer_span(&text), "proof");
    bool holds = claim_read(&claim, &reader) && claim_check(&claim, &reason) == 0;
    claim_destroy(&claim);
    reader_destroy(&reader);
    buffer_destroy(&reason);
    buffer_destroy(&text);
    return holds;
}

/* However its marks are changed, a proof must not pass for another result. */
static void check_forgeries(Proof *proof, const ShannonPosition *position, Random *random) {
    SolverResult truth = proof->result;
    uint32_t count = position->graph.edge_count;
    for (int changes = 0; changes < 8 && count; changes++) {
        proof->result = (SolverResult)((truth + 1 + random_below(random, 2)) % RESULT_COUNT);
        CHECK(!is_accepted(proof, position));
        proof->marks[random_below(random, count)] =
            (Marks){(uint8_t)random_below(random, MARK_FIRST + 1),
                    (uint8_t)(COLOUR_NONE + random_below(random, 3))};
    }
}

static SolverResult proved_result(const ShannonPosition *position, Random *random) {
    Contraction contraction = {0};
    Problem problem = problem_of_position(&contraction, position);
    SolverResult result = problem_result(problem);
    if (position->graph.spanning) {
        Proof proof;
        proof_init_for_problem(&proof, problem);
        CHECK(proof.result == result && is_accepted(&proof, position));
        check_forgeries(&proof, position, random);
        proof_destroy(&proof);
    }
    contraction_destroy(&contraction);
    tallies[result]++;
    return result;
}

static void check_position(ShannonPosition *position, Random *random) {
    TreeRoot root;
    CHECK(proved_result(position, random) == game_tree_result(position));
    root.tree = game_tree_of(position, &root.held, &root.open);
    for (int turn = 0; turn < 2; turn++) {
        root.his_turn = turn;
        check_turn(position, root);
    }
}

/* NO_VERTEX for both gives the spanning game. */
static ShannonPosition *with_terminals(ShannonPosition *position, uint32_t hole, uint32_t garden) {
    position->hole = hole;
    position->garden = garden;
    position->graph.spanning = hole == NO_VERTEX;
    return position;
}

static void check_graph(ShannonPosition *position) {
    Random random = random_from_seed(position->graph.edge_count);
    for (uint32_t garden = 1; garden < position->graph.vertex_count; garden++)
        for (uint32_t hole = 0; hole < garden; hole++)
            check_position(with_terminals(position, hole, garden), &random);
    check_position(with_terminals(position, NO_VERTEX, NO_VERTEX), &random);
}

static bool is_selected(ShannonPosition *position, unsigned results, const char *rule) {
    uint32_t count = position->graph.vertex_count;
    unsigned met = 0;
    if (strcmp(rule, "spanning") == 0)
        return results >> game_tree_result(with_terminals(position, NO_VERTEX, NO_VERTEX)) & 1;
    if (strcmp(rule, "ends") == 0)
        return results >> game_tree_result(with_terminals(position, 0, count - 1)) & 1;
    for (uint32_t garden = 1; garden < count; garden++)
        for (uint32_t hole = 0; hole < garden; hole++)
            met |= 1U << game_tree_result(with_terminals(position, hole, garden));
    return strcmp(rule, "any") == 0 ? met & results : !(met & ~results);
}

static bool is_minimal(ShannonPosition *position, unsigned results, const char *rule) {
    bool minimal = is_selected(position, results, rule);
    for (uint32_t edge = 0; minimal && edge < position->graph.edge_count; edge++) {
        graph_set_state(&position->graph, edge, TUNNEL_DESTROYED);
        minimal = !is_selected(position, results, rule);
        graph_set_state(&position->graph, edge, TUNNEL_OPEN);
    }
    return minimal;
}

static void check_stream(ShannonPosition *position, char **minimal) {
    Reader reader;
    GraphLoader loader;
    input_open(&reader, "-");
    graph_loader_init(&loader, &reader, (LoadOptions){.format = FORMAT_GRAPH6});
    while (graph_load(&loader, &position->graph))
        if (!minimal)
            check_graph(position);
        else if (is_minimal(position, (unsigned)strtoul(minimal[0], NULL, 10), minimal[1]))
            printf("%.*s\n", SPAN_SHOWN(loader.line));
    graph_loader_destroy(&loader);
    CHECK(input_close(&reader) == STATUS_DONE);
}

/* The edges start as two random spanning trees, so that all results are common. Then a few are
 * moved, added or taken. */
static void draw_graph(Graph *graph, Random *random, uint32_t vertices) {
    graph_clear(graph);
    graph_count_vertices(graph, vertices, 0);
    for (uint32_t edge = 2; edge < 2 * vertices; edge++)
        graph_add_edge(graph, edge / 2, random_below(random, edge / 2));
    graph_add_edge(graph, random_below(random, vertices), random_below(random, vertices));
    for (uint32_t changes = random_below(random, 6); changes > 0; changes--) {
        uint32_t edge = random_below(random, graph->edge_count);
        graph->edges[edge].from = random_below(random, vertices);
        graph_set_state(graph, edge, (TunnelState)random_below(random, 3));
    }
}

static void check_seed(ShannonPosition *position, uint64_t seed, bool is_large) {
    Random random = random_from_seed(seed);
    uint32_t vertices = is_large ? 7 + random_below(&random, 120) : 1 + random_below(&random, 5);
    draw_graph(&position->graph, &random, vertices);
    if (is_large)
        proved_result(with_terminals(position, NO_VERTEX, NO_VERTEX), &random);
    else if (seed % 2 || vertices == 1)
        check_position(with_terminals(position, NO_VERTEX, NO_VERTEX), &random);
    else
        check_position(with_terminals(position, 0, vertices - 1), &random);
}

int main(int argc, char **argv) {
    ShannonPosition position;
    position_init(&position);
    if (argc != 3)
        check_stream(&position, argc == 4 ? argv + 2 : NULL);
    for (uint64_t seed = 0; argc == 3 && seed < strtoul(argv[2], NULL, 10); seed++)
        check_seed(&position, seed, strcmp(argv[1], "large") == 0);
    if (argc != 4)
        printf("%u %u %u\n", tallies[0], tallies[1], tallies[2]);
    position_destroy(&position);
    return 0;
}
