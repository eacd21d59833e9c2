#include "arena/sprt_option.h"

#include "base/number.h"
#include "cli/message.h"

#include <inttypes.h>

enum { LARGEST_LEAD = 1000 };

const Option option_sprt = {
    0, "sprt", "ELO0,ELO1",
    "test whether the first of two leads by ELO1 (status 0) or by ELO0 (1)"};
const Option option_alpha = {0, "alpha", "P",
                             "the chance that a lead of ELO0 passes the test (default: 0.05)"};
const Option option_beta = {0, "beta", "P",
                            "the chance that a lead of ELO1 fails the test (default: 0.05)"};

static const char *const verdict_names[] = {"undecided", "H0", "H1"};

static double read_error_rate(const Arguments *arguments, const Option *option) {
    if (arguments_has(arguments, option) && !arguments_has(arguments, &option_sprt))
        message_exit(STATUS_INVALID, "--%s needs --sprt", option->name);
    return arguments_real(arguments, option, 1e-6, 0.4, 0.05);
}

bool sprt_from_arguments(Sprt *test, const Arguments *arguments) {
    double alpha = read_error_rate(arguments, &option_alpha), elo0, elo1;
    double beta = read_error_rate(arguments, &option_beta);
    const char *text = arguments_text(arguments, &option_sprt, NULL);
    if (!text)
        return false;
    Span second = span_of(text), first;
    if (!span_cut(&second, ',', &first) || !number_read_real(span_trim(first), &elo0) ||
        !number_read_real(span_trim(second), &elo1) || elo0 < -LARGEST_LEAD || elo0 >= elo1 ||
        elo1 > LARGEST_LEAD)
        message_exit(STATUS_INVALID,
                     "--sprt is '%s'; expected two leads in Elo such as 0,10, the smaller first, "
                     "from -%d to %d",
                     text, LARGEST_LEAD, LARGEST_LEAD);
    *test = sprt_start(elo0, elo1, alpha, beta);
    return true;
}

void sprt_print_table(const Sprt *test, Span name, Span opponent, TableStyle style) {
    static const Column columns[] = {HEAD_TO_HEAD_COLUMNS,         {"elo0", COLUMN_NUMBERS, 0},
                                     {"elo1", COLUMN_NUMBERS, 0},  {"llr", COLUMN_NUMBERS, 0},
                                     {"lower", COLUMN_NUMBERS, 0}, {"upper", COLUMN_NUMBERS, 0},
                                     {"verdict", COLUMN_WORDS, 0}};
    const double figures[] = {test->elo0, test->elo1, test->llr, test->lower, test->upper};
    Table table;
    table_init(&table, style, TABLE_FITTED, columns, COUNT_OF(columns));
    head_to_head_cells(&table, name, opponent, test->results);
    for (size_t at = 0; at < COUNT_OF(figures); at++)
        table_decimal(&table, figures[at], 2);
    table_string(&table, verdict_names[test->verdict]);
    table_finish(&table);
}

void sprt_print_notice(const Sprt *test, Span name, Span opponent) {
    message_notice(NOWHERE,
                   "'%.*s' won %" PRIu64 ", lost %" PRIu64 " and drew %" PRIu64
                   " against '%.*s'; llr %.2f (%.2f, %.2f), verdict %s",
                   SPAN_SHOWN(name), test->results.won, test->results.lost, test->results.drawn,
                   SPAN_SHOWN(opponent), test->llr, test->lower, test->upper,
                   verdict_names[test->verdict]);
}
