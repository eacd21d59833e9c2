#include "text/table.h"

#include "base/utf8.h"
#include "text/escape.h"
#include "text/json_writer.h"

#include <assert.h>
#include <math.h>

/* One huge cell should not push every later row off the screen. */
enum { COLUMN_GAP = 2, WIDEST_COLUMN = 60 };

/* The index of the column called NAME + SUFFIX, or the number of columns. */
static size_t find_column(const Table *table, const char *name, const char *suffix) {
    size_t length = strlen(name), at = 0;
    while (at < table->column_count && (strncmp(table->columns[at].name, name, length) != 0 ||
                                        strcmp(table->columns[at].name + length, suffix) != 0))
        at++;
    return at;
}

static void order_text_columns(Table *table) {
    bool placed[TABLE_MOST_COLUMNS + 1] = {0};
    for (size_t at = 0; at < table->column_count; at++) {
        const char *name = table->columns[at].name;
        size_t low = find_column(table, name, "_low"), high = find_column(table, name, "_high");
        if (!placed[at])
            table->shown[table->shown_count++] = (uint8_t)at;
        if (low < table->column_count && high < table->column_count) {
            table->shown[table->shown_count++] = (uint8_t)low;
            table->shown[table->shown_count++] = (uint8_t)high;
            placed[low] = placed[high] = placed[find_column(table, name, "_ci")] = true;
        }
    }
}

void table_init(Table *table, TableStyle style, TableFlow flow, const Column *columns,
                size_t count) {
    assert(count <= TABLE_MOST_COLUMNS);
    *table = (Table){.style = style, .flow = flow, .columns = columns, .column_count = count};
    for (size_t at = 0; at < count; at++) {
        size_t heading = strlen(columns[at].name);
        table->widths[at] = heading > columns[at].width ? heading : columns[at].width;
    }
    order_text_columns(table);
}

static void deliver(Table *table, Buffer *rows) {
    if (table->target)
        buffer_add(table->target, buffer_span(rows));
    else
        table->style.write(buffer_span(rows));
    rows->length = 0;
}

/* Adds the first column, and those shown from place `first` to before place `end`. */
static void add_aligned_row(const Table *table, Span row, size_t first, size_t end, Buffer *out) {
    Span cells[TABLE_MOST_COLUMNS];
    size_t owed = 0;
    for (size_t at = 0; at < table->column_count; at++)
        span_cut(&row, '\t', &cells[at]);
    for (size_t place = 0; place < end; place = place ? place + 1 : first) {
        size_t at = table->shown[place];
        Span cell = cells[at];
        size_t width = utf8_width(cell);
        size_t padding = width < table->widths[at] ? table->widths[at] - width : 0;
        size_t before = table->columns[at].kind == COLUMN_NUMBERS ? padding : 0;
        /* Blanks are written only once text follows them, so that no line ends in blanks. */
        owed += before;
        if (cell.length) {
            buffer_add_repeated(out, ' ', owed);
            buffer_add(out, cell);
            owed = 0;
        }
        owed += padding - before + COLUMN_GAP;
    }
    buffer_add_byte(out, '\n');
}

/* The place after the last column that fits the screen, if the first column is followed by those
 * from `first` on. At least one of them is taken. */
static size_t end_of_block(const Table *table, size_t first) {
    size_t screen = table->flow == TABLE_FITTED ? table->style.screen_width : 0;
    size_t width = table->widths[table->shown[0]], end = first;
    for (; end < table->shown_count; end++) {
        width += COLUMN_GAP + table->widths[table->shown[end]];
        if (screen && width > screen && end > first)
            break;
    }
    return end;
}

/* Until now the cells of a text table are separated by tabs, which escaping keeps out of them. */
static void write_pending(Table *table) {
    if (table->style.format != TABLE_TEXT) {
        deliver(table, &table->pending);
        return;
    }
    for (size_t first = 1, end = 0; end < table->shown_count && table->pending.length;
         first = end) {
        if (end)
            buffer_add_byte(&table->aligned, '\n');
        end = end_of_block(table, first);
        for (Span rows = buffer_span(&table->pending), row; span_cut(&rows, '\n', &row);) {
            add_aligned_row(table, row, first, end, &table->aligned);
            deliver(table, &table->aligned);
        }
    }
    table->pending.length = 0;
}

void table_finish(Table *table) {
    write_pending(table);
    buffer_destroy(&table->pending);
    buffer_destroy(&table->aligned);
}

static char separator_after(const Table *table, size_t column) {
    if (column + 1 == table->column_count)
        return '\n';
    return table->style.format == TABLE_CSV || table->style.format == TABLE_JSON ? ',' : '\t';
}

static void add_header(Table *table) {
    for (size_t at = 0; at < table->column_count; at++)
        buffer_format(&table->pending, "%s%c", table->columns[at].name, separator_after(table, at));
}

/* Returns where the cell's own text starts. */
static size_t begin_cell(Table *table) {
    if (table->style.format == TABLE_JSON) {
        if (table->column == 0)
            json_open(&table->pending, NULL, '{');
        json_begin_value(&table->pending, table->columns[table->column].name);
    } else if (!table->begun && !table->style.no_header) {
        add_header(table);
    }
    table->begun = true;
    return table->pending.length;
}

static void end_cell(Table *table, size_t start) {
    TableFormat format = table->style.format;
    size_t width =
        format == TABLE_TEXT ? utf8_width(span_after(buffer_span(&table->pending), start)) : 0;
    if (width > table->widths[table->column] && width <= WIDEST_COLUMN)
        table->widths[table->column] = width;
    char separator = separator_after(table, table->column);
    if (separator == '\n' && format == TABLE_JSON)
        json_close_line(&table->pending, '}');
    else
        buffer_add_byte(&table->pending, separator);
    table->column = separator == '\n' ? 0 : table->column + 1;
    if (separator == '\n' && (format != TABLE_TEXT || table->flow == TABLE_STREAMED))
        write_pending(table);
}

void table_text(Table *table, Span text) {
    static void (*const escapes[])(Buffer *, Span) = {escape_terminal, escape_tsv, escape_csv,
                                                      escape_json};
    size_t start = begin_cell(table);
    escapes[table->style.format](&table->pending, text);
    end_cell(table, start);
}

void table_string(Table *table, const char *string) {
    table_text(table, span_of(string));
}

void table_count(Table *table, uint64_t count) {
    size_t start = begin_cell(table);
    buffer_add_count(&table->pending, count);
    end_cell(table, start);
}

void table_decimal(Table *table, double value, int places) {
    if (!isfinite(value)) {
        table_missing(table);
        return;
    }
    size_t start = begin_cell(table);
    /* What rounds to zero loses its sign. */
    buffer_format(&table->pending, "%.*f", places, fabs(value) < pow(10, -places) / 2 ? 0 : value);
    end_cell(table, start);
}

void table_bounds(Table *table, double low, double high, int places) {
    table_decimal(table, low, places);
    table_decimal(table, high, places);
}

void table_missing(Table *table) {
    static const char *const spellings[] = {"-", "", "", "null"};
    size_t start = begin_cell(table);
    buffer_add_string(&table->pending, spellings[table->style.format]);
    end_cell(table, start);
}
