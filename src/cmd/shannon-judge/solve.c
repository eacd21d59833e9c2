/* shannon-judge solve: says who wins with perfect play. This file reads the options and the input.
 * solve/batch.c spreads the graphs over threads, and solve/report.c prints the answers. */
#include "cli/input.h"
#include "cli/options.h"
#include "cmd/shannon-judge/solve/batch.h"
#include "cmd/shannon-judge/verbs.h"

static const Option option_all_pairs = {0, "all-pairs", NULL,
                                        "take each pair of vertices as the terminals"};
static const Option option_count = {0, "count", NULL, "print only how often each result occurs"};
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

/* Both lists end with NULL. */
static void exclude_each(const Arguments *arguments, const Option *const *firsts,
                         const Option *const *seconds) {
    for (; *firsts; firsts++)
        for (const Option *const *second = seconds; *second; second++)
            arguments_exclude(arguments, *firsts, *second);
}

static void exclude_contradictions(const Arguments *arguments) {
    static const Option *const writing[] = {&option_select, &option_proof, NULL};
    static const Option *const tabling[] = {&option_count, &option_all_pairs, &option_output,
                                            &option_no_header, NULL};
    static const Option *const pairing[] = {&option_all_pairs, &option_any_pair, &option_every_pair,
                                            NULL};
    static const Option *const choosing[] = {&option_hole, &option_garden, &option_spanning, NULL};
    static const Option *const pair_rules[] = {&option_any_pair, &option_every_pair, NULL};
    static const Option *const of_one_result[] = {&option_proof, &option_expect, NULL};
    exclude_each(arguments, writing, tabling);
    exclude_each(arguments, pairing, choosing);
    exclude_each(arguments, pair_rules, of_one_result);
}

static SolveRequest read_request(const Arguments *arguments) {
    exclude_contradictions(arguments);
    return (SolveRequest){.output = arguments_has(arguments, &option_proof)    ? SOLVE_PROOFS
                                    : arguments_has(arguments, &option_select) ? SOLVE_GRAPHS
                                    : arguments_has(arguments, &option_count)  ? SOLVE_TOTALS
                                                                               : SOLVE_ROWS,
                          .all_pairs = arguments_has(arguments, &option_all_pairs),
                          .expecting = arguments_has(arguments, &option_expect),
                          .selection = selection_read(arguments)};
}

static Status run(const Arguments *arguments) {
    SolveReport report;
    Batch batch;
    Source source;
    report_init(&report, read_request(arguments), arguments);
    batch_init(&batch, &source, &report, options_jobs(arguments));
    Status status = source_init(&source, arguments, take_entry, &batch);
    source.without_terminals =
        report.request.all_pairs || report.request.selection.pairs != PAIR_OF_TERMINALS;
    if (status == STATUS_DONE)
        status = input_read_all(arguments, solve_file, &batch);
    source_destroy(&source);
    batch_destroy(&batch);
    return report_finish(&report, status);
}

static const Option *const options[] = {
    SOURCE_OPTIONS,     &option_all_pairs, &option_count, &option_select, &option_any_pair,
    &option_every_pair, &option_minimal,   &option_proof, &option_expect, &option_jobs,
    &option_output,     &option_no_header, NULL};

const Verb verb_solve = {.name = "solve",
                         .operands = "[FILE...]",
                         .summary = "Say who wins with perfect play.",
                         .example = "nauty-geng -cq 7 | shannon-judge solve --all-pairs --count",
                         .options = options,
                         .run = run};
