#include "cmd/swampd/report.h"

#include "base/checksum.h"
#include "base/number.h"
#include "cli/message.h"
#include "cli/output.h"
#include "sim/interval.h"
#include "swamp/format/rule_table.h"
#include "swamp/format/state.h"
#include "swamp/view/survival.h"

#include <inttypes.h>

const Option option_table = {0, "table", "NAME", "summary (default) or survival"};

typedef struct {
    uint64_t seed, games;
    Span conditions;        /* the lines that give the rules and the starting position */
    Histogram turns, kills; /* owned by the tally */
} SwampTotals;

SwampReportStyle report_from_arguments(const Arguments *arguments) {
    static const char *const tables[] = {"summary", "survival", NULL};
    return (SwampReportStyle){options_table_style(arguments, TABLE_TEXT),
                              arguments_choice(arguments, &option_table, tables, 0) == 1,
                              options_want_svg(arguments)};
}

static void describe_position(Buffer *out, const Swamp *start) {
    Buffer state = {0};
    swamp_state_write(start, &state);
    buffer_format(out, "from turn %" PRIu64 " of state %08" PRIx32 "\n", start->life.turns,
                  checksum_add(0, buffer_span(&state)));
    buffer_destroy(&state);
}

void report_describe(Tally *tally, const SwampSimulation *simulation, uint64_t games) {
    buffer_format(&tally->run, "seed %" PRIu64 "\ngames %" PRIu64 "\n", simulation->seed, games);
    swamp_rule_write_all(&simulation->start->rules, &tally->run);
    if (!simulation->fresh)
        describe_position(&tally->run, simulation->start);
}

void report_add(Tally *tally, const SwampWorker *worker) {
    histogram_merge(tally_series(tally, span_of("turns")), &worker->turns);
    histogram_merge(tally_series(tally, span_of("kills")), &worker->kills);
}

static bool take_number_line(Span *run, const char *name, uint64_t *value) {
    Span line, word;
    return span_cut(run, '\n', &line) && span_cut(&line, ' ', &word) && span_is(word, name) &&
           number_read_unsigned(line, value);
}

static bool read_totals(SwampTotals *totals, Tally *tally) {
    totals->conditions = buffer_span(&tally->run);
    totals->turns = *tally_series(tally, span_of("turns"));
    totals->kills = *tally_series(tally, span_of("kills"));
    return take_number_line(&totals->conditions, "seed", &totals->seed) &&
           take_number_line(&totals->conditions, "games", &totals->games) && totals->games > 0 &&
           histogram_total(&totals->turns) == totals->games &&
           histogram_total(&totals->kills) == totals->games;
}

static void write_summary(TableStyle style, const SwampTotals *totals) {
    static const Column columns[] = {
        {"games", COLUMN_NUMBERS, 0},         {"mean_turns", COLUMN_NUMBERS, 0},
        {"mean_turns_ci", COLUMN_NUMBERS, 0}, {"median_turns", COLUMN_NUMBERS, 0},
        {"mean_kills", COLUMN_NUMBERS, 0},    {"seed", COLUMN_NUMBERS, 0}};
    Table table;
    table_init(&table, style, TABLE_FITTED, columns, COUNT_OF(columns));
    table_count(&table, totals->games);
    table_decimal(&table, histogram_mean(&totals->turns), 4);
    table_decimal(&table, histogram_mean_interval(&totals->turns), 4);
    table_count(&table, histogram_quantile(&totals->turns, 50));
    table_decimal(&table, histogram_mean(&totals->kills), 4);
    table_count(&table, totals->seed);
    table_finish(&table);
}

static void write_survival(TableStyle style, const SwampTotals *totals) {
    static const Column columns[] = {
        {"turn", COLUMN_NUMBERS, 0},         {"deaths", COLUMN_NUMBERS, 0},
        {"alive", COLUMN_NUMBERS, 0},        {"survival", COLUMN_NUMBERS, 0},
        {"survival_ci", COLUMN_NUMBERS, 0},  {"seed", COLUMN_NUMBERS, 0},
        {"survival_low", COLUMN_NUMBERS, 0}, {"survival_high", COLUMN_NUMBERS, 0}};
    Table table;
    table_init(&table, style, TABLE_FITTED, columns, COUNT_OF(columns));
    uint64_t alive = totals->games;
    for (size_t turn = 0; turn < totals->turns.size; turn++) {
        alive -= totals->turns.counts[turn];
        Interval interval = interval_of_share(alive, totals->games);
        table_count(&table, turn);
        table_count(&table, totals->turns.counts[turn]);
        table_count(&table, alive);
        table_decimal(&table, (double)alive / (double)totals->games, 6);
        table_decimal(&table, interval.half_width, 6);
        table_count(&table, totals->seed);
        table_bounds(&table, interval.low, interval.high, 6);
    }
    table_finish(&table);
}

static void write_survival_view(const SwampTotals *totals) {
    Buffer caption = {0}, out = {0};
    buffer_format(&caption, "games %" PRIu64 ", seed %" PRIu64, totals->games, totals->seed);
    for (Span rest = totals->conditions, line; span_cut(&rest, '\n', &line);)
        buffer_format(&caption, ", %.*s", SPAN_SHOWN(line));
    survival_view_svg(&totals->turns, buffer_span(&caption), &out);
    output_drain(&out);
    buffer_destroy(&out);
    buffer_destroy(&caption);
}

Status report_write(const SwampReportStyle *report, Tally *tally) {
    SwampTotals totals;
    if (!read_totals(&totals, tally))
        return message_error(STATUS_INVALID, NOWHERE,
                             "the counts in these tallies do not add up to the number of games; "
                             "run the shards again");
    if (report->svg)
        write_survival_view(&totals);
    else if (report->survival)
        write_survival(report->style, &totals);
    else
        write_summary(report->style, &totals);
    return STATUS_DONE;
}
