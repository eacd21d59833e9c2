/* Checks that all the solvers agree, and that the verifier accepts only true results.
 *
 *     check-solver every         the graphs on standard input, each pair against the game tree
 *     check-solver small COUNT   seeded positions, against the game tree
 *     check-solver large COUNT   seeded positions too large to search, against their proofs
 *     check-solver routes COUNT  seeded tidy and shuffled positions, against their proofs
 *     check-solver forged COUNT  seeded proofs, tampered with: none that is false may pass
 *
 * Each prints how often it met each result, how often each route was taken, or how many forgeries
 * passed and failed. */
#include "cli/input.h"
#include "game-tree.h"
#include "graph/loader.h"
#include "shannon/format/proof.h"
#include "shannon/solver/all_pairs.h"
#include "shannon/solver/contraction.h"
#include "shannon/solver/packing/bitmask_pebble_game.h"
#include "shannon/solver/packing/pebble_game.h"
#include "shannon/verifier/claim.h"

static unsigned tallies[RESULT_COUNT];

typedef struct {
    ShannonPosition position;
    Contraction contraction;
    Network network;
    uint32_t hole, garden; /* in the network */
} Case;

static void contract(Case *test) {
    test->network = contraction_network(&test->contraction, &test->position.graph);
    test->hole = contraction_vertex(&test->contraction, test->position.hole);
    test->garden = contraction_vertex(&test->contraction, test->position.garden);
}

/* Each colour must span every component and form a forest between the components. That proves that
 * no larger set of links splits into two forests. */
static void check_colour(Network network, const SolverForests *forests, uint8_t colour) {
    UnionFind sets = {0};
    union_find_reset(&sets, network.vertex_count);
    for (int crossing = 0; crossing < 2; crossing++) {
        for (uint32_t at = 0; at < network.link_count; at++) {
            Link link = network.links[at];
            if ((forests->component[link.from] != forests->component[link.to]) != crossing)
                continue;
            CHECK(!crossing || forests->colour[at] != COLOUR_NONE);
            CHECK(forests->colour[at] != colour || union_find_join(&sets, link.from, link.to));
        }
        for (uint32_t vertex = 0; vertex < network.vertex_count; vertex++)
            CHECK(union_find_root(&sets, vertex) ==
                  union_find_root(&sets, forests->component[vertex]));
    }
    union_find_destroy(&sets);
}

static void check_forests(const Case *test, SolverResult result) {
    SolverForests forests;
    solver_forests_init(&forests, test->network);
    check_colour(test->network, &forests, COLOUR_RED);
    check_colour(test->network, &forests, COLOUR_BLUE);
    CHECK((forests.component[test->hole] == forests.component[test->garden]) ==
          (result == RESULT_WOODCHUCK));
    solver_forests_destroy(&forests);
}

static bool verifies(const Proof *proof, const ShannonPosition *position) {
    Buffer text = {0}, reason = {0};
    Claim claim = {0};
    Reader reader;
    proof_write(proof, position, &text);
    reader_from_memory(&reader, buffer_span(&text), "proof");
    CHECK(claim_read(&claim, &reader));
    bool holds = claim_check(&claim, &reason) == 0;
    reader_destroy(&reader);
    claim_destroy(&claim);
    buffer_destroy(&text);
    buffer_destroy(&reason);
    return holds;
}

/* Checks that every way of solving agrees. Padding with isolated vertices makes the general solver
 * run on a small network too. */
static SolverResult agreed_result(Case *test) {
    Proof proof;
    AllPairs pairs;
    contract(test);
    Network padded = test->network;
    padded.vertex_count += BITMASK_MOST_VERTICES;
    SolverResult result = solver_result(test->network, test->hole, test->garden);
    CHECK(solver_result(padded, test->hole, test->garden) == result);
    proof_init(&proof, test->network, test->hole, test->garden);
    CHECK(proof.result == result && verifies(&proof, &test->position));
    proof_destroy(&proof);
    all_pairs_init(&pairs, test->network);
    all_pairs_set_hole(&pairs, test->garden);
    CHECK(all_pairs_result(&pairs, test->hole) == result);
    all_pairs_set_hole(&pairs, test->hole);
    CHECK(all_pairs_result(&pairs, test->garden) == result);
    all_pairs_destroy(&pairs);
    check_forests(test, result);
    return result;
}

static SolverResult tallied_result(Case *test) {
    SolverResult result = agreed_result(test);
    tallies[result]++;
    return result;
}

static void check_every(Case *test) {
    ShannonPosition *position = &test->position;
    Reader reader;
    GraphLoader loader;
    input_open(&reader, "-");
    graph_loader_init(&loader, &reader, (LoadOptions){.format = FORMAT_GRAPH6});
    while (graph_load(&loader, &position->graph))
        for (position->garden = 1; position->garden < position->graph.vertex_count;
             position->garden++)
            for (position->hole = 0; position->hole < position->garden; position->hole++)
                CHECK(tallied_result(test) == game_tree_result(position));
    graph_loader_destroy(&loader);
    CHECK(input_close(&reader) == STATUS_DONE);
}

/* An edge joins vertices whose numbers are under `reach` apart, so a low value gives many small
 * rigid sets. */
static void draw_position(ShannonPosition *position, Random *random, uint32_t vertices,
                          uint32_t edges, uint32_t reach) {
    uint32_t rarity = random_below(random, 2) ? 12 : 1U << 30;
    graph_clear(&position->graph);
    graph_count_vertices(&position->graph, vertices, 0);
    for (uint32_t edge = 0; edge < edges; edge++) {
        uint32_t from = random_below(random, vertices), state = random_below(random, rarity);
        graph_add_edge(&position->graph, from, (from + random_below(random, reach)) % vertices);
        graph_set_state(&position->graph, edge, state < 3 ? (TunnelState)state : TUNNEL_OPEN);
    }
    position->hole = random_below(random, vertices);
    position->garden = (position->hole + 1 + random_below(random, vertices - 1)) % vertices;
}

static void draw_small(ShannonPosition *position, Random *random) {
    uint32_t vertices = 2 + random_below(random, 6);
    draw_position(position, random, vertices, random_below(random, 12), vertices);
}

static void check_small(Case *test, Random *random) {
    draw_small(&test->position, random);
    CHECK(tallied_result(test) == game_tree_result(&test->position));
}

/* The quotient must be able to go on from wherever a pebble game stops. */
static void check_stopped_game(const Case *test, uint32_t played, SolverResult result) {
    PebbleGame game;
    Quotient quotient;
    pebble_game_init(&game, (Network){test->network.vertex_count, played, test->network.links});
    game.network = test->network;
    quotient_init_from_game(&quotient, &game, NULL);
    uint32_t hole = quotient.vertex_of[test->hole], garden = quotient.vertex_of[test->garden];
    CHECK(orientation_gather(&quotient.orientation, hole, garden) == 2 + result);
    quotient_destroy(&quotient);
}

static void check_large(Case *test, Random *random) {
    uint32_t vertices = 8 + random_below(random, random_below(random, 4) ? 70 : 1500);
    uint32_t edges = vertices * (160 + random_below(random, 100)) / 100;
    uint32_t reach = random_below(random, 2) ? vertices : 3 + random_below(random, 30);
    draw_position(&test->position, random, vertices, edges, reach);
    SolverResult result = tallied_result(test);
    check_stopped_game(test, random_below(random, edges), result);
}

/* A lattice in three dimensions, vertex by vertex, whose density rises and falls in waves. */
static void draw_tidy(Graph *graph, Random *random) {
    uint32_t count = graph->vertex_count, width = 5 + random_below(random, 25);
    uint32_t steps[] = {1, width, width * width}, wave = count / (1 + random_below(random, 4));
    uint32_t swing = random_below(random, 30), phase = random_below(random, wave);
    for (uint32_t from = 0; from < count; from++)
        for (size_t at = 0; at < COUNT_OF(steps) && from + steps[at] < count; at++)
            if (random_below(random, 100) < 68 - swing / 2 + swing * ((from + phase) % wave) / wave)
                graph_add_edge(graph, from, from + steps[at]);
}

/* Counts the networks that the pebble game finishes, stalls on, and does not try. */
static void check_routes(Case *test, Random *random) {
    bool tidy = random_below(random, 2);
    uint32_t vertices = tidy ? 20000 : 5000, reach = 4 << random_below(random, 11);
    draw_position(&test->position, random, vertices, tidy ? 0 : vertices * 2, reach);
    if (tidy)
        draw_tidy(&test->position.graph, random);
    agreed_result(test);
    PebbleGame game;
    pebble_game_init(&game, test->network);
    tallies[pebble_game_suits(test->network) ? game.unplayed > 0 : 2]++;
    pebble_game_destroy(&game);
}

static void forge(Proof *proof, Graph *graph, Random *random) {
    uint32_t kind = random_below(random, 6), edge = random_below(random, graph->edge_count + 1);
    uint8_t mark = (uint8_t)random_below(random, MARK_FIRST + 1);
    if (kind == 0 || edge == graph->edge_count)
        proof->result = (SolverResult)random_below(random, RESULT_COUNT);
    else if (kind <= 2)
        *(kind == 1 ? &proof->marks[edge].woodchuck : &proof->marks[edge].gardener) = mark;
    else if (kind == 3)
        graph_set_state(graph, edge, (TunnelState)random_below(random, 3));
    else if (kind == 4)
        graph->edges[edge].to = random_below(random, graph->vertex_count);
    else
        graph->edge_count--;
}

static void check_forged(Case *test, Random *random) {
    Proof proof;
    draw_small(&test->position, random);
    contract(test);
    proof_init(&proof, test->network, test->hole, test->garden);
    for (int changes = 0; changes < 4; changes++) {
        forge(&proof, &test->position.graph, random);
        bool passes = verifies(&proof, &test->position);
        CHECK(!passes || proof.result == game_tree_result(&test->position));
        tallies[!passes]++;
    }
    proof_destroy(&proof);
}

int main(int argc, char **argv) {
    static const char *const modes[] = {"small", "large", "routes", "forged", NULL};
    static void (*const checks[])(Case *, Random *) = {check_small, check_large, check_routes,
                                                       check_forged};
    int mode = argc == 3 ? span_find_keyword(span_of(argv[1]), modes) : -1;
    Case test = {0};
    position_init(&test.position);
    if (mode < 0)
        check_every(&test);
    for (uint64_t seed = 0; mode >= 0 && seed < strtoul(argv[2], NULL, 10); seed++) {
        Random random = random_from_seed(seed);
        checks[mode](&test, &random);
    }
    printf("%u %u %u\n", tallies[0], tallies[1], tallies[2]);
    position_destroy(&test.position);
    contraction_destroy(&test.contraction);
    return 0;
}
