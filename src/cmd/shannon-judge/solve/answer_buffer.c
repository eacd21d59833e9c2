#include "cmd/shannon-judge/solve/answer_buffer.h"

#include "base/memory.h"
#include "graph/losses.h"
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
    Span names[ANSWER_PIECES] = {buffer_span(&graph->name), span_of(""), span_of("")};
    if (!graph->spanning) {
        names[1] = graph_vertex_name(graph, terminals.from, &rooms[0]);
        names[2] = graph_vertex_name(graph, terminals.to, &rooms[1]);
    }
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
                       .turn = entry->position.turn,
                       .spanning = graph->spanning};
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

static bool passes_minimal(AnswerBuffer *buffer, const Entry *entry, Problem problem) {
    Selection selection = buffer->request.selection;
    return !selection.minimal ||
           selection_needs_every_tunnel(selection, problem, buffer->contraction,
                                        &entry->position.graph);
}

static void add_proof(AnswerBuffer *buffer, const Entry *entry, Problem problem) {
    Proof proof;
    size_t start = buffer->text.length;
    proof_init_for_problem(&proof, problem);
    add_result(buffer, entry, (Edge){entry->position.hole, entry->position.garden}, proof.result);
    if (selection_wants(buffer->request.selection, proof.result) &&
        passes_minimal(buffer, entry, problem))
        proof_write(&proof, &entry->position, &buffer->text);
    buffer->answers[buffer->count - 1].lengths[0] = buffer->text.length - start;
    proof_destroy(&proof);
}

/* Puts the position's terminals in its graph, unless a reader would find them anyway. False if the
 * format cannot hold what was solved. */
static bool keep_goal(ShannonPosition *position, GraphFormat format) {
    Graph *graph = &position->graph;
    bool guessed = false, holds_terminals = !(format->loses & LOSS_TERMINALS);
    if (position->hole == NO_VERTEX)
        return !graph->spanning || format == FORMAT_TUNNELS;
    if (!holds_terminals)
        graph->hole = graph->garden = NO_VERTEX;
    if (graph_default_hole(graph, &guessed) == position->hole &&
        graph_default_garden(graph, &guessed) == position->garden)
        return true;
    if (holds_terminals) {
        graph->hole = position->hole;
        graph->garden = position->garden;
    }
    return holds_terminals;
}

/* Writes the graph as it was read, but with the terminals that were used. Its own moves are listed
 * and not made, and those of --moves are left out. */
static const char *write_graph(AnswerBuffer *buffer, Entry *entry, Answer *answer) {
    bool is_line = entry->format == FORMAT_GRAPH6 || entry->format == FORMAT_SPARSE6;
    answer->format = !is_line ? graph_format_for_passing_on(entry->format)
                     : span_starts_with(entry->line, ":") ? FORMAT_SPARSE6
                                                          : FORMAT_GRAPH6;
    answer->loses_goal = !keep_goal(&entry->position, answer->format);
    if (is_line) {
        buffer_add(&buffer->text, entry->line);
        buffer_add_byte(&buffer->text, '\n');
        return NULL;
    }
    position_take_back(&entry->position, 0);
    entry->position.graph.move_count = entry->own_move_count;
    return graph_write(&entry->position.graph, answer->format, &buffer->text, NULL);
}

/* With --any-pair or --every-pair a graph has no one result, and the answer's is never read. */
static const char *add_if_selected(AnswerBuffer *buffer, Entry *entry, Problem problem) {
    Selection selection = buffer->request.selection;
    bool by_pairs = selection.pairs != PAIR_OF_TERMINALS;
    SolverResult result = by_pairs ? RESULT_FIRST : problem_result(problem);
    add_result(buffer, entry, (Edge){entry->position.hole, entry->position.garden}, result);
    bool wanted = by_pairs ? selection_wants_pairs(selection, problem.network, buffer->contraction)
                           : selection_wants(selection, result);
    if (!wanted || !passes_minimal(buffer, entry, problem))
        return NULL;
    size_t start = buffer->text.length;
    Answer *answer = &buffer->answers[buffer->count - 1];
    const char *refusal = write_graph(buffer, entry, answer);
    answer->lengths[0] = refusal ? 0 : buffer->text.length - start;
    return refusal;
}

const char *answer_buffer_add(AnswerBuffer *buffer, Entry *entry) {
    const ShannonPosition *position = &entry->position;
    Problem problem = problem_of_position(buffer->contraction, position);
    if (buffer->request.output == SOLVE_GRAPHS)
        return add_if_selected(buffer, entry, problem);
    if (buffer->request.output == SOLVE_PROOFS)
        add_proof(buffer, entry, problem);
    else if (buffer->request.all_pairs)
        add_pairs(buffer, entry, problem.network);
    else
        add_result(buffer, entry, (Edge){position->hole, position->garden},
                   problem_result(problem));
    return NULL;
}
