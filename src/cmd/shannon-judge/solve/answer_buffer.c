#include "cmd/shannon-judge/solve/answer_buffer.h"

#include "base/memory.h"
#include "graph/writer.h"
#include "shannon/format/proof.h"
#include "shannon/solver/all_pairs.h"

enum { FLUSH_BYTES = 1 << 22 };

void answer_buffer_destroy(AnswerBuffer *buffer) {
    free(buffer->answers);
    buffer_destroy(&buffer->text);
}

void answer_buffer_clear(AnswerBuffer *buffer) {
    buffer->count = buffer->text.length = 0;
    memset(buffer->totals, 0, sizeof buffer->totals);
}

static void add_names(AnswerBuffer *buffer, Answer *answer, const Graph *graph, Edge terminals) {
    NameRoom rooms[2];
    Span names[ANSWER_PIECES] = {buffer_span(&graph->name),
                                 graph_vertex_name(graph, terminals.from, &rooms[0]),
                                 graph_vertex_name(graph, terminals.to, &rooms[1])};
    for (int at = 0; at < ANSWER_PIECES; at++) {
        buffer_add(&buffer->text, names[at]);
        answer->lengths[at] = names[at].length;
    }
}

static void add_answer(AnswerBuffer *buffer, const Entry *entry, Edge terminals,
                       SolverResult result) {
    const Graph *graph = &entry->position.graph;
    if (buffer->count == buffer->capacity)
        buffer->answers =
            memory_grow(buffer->answers, &buffer->capacity, buffer->count + 1, sizeof(Answer));
    Answer *answer = &buffer->answers[buffer->count++];
    *answer = (Answer){.number = entry->number,
                       .line = entry->place.line,
                       .vertex_count = graph->vertex_count,
                       .edge_count = graph->edge_count,
                       .result = result,
                       .turn = entry->position.turn};
    if (buffer->request.output == SOLVE_ROWS)
        add_names(buffer, answer, graph, terminals);
}

static inline void add_result(AnswerBuffer *buffer, const Entry *entry, Edge terminals,
                              SolverResult result) {
    buffer->totals[result]++;
    if (buffer->request.output != SOLVE_TOTALS || buffer->request.expecting)
        add_answer(buffer, entry, terminals, result);
}

static void add_pairs(AnswerBuffer *buffer, const Entry *entry, Network network) {
    AllPairs pairs;
    all_pairs_init(&pairs, network);
    for (uint32_t hole = 0; hole + 1 < network.vertex_count; hole++) {
        all_pairs_set_hole(&pairs, contraction_vertex(buffer->contraction, hole));
        for (uint32_t garden = hole + 1; garden < network.vertex_count; garden++) {
            SolverResult result =
                all_pairs_result(&pairs, contraction_vertex(buffer->contraction, garden));
            add_result(buffer, entry, (Edge){hole, garden}, result);
            if (buffer->count * sizeof(Answer) + buffer->text.length > FLUSH_BYTES)
                buffer->flush(buffer->context);
        }
    }
    all_pairs_destroy(&pairs);
}

static bool is_selected(const AnswerBuffer *buffer, SolverResult result) {
    return buffer->request.selected < 0 || buffer->request.selected == (int)result;
}

static SolverResult write_proof(AnswerBuffer *buffer, const Entry *entry, Network network,
                                Edge terminals) {
    Proof proof;
    proof_init(&proof, network, terminals.from, terminals.to);
    if (is_selected(buffer, proof.result))
        proof_write(&proof, &entry->position, &buffer->text);
    proof_destroy(&proof);
    return proof.result;
}

/* Writes the graph as it was read: its own moves are listed and not made, and those of --moves are
 * left out. */
static const char *write_graph(AnswerBuffer *buffer, Entry *entry, GraphFormat *format) {
    if (entry->format == FORMAT_GRAPH6 || entry->format == FORMAT_SPARSE6) {
        *format = FORMAT_GRAPH6; /* the two may share a stream */
        buffer_add(&buffer->text, entry->line);
        buffer_add_byte(&buffer->text, '\n');
        return NULL;
    }
    *format = graph_format_for_passing_on(entry->format);
    position_take_back(&entry->position, 0);
    entry->position.graph.move_count = entry->own_move_count;
    return graph_write(&entry->position.graph, *format, &buffer->text, NULL);
}

const char *answer_buffer_add(AnswerBuffer *buffer, Entry *entry) {
    Network network = contraction_network(buffer->contraction, &entry->position.graph);
    if (buffer->request.all_pairs) {
        add_pairs(buffer, entry, network);
        return NULL;
    }
    SolveOutput output = buffer->request.output;
    size_t start = buffer->text.length;
    Edge named = {entry->position.hole, entry->position.garden};
    Edge terminals = {contraction_vertex(buffer->contraction, named.from),
                      contraction_vertex(buffer->contraction, named.to)};
    SolverResult result = output == SOLVE_PROOFS
                              ? write_proof(buffer, entry, network, terminals)
                              : solver_result(network, terminals.from, terminals.to);
    add_result(buffer, entry, named, result);
    if (output == SOLVE_ROWS || output == SOLVE_TOTALS || !is_selected(buffer, result))
        return NULL;
    Answer *answer = &buffer->answers[buffer->count - 1];
    const char *refusal =
        output == SOLVE_GRAPHS ? write_graph(buffer, entry, &answer->format) : NULL;
    answer->lengths[0] = refusal ? 0 : buffer->text.length - start;
    return refusal;
}
