#include "cmd/swampd/sim/report.h"

#include "cli/message.h"
#include "cli/output.h"

const Option option_table = {0, "table", "NAME", "summary (default) or survival"};
const Option option_report_turns = {'n', "turns", "N",
                                    "give the chance that Hek is alive after N turns"};

void report_init(SwampReport *report, const Arguments *arguments, size_t run_count) {
    static const char *const tables[] = {"summary", "survival", NULL};
    *report = (SwampReport){.table.style = options_table_style(arguments, TABLE_TEXT),
                            .svg = options_want_svg(arguments)};
    report->table.survival = arguments_choice(arguments, &option_table, tables, 0) == 1;
    report->table.is_sweep = run_count > 1;
    report->table.turns =
        arguments_count(arguments, &option_report_turns, 1, SWAMP_LONGEST_GAME, 0);
    if (report->svg && run_count > SURVIVAL_MOST_CURVES)
        message_exit(STATUS_INVALID,
                     "--vary makes %zu curves, and a picture has at most %d; narrow it, or use "
                     "--table survival",
                     run_count, SURVIVAL_MOST_CURVES);
}

static bool has_line(Span lines, Span wanted) {
    for (Span line; span_cut(&lines, '\n', &line);)
        if (span_equals(line, wanted))
            return true;
    return false;
}

static void keep_shared_lines(SwampReport *report, Span run) {
    Buffer shared = {0};
    for (Span line; span_cut(&run, '\n', &line);)
        if (report->curve_count == 0 || has_line(buffer_span(&report->shared_lines), line)) {
            buffer_add(&shared, line);
            buffer_add_byte(&shared, '\n');
        }
    buffer_destroy(&report->shared_lines);
    report->shared_lines = shared;
}

Status report_add(SwampReport *report, Tally *tally, Span label) {
    SwampTotals totals;
    const char *fault = totals_read(&totals, tally);
    if (fault)
        return message_error(STATUS_INVALID, NOWHERE, "%s", fault);
    if (report->svg) {
        keep_shared_lines(report, buffer_span(&tally->run));
        SurvivalCurve *curve = &report->curves[report->curve_count++];
        histogram_merge(&curve->turns, &totals.turns);
        buffer_add(&curve->label, label);
    } else {
        report_table_add(&report->table, &totals);
        output_flush();
    }
    return STATUS_DONE;
}

static void write_picture(const SwampReport *report) {
    Buffer caption = {0}, out = {0};
    for (Span rest = buffer_span(&report->shared_lines), line; span_cut(&rest, '\n', &line);)
        if (!span_starts_with(line, "species "))
            buffer_format(&caption, "%s%.*s", caption.length ? ", " : "", SPAN_SHOWN(line));
    survival_view_svg(report->curves, report->curve_count, (size_t)report->table.turns,
                      buffer_span(&caption), &out);
    output_drain(&out);
    buffer_destroy(&out);
    buffer_destroy(&caption);
}

void report_finish(SwampReport *report) {
    report_table_finish(&report->table);
    if (report->curve_count)
        write_picture(report);
    for (size_t at = 0; at < report->curve_count; at++) {
        histogram_destroy(&report->curves[at].turns);
        buffer_destroy(&report->curves[at].label);
    }
    buffer_destroy(&report->shared_lines);
}
