/* One thread reads, and collects the graphs in pieces. When there are enough, or when reading would
 * block, the runner spreads the pieces over the threads and delivers their answers in order. */
#include "cmd/shannon-judge/solve/batch.h"

#include "base/memory.h"
#include "cli/message.h"
#include "graph/formats/graph6.h"
#include "sim/runner.h"

/* A piece has enough work to outweigh the cost of delivering it, and a batch enough to outweigh the
 * cost of starting threads. */
enum { PIECE_WEIGHT = 1 << 14, PIECES_FOR_A_THREAD = 32, ENTRY_WEIGHT = 32, PIECES_AHEAD = 2 };

/* What a piece has produced since it was last delivered. */
typedef struct {
    AnswerBuffer buffer;
    uint64_t graphs, delivered_graphs; /* how many of the piece's lines held a graph */
    const char *fault;                 /* unless NULL, an error to report after the answers */
    Place fault_place;
    Status fault_status;
} PieceResult;

typedef struct {
    Batch *batch;
    RunnerWorker *runner;
    PieceResult *result;
    Entry entry; /* the graph of the current line, numbered from 1 within its piece */
} SolveWorker;

void batch_init(Batch *batch, Source *source, SolveReport *report, unsigned threads) {
    *batch = (Batch){.source = source, .report = report, .threads = threads};
}

void batch_destroy(Batch *batch) {
    free(batch->pieces);
}

/* A graph that a thread decoded is numbered within its piece. Its number in the whole input is
 * known only here, once the earlier pieces are counted. Loaded graphs already have theirs. */
static bool report_result(void *item, void *context) {
    PieceResult *result = item;
    Batch *batch = context;
    uint64_t before = result->graphs ? batch->source->count - result->delivered_graphs : 0;
    batch->source->count += result->graphs - result->delivered_graphs;
    result->delivered_graphs = result->graphs;
    batch->status = status_highest(batch->status,
                                   report_add(batch->report, &result->buffer, batch->file, before));
    if (result->fault && batch->status <= STATUS_NO)
        batch->status =
            message_error(result->fault_status, result->fault_place, "%s", result->fault);
    result->fault = NULL;
    answer_buffer_clear(&result->buffer);
    return batch->status <= STATUS_NO;
}

static void destroy_result(void *item) {
    answer_buffer_destroy(&((PieceResult *)item)->buffer);
}

static void deliver_early(void *context) {
    SolveWorker *worker = context;
    if (!runner_deliver(worker->runner, worker->result))
        answer_buffer_clear(&worker->result->buffer);
}

/* Waits for the earlier pieces, and then delivers the answers so far with the error. So errors are
 * reported in the order of the input. Returns whether to go on. */
static bool refuse(SolveWorker *worker, Status status, Place place, const char *reason) {
    worker->result->fault_status = status;
    worker->result->fault_place = place;
    worker->result->fault = reason;
    return runner_deliver(worker->runner, worker->result);
}

static inline bool solve_entry(SolveWorker *worker, Entry *entry) {
    const char *refusal = answer_buffer_add(&worker->result->buffer, entry);
    return !refusal || refuse(worker, STATUS_INVALID, entry->place, refusal);
}

static bool solve_line(SolveWorker *worker, Entry *entry) {
    const char *fault = graph6_decode(entry->line, &entry->position.graph);
    if (fault)
        return refuse(worker, STATUS_INVALID, entry->place, fault);
    entry->number = ++worker->result->graphs;
    Status status = source_prepare_entry(worker->batch->source, entry);
    if (status != STATUS_DONE)
        return refuse(worker, status, entry->fault_place, buffer_string(&entry->fault));
    return solve_entry(worker, entry);
}

static void solve_piece(SolveWorker *worker, BatchPiece *piece) {
    Entry *entry = &worker->entry;
    bool going = true;
    entry->format = FORMAT_GRAPH6;
    entry->place = (Place){worker->batch->file, piece->first_line};
    for (Span rest = buffer_span(&piece->lines), line; going && rest.length; entry->place.line++) {
        span_cut(&rest, '\n', &line);
        entry->line = graph6_content(line);
        going = entry->line.length == 0 || solve_line(worker, entry);
    }
    while (going && piece->solved_count < piece->entry_count) {
        going = solve_entry(worker, &piece->entries[piece->solved_count]);
        entry_destroy(&piece->entries[piece->solved_count++]);
    }
}

static void solve_pieces(RunnerWorker *runner, void *context) {
    SolveWorker worker = {.batch = context, .runner = runner};
    Contraction contraction = {0};
    entry_init(&worker.entry);
    for (Range taken; runner_take(runner, &taken);) {
        PieceResult *result = worker.result = runner_result(runner);
        result->graphs = result->delivered_graphs = 0;
        result->buffer.request = worker.batch->report->request;
        result->buffer.contraction = &contraction;
        result->buffer.flush = deliver_early;
        result->buffer.context = &worker;
        solve_piece(&worker, &worker.batch->pieces[taken.first]);
    }
    entry_destroy(&worker.entry);
    contraction_destroy(&contraction);
}

/* Graphs are freed as they are solved, so any that remain were skipped after an error. */
static void piece_destroy(BatchPiece *piece) {
    while (piece->solved_count < piece->entry_count)
        entry_destroy(&piece->entries[piece->solved_count++]);
    buffer_destroy(&piece->lines);
    free(piece->entries);
}

void batch_run(Batch *batch) {
    if (batch->count && batch->status <= STATUS_NO)
        runner_run(&(Runner){.items = {0, batch->count},
                             .jobs = batch->threads,
                             .largest_piece = 1,
                             .context = batch,
                             .work = solve_pieces,
                             .deliver = report_result,
                             .result_size = sizeof(PieceResult),
                             .results_ahead = PIECES_AHEAD,
                             .destroy_result = destroy_result});
    for (size_t at = 0; at < batch->count; at++)
        piece_destroy(&batch->pieces[at]);
    batch->count = batch->weight = 0;
}

static BatchPiece *add_piece(Batch *batch) {
    batch->pieces =
        memory_grow(batch->pieces, &batch->capacity, batch->count + 1, sizeof(BatchPiece));
    batch->pieces[batch->count] = (BatchPiece){0};
    return &batch->pieces[batch->count++];
}

static void add_weight(Batch *batch, size_t weight) {
    batch->pieces[batch->count - 1].weight += weight;
    batch->weight += weight;
    if (batch->count >= batch->threads &&
        batch->weight / PIECE_WEIGHT >= PIECES_FOR_A_THREAD * batch->threads)
        batch_run(batch);
}

void batch_add_lines(Batch *batch, Span lines, uint64_t first_line) {
    BatchPiece *piece = add_piece(batch);
    piece->first_line = first_line;
    buffer_add(&piece->lines, lines);
    add_weight(batch, lines.length);
}

void batch_add_entry(Batch *batch, Entry *entry) {
    const Graph *graph = &entry->position.graph;
    size_t weight = ENTRY_WEIGHT + (size_t)graph->vertex_count + graph->edge_count;
    bool has_room = batch->count && batch->pieces[batch->count - 1].weight < PIECE_WEIGHT;
    BatchPiece *piece = has_room ? &batch->pieces[batch->count - 1] : add_piece(batch);
    piece->entries =
        memory_grow(piece->entries, &piece->entry_capacity, piece->entry_count + 1, sizeof *entry);
    piece->entries[piece->entry_count++] = *entry;
    entry_init(entry);
    add_weight(batch, weight);
}
