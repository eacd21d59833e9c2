#include "graph/tabular/readings/excerpt.h"

#include "base/memory.h"
#include "base/number.h"

static void add_row(Excerpt *excerpt, const Rows *rows) {
    ExcerptRow row = {excerpt->cell_count, rows->count, rows->filled, 0};
    while (row.margin + 1 < row.count && rows->cell[row.margin].length == 0)
        row.margin++;
    excerpt->row[excerpt->row_count++] = row;
    excerpt->cells = memory_grow(excerpt->cells, &excerpt->cell_capacity, row.start + row.count,
                                 sizeof(uint32_t));
    for (size_t column = 0; column < row.count; column++)
        excerpt->cells[excerpt->cell_count++] = names_add(&excerpt->texts, rows->cell[column]);
}

void excerpt_init(Excerpt *excerpt, Sample sample, Dialect dialect) {
    Reader reader;
    Rows rows = {.reader = &reader, .dialect = dialect};
    *excerpt = (Excerpt){0};
    reader_from_memory(&reader, sample.text, "");
    while (excerpt->row_count < SAMPLE_LINES && rows_next(&rows))
        add_row(excerpt, &rows);
    excerpt->whole = sample.whole && excerpt->row_count < SAMPLE_LINES && !reader_failed(&reader);
    rows_destroy(&rows);
    reader_destroy(&reader);
}

void excerpt_destroy(Excerpt *excerpt) {
    names_destroy(&excerpt->texts);
    free(excerpt->cells);
}

Span excerpt_cell(const Excerpt *excerpt, size_t row, size_t column) {
    if (row >= excerpt->row_count || column >= excerpt->row[row].count)
        return span_of("");
    return names_get(&excerpt->texts, excerpt->cells[excerpt->row[row].start + column]);
}

size_t excerpt_usual_width(const Excerpt *excerpt, size_t top) {
    size_t usual = 0, most = 0;
    for (size_t row = top; row < excerpt->row_count; row++) {
        size_t alike = 0;
        for (size_t other = row; other < excerpt->row_count; other++)
            alike += excerpt->row[other].width == excerpt->row[row].width;
        if (alike > most || usual < 2) {
            most = alike;
            usual = excerpt->row[row].width;
        }
    }
    return usual;
}

size_t excerpt_count_numbers(const Excerpt *excerpt, size_t top, size_t column) {
    size_t count = 0;
    for (size_t row = top; row < excerpt->row_count; row++)
        count += cell_is_number(excerpt_cell(excerpt, row, column));
    return count;
}

bool excerpt_column_has(const Excerpt *excerpt, size_t top, size_t column, Span text) {
    for (size_t row = top; row < excerpt->row_count; row++)
        if (span_equals(excerpt_cell(excerpt, row, column), text))
            return true;
    return false;
}

size_t excerpt_count_distinct(const Excerpt *excerpt, size_t top, size_t column) {
    size_t count = 0;
    for (size_t row = top; row < excerpt->row_count; row++) {
        Span cell = excerpt_cell(excerpt, row, column);
        count += cell.length && !excerpt_column_has(excerpt, row + 1, column, cell);
    }
    return count;
}

size_t excerpt_count_shared(const Excerpt *excerpt, size_t top, size_t column, size_t other) {
    size_t count = 0;
    for (size_t row = top; row < excerpt->row_count; row++) {
        Span cell = excerpt_cell(excerpt, row, column);
        count += cell.length && excerpt_column_has(excerpt, top, other, cell);
    }
    return count;
}

size_t excerpt_margin(const Excerpt *excerpt, size_t top) {
    size_t margin = top < excerpt->row_count ? excerpt->row[top].margin : 0;
    for (size_t row = top; row < excerpt->row_count; row++)
        margin = excerpt->row[row].margin < margin ? excerpt->row[row].margin : margin;
    return margin;
}

bool excerpt_column_is_serial(const Excerpt *excerpt, size_t top, size_t column) {
    uint64_t first = 0, number = 0;
    if (!number_read_unsigned(excerpt_cell(excerpt, top, column), &first) || first > 1)
        return false;
    for (size_t row = top; row < excerpt->row_count; row++)
        if (!number_read_unsigned(excerpt_cell(excerpt, row, column), &number) ||
            number != first + (row - top))
            return false;
    return true;
}

bool excerpt_is_uniform(const Excerpt *excerpt, size_t top) {
    for (size_t row = top; row < excerpt->row_count; row++)
        if (excerpt->row[row].width != excerpt->row[top].width)
            return false;
    return true;
}

bool excerpt_has_numbers(const Excerpt *excerpt, size_t top, size_t column) {
    return excerpt_count_numbers(excerpt, top, column) > 0;
}

bool excerpt_has_vertices_after_ends(const Excerpt *excerpt, size_t top) {
    for (size_t row = top; row < excerpt->row_count; row++) {
        Span third = excerpt_cell(excerpt, row, 2);
        if (third.length && !cell_is_number(third) &&
            (excerpt_column_has(excerpt, top, 0, third) ||
             excerpt_column_has(excerpt, top, 1, third)))
            return true;
    }
    return false;
}
