/* shannon-judge solve: says who wins with perfect play. This file reads the options and the input.
 * solve/batch.c spreads the graphs over threads, and solve/report.c prints the answers. */
#include "cli/input.h"
#include "cli/options.h"
#include "cmd/shannon-judge/solve/batch.h"
#include "cmd/shannon-judge/verbs.h"

static const Option option_all_pairs = {0, "all-pairs", NULL,
                                        "take each pair of vertices as the terminals"};
static const Option option_count = {0, "count", NULL, "print only how often each result occurs"};
static const Option option_select = {0, "select", "RESULT",
                                     "write only the graphs with this result"};
static const Option option_proof = {0, "proof", NULL,
                                    "write each graph with its result and a proof"};

/* A graph6 or sparse6 entry points into the reader's buffer, so it must be solved before the next
 * is read. */
static Status take_entry(Entry *entry, void *context) {
    Batch *batch = context;
    bool borrows_text = entry->format == FORMAT_GRAPH6 || entry->format == FORMAT_SPARSE6;
    batch_add_entry(batch, entry);
    if (borrows_text)
        batch_run(batch);
    return batch->status;
}

static bool run_before_waiting(void *context) {
    Batch *batch = context;
    batch_run(batch);
    return batch->status <= STATUS_NO;
}

/* Passes graph6 and sparse6 on undecoded, so that the threads share the decoding too. All the
 * complete lines in the reader's buffer become one piece. */
static void take_lines(Batch *batch, Reader *reader) {
    for (Span line; batch->status <= STATUS_NO && reader_line(reader, &line);) {
        reader_unread_line(reader, line);
        Span lines = reader_window(reader);
        while (lines.length > line.length && lines.text[lines.length - 1] != '\n')
            lines.length--;
        batch_add_lines(batch, lines, reader->line + 1);
        reader_consume(reader, lines.length);
    }
}

static Status solve_file(Reader *reader, void *context) {
    Batch *batch = context;
    Source *source = batch->source;
    GraphLoader loader;
    Status status = STATUS_DONE;
    batch->file = reader->name;
    batch->status = STATUS_DONE;
    reader->before_waiting = run_before_waiting;
    reader->waiting_context = batch;
    graph_loader_init(&loader, reader, source->load);
    GraphFormat format = graph_loader_detect(&loader);
    if ((format == FORMAT_GRAPH6 || format == FORMAT_SPARSE6) &&
        source->load.repeats != REPEATS_MERGE)
        take_lines(batch, reader);
    else
        status = source_read(source, &loader);
    batch_run(batch);
    graph_loader_destroy(&loader);
    return status_highest(status, batch->status);
}

static void exclude_contradictions(const Arguments *arguments) {
    static const Option *const writing[] = {&option_select, &option_proof};
    static const Option *const tabling[] = {&option_count, &option_all_pairs, &option_output,
                                            &option_no_header};
    for (size_t writer = 0; writer < COUNT_OF(writing); writer++)
        for (size_t table = 0; table < COUNT_OF(tabling); table++)
            arguments_exclude(arguments, writing[writer], tabling[table]);
    arguments_exclude(arguments, &option_all_pairs, &option_hole);
    arguments_exclude(arguments, &option_all_pairs, &option_garden);
}

static SolveRequest read_request(const Arguments *arguments) {
    exclude_contradictions(arguments);
    Side side = side_from_name(span_of(arguments_text(arguments, &option_select, "")));
    int selected = side == SIDE_NONE
                       ? arguments_choice(arguments, &option_select, solver_result_names, -1)
                   : side == SIDE_GARDENER ? RESULT_GARDENER
                                           : RESULT_WOODCHUCK;
    return (SolveRequest){.output = arguments_has(arguments, &option_proof)   ? SOLVE_PROOFS
                                    : selected >= 0                           ? SOLVE_GRAPHS
                                    : arguments_has(arguments, &option_count) ? SOLVE_TOTALS
                                                                              : SOLVE_ROWS,
                          .all_pairs = arguments_has(arguments, &option_all_pairs),
                          .expecting = arguments_has(arguments, &option_expect),
                          .selected = selected};
}

static Status run(const Arguments *arguments) {
    SolveReport report;
    Batch batch;
    Source source;
    report_init(&report, read_request(arguments), arguments);
    batch_init(&batch, &source, &report, options_jobs(arguments));
    Status status = source_init(&source, arguments, take_entry, &batch);
    source.without_terminals = report.request.all_pairs;
    if (status == STATUS_DONE)
        status = input_read_all(arguments, solve_file, &batch);
    source_destroy(&source);
    batch_destroy(&batch);
    return report_finish(&report, status);
}

static const Option *const options[] = {
    SOURCE_OPTIONS, &option_all_pairs, &option_count,  &option_select,    &option_proof,
    &option_expect, &option_jobs,      &option_output, &option_no_header, NULL};

const Verb verb_solve = {.name = "solve",
                         .operands = "[FILE...]",
                         .summary = "Say who wins with perfect play.",
                         .example = "nauty-geng -cq 7 | shannon-judge solve --all-pairs --count",
                         .options = options,
                         .run = run};
