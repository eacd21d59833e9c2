#include "swamp/view/report_tables.h"

#include "sim/interval.h"
#include "swamp/format/rule_table.h"

static const struct {
    const char *name;
    unsigned percent;
} percentiles[] = {
    {"p5_turns", 5}, {"p25_turns", 25}, {"p75_turns", 75}, {"p95_turns", 95}, {"p99_turns", 99}};

static void add_column(ReportTable *report, const char *name, ColumnKind kind) {
    report->columns[report->column_count++] = (Column){name, kind, 0};
}

static void add_number_columns(ReportTable *report, const char *const *names) {
    for (; *names; names++)
        add_column(report, *names, COLUMN_NUMBERS);
}

static void choose_optional_columns(ReportTable *report, const SwampTotals *first) {
    bool all = report->style.format != TABLE_TEXT;
    report->has_rules = all || report->is_sweep || !report->survival;
    report->has_turns = !report->survival && (all || report->turns);
    report->has_kinds = all || report->is_sweep || (report->has_rules && first->kinds.length);
    report->has_start = all || (report->has_rules && first->start.length);
}

/* A released column must keep its place, so the columns of later rules come after all others. */
typedef enum { ORIGINAL_RULES, LATER_RULES } RuleGroup;

static bool shows_rule(const ReportTable *report, RuleGroup group, size_t at) {
    bool is_original = swamp_rule_table[at].keyword.flags & KEYWORD_REQUIRED;
    return report->has_rules && is_original == (group == ORIGINAL_RULES);
}

static void add_rule_columns(ReportTable *report, RuleGroup group) {
    for (size_t at = 0; at < swamp_rule_count; at++)
        if (shows_rule(report, group, at))
            report->columns[report->column_count++] = swamp_rule_column(&swamp_rule_table[at]);
}

static void begin_table(ReportTable *report, const SwampTotals *first) {
    static const char *const summary[] = {
        "games", "mean_turns", "mean_turns_ci", "median_turns", "mean_kills", "seed", NULL};
    static const char *const survival[] = {"turn",         "deaths",        "alive",
                                           "survival",     "survival_ci",   "seed",
                                           "survival_low", "survival_high", NULL};
    static const char *const turns[] = {"turns", "survival", "survival_low", "survival_high", NULL};
    choose_optional_columns(report, first);
    add_number_columns(report, report->survival ? survival : summary);
    add_rule_columns(report, ORIGINAL_RULES);
    for (size_t at = 0; !report->survival && at < COUNT_OF(percentiles); at++)
        add_column(report, percentiles[at].name, COLUMN_NUMBERS);
    if (report->has_turns)
        add_number_columns(report, turns);
    if (report->has_kinds)
        add_column(report, "kinds", COLUMN_WORDS);
    if (report->has_start)
        add_column(report, "start", COLUMN_WORDS);
    add_rule_columns(report, LATER_RULES);
    table_init(&report->table, report->style, TABLE_FITTED, report->columns, report->column_count);
}

static void write_rules(ReportTable *report, const SwampTotals *totals, RuleGroup group) {
    for (size_t at = 0; at < swamp_rule_count; at++)
        if (shows_rule(report, group, at))
            swamp_rule_write_cell(&swamp_rule_table[at], &totals->rules, &report->table);
}

static void write_text_or_missing(Table *table, Span text) {
    if (text.length)
        table_text(table, text);
    else
        table_missing(table);
}

static void write_last_cells(ReportTable *report, const SwampTotals *totals) {
    if (report->has_kinds)
        write_text_or_missing(&report->table, totals->kinds);
    if (report->has_start)
        write_text_or_missing(&report->table, totals->start);
    write_rules(report, totals, LATER_RULES);
}

static void write_chance_of_living(Table *table, const SwampTotals *totals, uint64_t turns) {
    enum { CELLS = 4 };
    if (turns == 0) {
        for (int cell = 0; cell < CELLS; cell++)
            table_missing(table);
        return;
    }
    uint64_t alive = 0;
    for (uint64_t turn = turns + 1; turn < totals->turns.size; turn++)
        alive += totals->turns.counts[turn];
    Interval interval = interval_of_share(alive, totals->games);
    table_count(table, turns);
    table_decimal(table, (double)alive / (double)totals->games, 6);
    table_bounds(table, interval.low, interval.high, 6);
}

static void write_summary(ReportTable *report, const SwampTotals *totals) {
    Table *table = &report->table;
    table_count(table, totals->games);
    table_decimal(table, histogram_mean(&totals->turns), 4);
    table_decimal(table, histogram_mean_interval(&totals->turns), 4);
    table_count(table, histogram_quantile(&totals->turns, 50));
    table_decimal(table, histogram_mean(&totals->kills), 4);
    table_count(table, totals->seed);
    write_rules(report, totals, ORIGINAL_RULES);
    for (size_t at = 0; at < COUNT_OF(percentiles); at++)
        table_count(table, histogram_quantile(&totals->turns, percentiles[at].percent));
    if (report->has_turns)
        write_chance_of_living(table, totals, report->turns);
    write_last_cells(report, totals);
}

static void write_survival(ReportTable *report, const SwampTotals *totals) {
    Table *table = &report->table;
    uint64_t alive = totals->games, last = report->turns ? report->turns : UINT64_MAX;
    for (size_t turn = 0; turn < totals->turns.size && turn <= last; turn++) {
        alive -= totals->turns.counts[turn];
        Interval interval = interval_of_share(alive, totals->games);
        table_count(table, turn);
        table_count(table, totals->turns.counts[turn]);
        table_count(table, alive);
        table_decimal(table, (double)alive / (double)totals->games, 6);
        table_decimal(table, interval.half_width, 6);
        table_count(table, totals->seed);
        table_bounds(table, interval.low, interval.high, 6);
        write_rules(report, totals, ORIGINAL_RULES);
        write_last_cells(report, totals);
    }
}

void report_table_add(ReportTable *report, const SwampTotals *totals) {
    if (report->column_count == 0)
        begin_table(report, totals);
    if (report->survival)
        write_survival(report, totals);
    else
        write_summary(report, totals);
}

void report_table_finish(ReportTable *report) {
    if (report->column_count)
        table_finish(&report->table);
}
