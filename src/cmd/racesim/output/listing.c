#include "cmd/racesim/output/listing.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/output.h"
#include "race/format/board_writer.h"
#include "sim/sweep.h"
#include "text/escape.h"

#include <inttypes.h>

enum { SCREEN_WIDTH = 80 };

Listing listing_from_arguments(const Arguments *arguments) {
    Listing listing = {.style = options_table_style(arguments, TABLE_TEXT)};
    listing.is_grid = listing_is_text(&listing) && arguments_has(arguments, &option_vary);
    if (listing.is_grid && arguments->operand_count > 1)
        message_exit(STATUS_INVALID,
                     "in text, --vary takes one board; name one file, or give -o tsv");
    return listing;
}

void listing_add_wrapped(Span line, Buffer *out) {
    size_t line_start = out->length;
    for (Span rest = line, part; rest.length;) {
        bool is_first = rest.text == line.text, more = span_cut(&rest, ',', &part);
        if (!is_first && out->length - line_start + part.length + 1 > SCREEN_WIDTH) {
            line_start = out->length + 1;
            buffer_add_string(out, "\n      ");
        }
        escape_terminal(out, part);
        buffer_add_byte(out, more ? ',' : '\n');
    }
}

static void add_rules(const RaceRun *run, Buffer *out) {
    Buffer rules = {0};
    buffer_add_string(out, run->set.length ? "Set:   " : "");
    escape_terminal(out, buffer_span(&run->set));
    buffer_add_string(out, run->set.length ? "\n" : "");
    buffer_add_string(&rules, "Rules: ");
    board_describe(&run->board, &rules);
    listing_add_wrapped(buffer_span(&rules), out);
    buffer_destroy(&rules);
}

static void write_heading(const Listing *listing) {
    const RaceRun *run = listing->run;
    Buffer out = {0};
    buffer_add_string(&out, listing->begun ? "\nBoard: " : "Board: ");
    escape_terminal(&out, buffer_span(&run->board.name));
    buffer_add_byte(&out, '\n');
    if (!listing->is_grid)
        add_rules(run, &out);
    if (listing->seeded)
        buffer_format(&out, "Seed:  %" PRIu64 "\n", run->seed);
    buffer_add_byte(&out, '\n');
    output_drain(&out);
    buffer_destroy(&out);
}

void listing_begin(Listing *listing, const RaceRun *run, bool seeded) {
    listing->run = run;
    listing->seeded = seeded;
    if (listing_is_text(listing) && !listing->style.no_header && !listing->is_open)
        write_heading(listing);
}

static bool is_in_heading(const Listing *listing, const char *column) {
    Span name = span_of(column);
    return listing_is_text(listing) && (span_is(name, "board") || span_is(name, "seed") ||
                                        (span_is(name, "set") && !listing->is_grid));
}

static Column in_unit(Column column, LengthUnit unit) {
    static const char *const in_turns[] = {"turns", "mean_turns", "mean_turns_ci"};
    int found = span_find_keyword(span_of(column.name),
                                  (const char *[]){"moves", "mean_moves", "mean_moves_ci", NULL});
    column.name = unit == LENGTH_TURNS && found >= 0 ? in_turns[found] : column.name;
    return column;
}

void listing_open_table(Listing *listing, const Column *columns, size_t count) {
    TableStyle style = listing->style;
    size_t kept = 0;
    if (listing->is_open && listing->given_columns == columns)
        return;
    listing_finish(listing);
    style.no_header |=
        listing->begun && !listing_is_text(listing) && listing->given_columns == columns;
    for (size_t at = 0; at < count; at++)
        if (!is_in_heading(listing, columns[at].name))
            listing->columns[kept++] = in_unit(columns[at], listing->run->unit);
    table_init(&listing->table, style, TABLE_FITTED, listing->columns, kept);
    listing->given_columns = columns;
    listing->is_open = true;
}

void listing_finish(Listing *listing) {
    if (listing->is_open)
        table_finish(&listing->table);
    listing->is_open = false;
}

void listing_close_table(Listing *listing) {
    if (!listing->is_grid)
        listing_finish(listing);
    listing->begun = true;
}

Table *listing_begin_row(Listing *listing, unsigned players) {
    if (!listing_is_text(listing))
        table_text(&listing->table, buffer_span(&listing->run->board.name));
    if (!listing_is_text(listing) || listing->is_grid)
        table_text(&listing->table, buffer_span(&listing->run->set));
    table_count(&listing->table, players);
    return &listing->table;
}

void listing_add_seed(Listing *listing) {
    if (listing->seeded && !listing_is_text(listing))
        table_count(&listing->table, listing->run->seed);
}
