#include "cmd/shannon-judge/solve/answer_buffer.h"

#include "base/memory.h"
#include "graph/writer.h"
#include "shannon/format/proof.h"
#include "shannon/solver/all_pairs.h"

enum { SPILL_BYTES = 1 << 22 };

void sheet_destroy(Sheet *sheet) {
    free(sheet->answers);
    buffer_destroy(&sheet->text);
}

void sheet_clear(Sheet *sheet) {
    sheet->count = sheet->text.length = 0;
    memset(sheet->totals, 0, sizeof sheet->totals);
}

static void add_names(Sheet *sheet, Answer *answer, const Graph *graph, Edge terminals) {
    NameRoom rooms[2];
    Span names[ANSWER_PIECES] = {buffer_span(&graph->name),
                                 graph_vertex_name(graph, terminals.from, &rooms[0]),
                                 graph_vertex_name(graph, terminals.to, &rooms[1])};
    for (int at = 0; at < ANSWER_PIECES; at++) {
        buffer_add(&sheet->text, names[at]);
        answer->lengths[at] = names[at].length;
    }
}

static void add_answer(Sheet *sheet, const Entry *entry, Edge terminals, Result result) {
    const Graph *graph = &entry->position.graph;
    if (sheet->count == sheet->capacity)
        sheet->answers =
            memory_grow(sheet->answers, &sheet->capacity, sheet->count + 1, sizeof(Answer));
    Answer *answer = &sheet->answers[sheet->count++];
    *answer = (Answer){.number = entry->number,
                       .line = entry->place.line,
                       .vertex_count = graph->vertex_count,
                       .edge_count = graph->edge_count,
                       .result = result,
                       .turn = entry->position.turn};
    if (sheet->question.product == PRODUCT_ROWS)
        add_names(sheet, answer, graph, terminals);
}

static inline void add_result(Sheet *sheet, const Entry *entry, Edge terminals, Result result) {
    sheet->totals[result]++;
    if (sheet->question.product != PRODUCT_TOTALS || sheet->question.expecting)
        add_answer(sheet, entry, terminals, result);
}

static void add_pairs(Sheet *sheet, const Entry *entry, Network network) {
    Pairs pairs;
    pairs_init(&pairs, network);
    for (uint32_t hole = 0; hole + 1 < network.vertex_count; hole++) {
        pairs_set_hole(&pairs, contraction_vertex(sheet->contraction, hole));
        for (uint32_t garden = hole + 1; garden < network.vertex_count; garden++) {
            Result result = pairs_result(&pairs, contraction_vertex(sheet->contraction, garden));
            add_result(sheet, entry, (Edge){hole, garden}, result);
            if (sheet->count * sizeof(Answer) + sheet->text.length > SPILL_BYTES)
                sheet->spill(sheet->context);
        }
    }
    pairs_destroy(&pairs);
}

static bool is_selected(const Sheet *sheet, Result result) {
    return sheet->question.selected < 0 || sheet->question.selected == (int)result;
}

static Result write_proof(Sheet *sheet, const Entry *entry, Network network, Edge terminals) {
    Proof proof;
    proof_init(&proof, network, terminals.from, terminals.to);
    if (is_selected(sheet, proof.result))
        proof_write(&proof, &entry->position, &sheet->text);
    proof_destroy(&proof);
    return proof.result;
}

/* As it came: with its own moves not yet made, and without those of --moves. */
static const char *write_graph(Sheet *sheet, Entry *entry, GraphFormat *format) {
    if (entry->format == FORMAT_GRAPH6 || entry->format == FORMAT_SPARSE6) {
        *format = FORMAT_GRAPH6; /* the two may share a stream */
        buffer_add(&sheet->text, entry->line);
        buffer_add_byte(&sheet->text, '\n');
        return NULL;
    }
    *format = graph_format_for_passing_on(entry->format);
    position_take_back(&entry->position, 0);
    entry->position.graph.move_count = entry->own_move_count;
    return graph_write(&entry->position.graph, *format, &sheet->text, NULL);
}

const char *sheet_add(Sheet *sheet, Entry *entry) {
    Network network = contraction_network(sheet->contraction, &entry->position.graph);
    if (sheet->question.all_pairs) {
        add_pairs(sheet, entry, network);
        return NULL;
    }
    Product product = sheet->question.product;
    size_t start = sheet->text.length;
    Edge named = {entry->position.hole, entry->position.garden};
    Edge terminals = {contraction_vertex(sheet->contraction, named.from),
                      contraction_vertex(sheet->contraction, named.to)};
    Result result = product == PRODUCT_PROOFS
                        ? write_proof(sheet, entry, network, terminals)
                        : solver_result(network, terminals.from, terminals.to);
    add_result(sheet, entry, named, result);
    if (product == PRODUCT_ROWS || product == PRODUCT_TOTALS || !is_selected(sheet, result))
        return NULL;
    Answer *answer = &sheet->answers[sheet->count - 1];
    const char *refusal =
        product == PRODUCT_GRAPHS ? write_graph(sheet, entry, &answer->format) : NULL;
    answer->lengths[0] = refusal ? 0 : sheet->text.length - start;
    return refusal;
}
