/* The one table writer: text for people, TSV, CSV, and JSON with an object on each line.
 * Cells are given left to right, and a row ends with its last. No rows, no header.
 *
 * Programs read columns by place, so a new column goes last. People want an interval beside its
 * value, so text shows the columns X_low and X_high right after X, and then leaves out X_ci. */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "base/buffer.h"

typedef enum { TABLE_TEXT, TABLE_TSV, TABLE_CSV, TABLE_JSON } TableFormat;

typedef struct {
    TableFormat format;
    bool no_header;
    void (*write)(Span rows); /* takes the rows, unless the table has a `target` */
    size_t screen_width;      /* 0 unless the rows go to a terminal */
} TableStyle;

typedef enum { COLUMN_WORDS, COLUMN_NUMBERS } ColumnKind;

typedef struct {
    const char *name;
    ColumnKind kind; /* numbers line up on the right */
    size_t width;    /* the least, in text */
} Column;

/* Only text differs. A fitted table waits for all its rows, to size its columns. If it is wider
 * than the screen, it is cut into blocks that each repeat its first column. A streamed one writes
 * each row at once and widens as it must, so that its bytes never depend on timing. */
typedef enum { TABLE_FITTED, TABLE_STREAMED } TableFlow;

enum { TABLE_MOST_COLUMNS = 32 };

typedef struct {
    TableStyle style;
    TableFlow flow;
    const Column *columns;
    size_t column_count, column;
    Buffer *target; /* unless NULL, as it starts, the rows are appended here */
    bool begun;
    size_t widths[TABLE_MOST_COLUMNS];
    uint8_t shown[TABLE_MOST_COLUMNS]; /* the columns of text, in their order */
    size_t shown_count;
    Buffer pending; /* cells not yet written */
    Buffer aligned;
} Table;

void table_init(Table *table, TableStyle style, TableFlow flow, const Column *columns,
                size_t count);

/* Writes what is left and frees the table. */
void table_finish(Table *table);

void table_text(Table *table, Span text);
void table_string(Table *table, const char *string);
void table_count(Table *table, uint64_t count);

/* A value that is not finite is missing. */
void table_decimal(Table *table, double value, int places);

/* The two cells X_low and X_high. */
void table_bounds(Table *table, double low, double high, int places);

/* "-" in text, empty in TSV and CSV, null in JSON. */
void table_missing(Table *table);

#endif
