#include "cmd/racesim/listing.h"

#include "cli/output.h"
#include "race/format/board_writer.h"
#include "text/escape.h"

#include <inttypes.h>

enum { SCREEN_WIDTH = 80 };

/* Lines are broken after commas. */
static void add_rules(const Board *board, Buffer *out) {
    Buffer rules = {0};
    size_t line_start = out->length;
    board_describe(board, &rules);
    buffer_add_string(out, "Rules:");
    for (Span rest = buffer_span(&rules), rule; rest.length;) {
        bool more = span_cut(&rest, ',', &rule);
        rule = span_trim(rule);
        if (out->length - line_start + rule.length + 2 > SCREEN_WIDTH) {
            line_start = out->length + 1;
            buffer_add_string(out, "\n      ");
        }
        buffer_format(out, " %.*s%s", (int)rule.length, rule.text, more ? "," : "\n");
    }
    buffer_destroy(&rules);
}

static void write_heading(const Listing *listing) {
    const RaceRun *run = listing->run;
    Buffer out = {0};
    buffer_add_string(&out, listing->begun ? "\nBoard: " : "Board: ");
    escape_terminal(&out, buffer_span(&run->board.name));
    buffer_add_string(&out, run->set.length ? "\nSet:   " : "");
    escape_terminal(&out, buffer_span(&run->set));
    buffer_add_byte(&out, '\n');
    add_rules(&run->board, &out);
    if (listing->seeded)
        buffer_format(&out, "Seed:  %" PRIu64 "\n", run->seed);
    buffer_add_byte(&out, '\n');
    output_drain(&out);
    buffer_destroy(&out);
}

void listing_begin(Listing *listing, const RaceRun *run, bool seeded) {
    listing->run = run;
    listing->seeded = seeded;
    if (listing_is_text(listing) && !listing->style.no_header)
        write_heading(listing);
}

static bool is_in_heading(const char *column) {
    return span_find_keyword(span_of(column), (const char *[]){"board", "set", "seed", NULL}) >= 0;
}

void listing_open_table(Listing *listing, const Column *columns, size_t count) {
    TableStyle style = listing->style;
    size_t kept = 0;
    style.no_header |= listing->begun && !listing_is_text(listing);
    for (size_t at = 0; at < count; at++)
        if (!listing_is_text(listing) || !is_in_heading(columns[at].name))
            listing->columns[kept++] = columns[at];
    table_init(&listing->table, style, TABLE_FITTED, listing->columns, kept);
}

void listing_close_table(Listing *listing) {
    table_finish(&listing->table);
    listing->begun = true;
}

Table *listing_begin_row(Listing *listing, unsigned players) {
    if (!listing_is_text(listing)) {
        table_text(&listing->table, buffer_span(&listing->run->board.name));
        table_text(&listing->table, buffer_span(&listing->run->set));
    }
    table_count(&listing->table, players);
    return &listing->table;
}

void listing_add_seed(Listing *listing) {
    if (listing->seeded && !listing_is_text(listing))
        table_count(&listing->table, listing->run->seed);
}
