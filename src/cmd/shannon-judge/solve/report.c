#include "cmd/shannon-judge/solve/report.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/progress.h"

void report_init(SolveReport *report, SolveRequest request, const Arguments *arguments) {
    static const Column totals[] = {{"result", COLUMN_WORDS, 0}, {"count", COLUMN_NUMBERS, 0}};
    static const Column rows[] = {{"graph", COLUMN_WORDS, 0},   {"vertices", COLUMN_NUMBERS, 0},
                                  {"edges", COLUMN_NUMBERS, 0}, {"hole", COLUMN_WORDS, 0},
                                  {"garden", COLUMN_WORDS, 0},  {"result", COLUMN_WORDS, 9},
                                  {"turn", COLUMN_WORDS, 9},    {"winner", COLUMN_WORDS, 0}};
    TableStyle style = options_table_style(arguments, TABLE_TEXT);
    *report = (SolveReport){.request = request, .passed_format = FORMAT_UNKNOWN};
    if (request.output == SOLVE_TOTALS)
        table_init(&report->table, style, TABLE_FITTED, totals, COUNT_OF(totals));
    else
        table_init(&report->table, style, TABLE_STREAMED, rows, COUNT_OF(rows));
    expectation_init(&report->expectation, arguments, solver_result_names);
    progress_begin(request.all_pairs ? "pairs" : "graphs", 0);
}

static SolverResult winner_of(const Answer *answer) {
    if (answer->turn == SIDE_NONE || answer->result != RESULT_FIRST)
        return answer->result;
    return answer->turn == SIDE_WOODCHUCK ? RESULT_WOODCHUCK : RESULT_GARDENER;
}

static Span take_piece(Span *text, size_t length) {
    Span piece = {text->text, length};
    *text = span_after(*text, length);
    return piece;
}

static void write_row(SolveReport *report, const Answer *answer, uint64_t number, Span *text) {
    Table *table = &report->table;
    report->number.length = 0;
    buffer_add_count(&report->number, number);
    Span name = take_piece(text, answer->lengths[0]);
    table_text(table, name.length ? name : buffer_span(&report->number));
    table_count(table, answer->vertex_count);
    table_count(table, answer->edge_count);
    for (int terminal = 1; terminal <= 2; terminal++)
        if (answer->spanning)
            table_missing(table);
        else
            table_text(table, take_piece(text, answer->lengths[terminal]));
    table_string(table, solver_result_names[answer->result]);
    entry_side_cell(answer->turn, table);
    table_string(table, solver_result_names[winner_of(answer)]);
}

static void report_lost_goal(SolveReport *report, const Answer *answer, Place place) {
    if (!answer->loses_goal || report->goal_was_lost)
        return;
    report->goal_was_lost = true;
    message_notice(place,
                   "%s cannot hold %s; give %s to the next command too, or convert the graphs to "
                   "tunnels with graphload first",
                   graph_format_name(answer->format),
                   answer->spanning ? "the mark of the spanning game" : "the terminals",
                   answer->spanning ? "--spanning" : "--hole and --garden");
}

/* The output of --select must read back as the same graphs. So they must all have one format, and
 * it must be one that can hold several graphs. graph6 and sparse6 count as one. */
static bool may_pass_on(SolveReport *report, GraphFormat format, Place place) {
    format = format == FORMAT_SPARSE6 ? FORMAT_GRAPH6 : format;
    GraphFormat before = report->passed_format;
    if (before == FORMAT_UNKNOWN || (before == format && graph_format_holds_many(format))) {
        report->passed_format = format;
        return true;
    }
    message_error(STATUS_INVALID, place,
                  "a graph in %s cannot follow one in %s in one stream; convert the files to "
                  "tunnels with graphload first",
                  graph_format_name(format), graph_format_name(before));
    return false;
}

Status report_add(SolveReport *report, const AnswerBuffer *buffer, const char *file,
                  uint64_t numbered) {
    SolveOutput output = report->request.output;
    Span text = buffer_span(&buffer->text);
    for (size_t at = 0; at < buffer->count; at++) {
        const Answer *answer = &buffer->answers[at];
        Place place = {file, answer->line};
        if (report->request.expecting)
            expectation_note(&report->expectation, (int)winner_of(answer), place);
        report_lost_goal(report, answer, place);
        if (output == SOLVE_ROWS)
            write_row(report, answer, numbered + answer->number, &text);
        else if (answer->lengths[0] == 0)
            continue;
        else if (output == SOLVE_PROOFS || may_pass_on(report, answer->format, place))
            output_write(take_piece(&text, answer->lengths[0]));
        else
            return STATUS_INVALID;
    }
    uint64_t solved_before = report->solved;
    for (int result = 0; result < RESULT_COUNT; result++) {
        report->totals[result] += buffer->totals[result];
        report->solved += buffer->totals[result];
    }
    if (output == SOLVE_TOTALS)
        progress_add(report->solved - solved_before);
    return STATUS_DONE;
}

Status report_finish(SolveReport *report, Status status) {
    progress_end();
    if (report->request.output == SOLVE_TOTALS && report->solved && status <= STATUS_NO)
        for (int result = 0; result < RESULT_COUNT; result++) {
            table_string(&report->table, solver_result_names[result]);
            table_count(&report->table, report->totals[result]);
        }
    table_finish(&report->table);
    buffer_destroy(&report->number);
    return expectation_finish(&report->expectation, status);
}
