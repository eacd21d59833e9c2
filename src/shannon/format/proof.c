/* The proof is read from the solver's two forests. First the terminals gather all the free slots
 * that they can. The vertices that they then reach along the arcs are called the core, and no
 * vertex of the core but a terminal is the root of a tree.
 *
 * In a colour where both terminals are roots, they lie in different trees, as the gardener's proof
 * needs. In a colour where only one is a root, a single tree spans the core, as the woodchuck's
 * proof needs. When whoever starts wins, there is one colour of each kind, and an opening move
 * repairs the colour that does not suit the mover. */
#include "shannon/format/proof.h"

#include "base/memory.h"
#include "graph/writer.h"
#include "shannon/solver/packing/quotient.h"
#include "text/words.h"

static Link in_quotient(const Quotient *quotient, uint32_t link) {
    Link ends = quotient->whole.links[link];
    return (Link){quotient->vertex_of[ends.from], quotient->vertex_of[ends.to]};
}

static bool *find_core(const Orientation *orientation, uint32_t hole) {
    bool *in_core = memory_allocate(orientation->count, sizeof *in_core);
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        in_core[vertex] = vertex == hole || orientation->nodes[vertex].label != NOTHING;
    return in_core;
}

static void mark_colours(Proof *proof, const Quotient *quotient, const bool *in_core) {
    for (uint32_t link = 0; link < quotient->whole.link_count; link++) {
        Link ends = in_quotient(quotient, link);
        bool woodchuck = proof->result != RESULT_GARDENER && in_core[ends.from] && in_core[ends.to];
        bool gardener = proof->result != RESULT_WOODCHUCK && ends.from != ends.to;
        proof->marks[link] = (Marks){woodchuck ? quotient->colour[link] : COLOUR_NONE,
                                     gardener ? quotient->colour[link] : COLOUR_NONE};
    }
}

/* The woodchuck opens with any link of the spanning colour that joins the other colour's two
 * trees. */
static void mark_woodchuck_move(Proof *proof, Network network, uint8_t spanning) {
    UnionFind trees = {0};
    union_find_reset(&trees, network.vertex_count);
    for (uint32_t link = 0; link < network.link_count; link++)
        if (proof->marks[link].woodchuck == !spanning)
            union_find_join(&trees, network.links[link].from, network.links[link].to);
    for (uint32_t link = 0; link < network.link_count; link++)
        if (proof->marks[link].woodchuck == spanning &&
            union_find_join(&trees, network.links[link].from, network.links[link].to))
            proof->marks[link].woodchuck = MARK_FIRST;
    union_find_destroy(&trees);
}

/* Marks both opening moves. The two terminals hold just one arc, which begins the path from one to
 * the other in the spanning colour. The gardener opens by destroying its link. */
static void mark_moves(Proof *proof, const Quotient *quotient, uint32_t hole, uint32_t garden) {
    const Node *nodes = quotient->orientation.nodes;
    uint32_t start = node_free_slots(&nodes[hole]) == 1 ? hole : garden;
    uint8_t spanning = nodes[start].out[COLOUR_RED] == NOTHING ? COLOUR_BLUE : COLOUR_RED;
    Link arc = edge_ascending((Link){start, nodes[start].out[spanning]});
    for (uint32_t link = 0; link < quotient->whole.link_count; link++) {
        Link ends = edge_ascending(in_quotient(quotient, link));
        if (ends.from == arc.from && ends.to == arc.to && quotient->colour[link] == spanning)
            proof->marks[link].gardener = MARK_FIRST;
    }
    mark_woodchuck_move(proof, quotient->whole, spanning);
}

void proof_init(Proof *proof, Network network, uint32_t hole, uint32_t garden) {
    Quotient quotient;
    quotient_init(&quotient, network, NULL);
    hole = quotient.vertex_of[hole];
    garden = quotient.vertex_of[garden];
    proof->result = (SolverResult)(orientation_gather(&quotient.orientation, hole, garden) - 2);
    proof->marks = memory_allocate(network.link_count, sizeof *proof->marks);
    bool *in_core = find_core(&quotient.orientation, hole);
    quotient_colour(&quotient);
    mark_colours(proof, &quotient, in_core);
    if (proof->result == RESULT_FIRST)
        mark_moves(proof, &quotient, hole, garden);
    free(in_core);
    quotient_destroy(&quotient);
}

/* The woodchuck's trees are the two forests, and the gardener marks the links between components.
 */
static void init_spanning(Proof *proof, Network network, uint32_t live_count) {
    SolverForests forests;
    uint32_t sizes[COLOUR_NONE + 1] = {0}, last_cut = 0;
    solver_forests_init(&forests, network);
    for (uint32_t link = 0; link < network.link_count; link++)
        sizes[forests.colour[link]]++;
    proof->result =
        spanning_result_of_shortfall(2 * (live_count - 1) - sizes[COLOUR_RED] - sizes[COLOUR_BLUE]);
    proof->marks = memory_allocate(network.link_count, sizeof *proof->marks);
    for (uint32_t link = 0; link < network.link_count; link++) {
        bool is_cut = forests.component[network.links[link].from] !=
                      forests.component[network.links[link].to];
        last_cut = is_cut ? link : last_cut;
        proof->marks[link] =
            (Marks){proof->result == RESULT_GARDENER ? COLOUR_NONE : forests.colour[link],
                    is_cut ? MARK_CUT : COLOUR_NONE};
    }
    if (proof->result == RESULT_FIRST) {
        proof->marks[last_cut].gardener = MARK_FIRST;
        mark_woodchuck_move(proof, network,
                            sizes[COLOUR_RED] > sizes[COLOUR_BLUE] ? COLOUR_RED : COLOUR_BLUE);
    }
    solver_forests_destroy(&forests);
}

void proof_init_for_problem(Proof *proof, Problem problem) {
    if (problem_is_spanning(problem))
        init_spanning(proof, problem.network, problem.live_count);
    else
        proof_init(proof, problem.network, problem.hole, problem.garden);
}

void proof_destroy(Proof *proof) {
    free(proof->marks);
}

static void write_vertex(const Graph *graph, const char *before, uint32_t vertex, Buffer *out) {
    buffer_add_string(out, before);
    graph_write_vertex(graph, vertex, out);
}

static void write_isolated(const Graph *graph, Buffer *out) {
    bool *mentioned = memory_allocate(graph->vertex_count, sizeof *mentioned);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        mentioned[graph->edges[edge].from] = mentioned[graph->edges[edge].to] = true;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        if (!mentioned[vertex])
            write_vertex(graph, "\nvertex ", vertex, out);
    free(mentioned);
}

static void write_edge(const Graph *graph, uint32_t edge, Marks marks, Buffer *out) {
    static const char *const woodchuck[] = {" woodchuck=red", " woodchuck=blue", "",
                                            " woodchuck=first"};
    static const char *const gardener[] = {" gardener=red", " gardener=blue", "", " gardener=first",
                                           " gardener=cut"};
    write_vertex(graph, "\nedge ", graph->edges[edge].from, out);
    write_vertex(graph, " ", graph->edges[edge].to, out);
    if (graph_state(graph, edge) != TUNNEL_OPEN)
        buffer_format(out, " %s", tunnel_state_names[graph_state(graph, edge)]);
    buffer_add_string(out, woodchuck[marks.woodchuck]);
    buffer_add_string(out, gardener[marks.gardener]);
}

void proof_write(const Proof *proof, const ShannonPosition *position, Buffer *out) {
    const Graph *graph = &position->graph;
    buffer_format(out, "proof %d\nresult %s\ntunnels", graph->spanning ? 2 : 1,
                  solver_result_names[proof->result]);
    if (graph->name.length) {
        buffer_add_byte(out, ' ');
        words_quote(out, buffer_span(&graph->name));
    }
    if (graph->spanning) {
        buffer_format(out, "\nspanning %u", (unsigned)graph->vertex_count);
    } else {
        write_vertex(graph, "\nhole ", position->hole, out);
        write_vertex(graph, "\ngarden ", position->garden, out);
    }
    write_isolated(graph, out);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        write_edge(graph, edge, proof->marks[edge], out);
    if (position->turn != SIDE_NONE)
        buffer_format(out, "\nturn %s", side_name(position->turn));
    buffer_format(out, "\nend %u\n", (unsigned)graph->edge_count);
}
