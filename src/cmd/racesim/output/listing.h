/* The output on a series of boards. For programs it is one table, whose rows name their board, its
 * overrides and the seed. For people each board has a heading that says those, and its own table;
 * but the points of --vary share one.
 */
#ifndef CMD_RACESIM_OUTPUT_LISTING_H
#define CMD_RACESIM_OUTPUT_LISTING_H

#include "cli/arguments.h"
#include "race/engines/run.h"
#include "text/table.h"

/* The columns that open every table. */
#define LISTING_COLUMNS                                     \
    {"board", COLUMN_WORDS, 0}, {"set", COLUMN_WORDS, 0}, { \
        "players", COLUMN_NUMBERS, 0                        \
    }

typedef struct {
    TableStyle style;
    Table table;
    Column columns[TABLE_MOST_COLUMNS];
    const Column *given_columns; /* of the last table; other columns get a new header */
    const RaceRun *run;
    bool seeded; /* the rows have a column "seed" */
    bool begun;
    bool is_grid, is_open; /* text has one table for all runs, which stays open */
} Listing;

Listing listing_from_arguments(const Arguments *arguments);

/* Needed only by a verb that takes --vary. */
void listing_finish(Listing *listing);

static inline bool listing_is_text(const Listing *listing) {
    return listing->style.format == TABLE_TEXT;
}

/* Starts on a board. In text this writes its heading, unless there are to be no headers. */
void listing_begin(Listing *listing, const RaceRun *run, bool seeded);

/* Columns that are named after moves are renamed if the run counts turns. */
void listing_open_table(Listing *listing, const Column *columns, size_t count);
void listing_close_table(Listing *listing);

/* The caller gives the further cells to the table that this returns. */
Table *listing_begin_row(Listing *listing, unsigned players);

/* The cell "seed", which text has in its heading instead. */
void listing_add_seed(Listing *listing);

/* Appends a line, broken after commas to fit the screen. */
void listing_add_wrapped(Span line, Buffer *out);

#endif
