#include "cmd/racesim/output/table_parts.h"

#include <inttypes.h>

static const unsigned percents[QUANTILE_COUNT] = {1, 5, 25, 50, 75, 95, 99};

Table *table_parts_summary(Listing *listing, unsigned players, const Distribution *lengths,
                           const double *rates, double draw_rate, int places) {
    enum { TEXT_LENGTH_PLACES = 2, TEXT_RATE_PLACES = 4 };
    bool is_text = listing_is_text(listing);
    Table *table = listing_begin_row(listing, players);
    LengthSummary summary = summary_of(lengths);
    table_decimal(table, summary.mean, is_text ? TEXT_LENGTH_PLACES : places);
    table_decimal(table, summary.deviation, is_text ? TEXT_LENGTH_PLACES : places);
    table_decimal(table, summary.least, 0);
    table_decimal(table, summary.mode, 0);
    for (size_t at = 1; at + 1 < QUANTILE_COUNT; at++)
        table_decimal(table, summary_quantile(lengths, percents[at]), 0);
    table_decimal(table, draw_rate, is_text ? TEXT_RATE_PLACES : places);
    table_decimal(table, summary_spread(rates, players), is_text ? TEXT_RATE_PLACES : places);
    return table;
}

Quantiles table_parts_find_quantiles(const Distribution *lengths) {
    Quantiles quantiles;
    for (size_t at = 0; at < QUANTILE_COUNT; at++)
        quantiles.lengths[at] = summary_quantile(lengths, percents[at]);
    return quantiles;
}

void table_parts_quantiles(Table *table, const Quantiles *quantiles, size_t length) {
    Buffer marks = {0};
    for (size_t at = 0; at < QUANTILE_COUNT; at++)
        if (quantiles->lengths[at] == (double)length)
            buffer_format(&marks, "%sp%u", marks.length ? " " : "", percents[at]);
    table_text(table, buffer_span(&marks));
    buffer_destroy(&marks);
}

Table *table_parts_next_act(Listing *listing, unsigned players, size_t *act) {
    const Board *board = &listing->run->board;
    size_t first_action = move_act_of_action(board, 0);
    while (*act < first_action && !board_square(board, (uint32_t)*act)->jump)
        ++*act;
    if (*act == move_act_count(board))
        return NULL;
    Buffer name = {0};
    if (*act < first_action)
        buffer_format(&name, "jump %zu %" PRIu32, *act,
                      board_square(board, (uint32_t)*act)->jump->number);
    else
        buffer_add_string(&name, board->actions[*act - first_action].line);
    Table *table = listing_begin_row(listing, players);
    table_text(table, buffer_span(&name));
    buffer_destroy(&name);
    return table;
}
