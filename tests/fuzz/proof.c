/* Reads proofs. Any that the verifier passes must also be what the solver finds. */
#include "../check.h"
#include "fuzz.h"
#include "shannon/solver/problem.h"
#include "shannon/verifier/claim.h"

static void check_against_solver(const Claim *claim) {
    ShannonPosition position;
    Graph *graph = &position.graph;
    Contraction contraction = {0};
    position_init(&position);
    graph_count_vertices(graph, claim->vertices.count, 0);
    for (uint32_t at = 0; at < claim->edge_count; at++) {
        graph_add_edge(graph, claim->edges[at].from, claim->edges[at].to);
        graph_set_state(graph, at, (TunnelState)claim->edges[at].state);
    }
    graph->spanning = claim->spanned_count > 0;
    position.hole = claim->hole;
    position.garden = claim->garden;
    SolverResult result = problem_result(problem_of_position(&contraction, &position));
    CHECK(strcmp(solver_result_names[result], claim_kind_names[claim->kind]) == 0);
    contraction_destroy(&contraction);
    position_destroy(&position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    Claim claim = {0};
    Buffer reason = {0};
    reader_from_memory(&reader, (Span){(const char *)data, size}, "fuzz");
    while (claim_read(&claim, &reader))
        if (claim_check(&claim, &reason) == 0)
            check_against_solver(&claim);
    buffer_destroy(&reason);
    claim_destroy(&claim);
    reader_destroy(&reader);
    return 0;
}
