/* Matrix Market: a banner comment, the sizes, and then the entries. In the coordinate form each
 * entry comes with its row and column. In the array form all entries follow, column by column. */
#include "graph/formats/common/entries.h"
#include "graph/repeats.h"
#include "graph/tabular/rows.h"

#include <inttypes.h>

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    Rows rows;
    bool is_array, is_triangle, is_skew;
    uint32_t height, width, shift; /* a column's vertex is its index plus `shift` */
    uint64_t entry_count;
    size_t width_of_entries; /* how many numbers the first entry has */
    bool has_values;
    Edge next; /* in the array form, the row and column of the next entry */
} MtxParser;

static void read_banner(MtxParser *mtx, Span rest) {
    for (Span word; (word = span_take_word(&rest)).length;) {
        mtx->is_array |= span_is(word, "array");
        mtx->has_values |=
            span_is(word, "real") || span_is(word, "integer") || span_is(word, "complex");
        mtx->is_skew |= span_is(word, "skew-symmetric");
        mtx->is_triangle |=
            mtx->is_skew || span_is(word, "symmetric") || span_is(word, "hermitian");
    }
}

/* Reads the banner and the comments, and leaves the line of sizes in `rows`. */
static bool read_comments(MtxParser *mtx) {
    while (rows_next_line(&mtx->rows)) {
        Span line = span_trim(mtx->rows.line);
        if (span_starts_with(sample_comment_text(line), "MatrixMarket"))
            read_banner(mtx, line);
        else if (line.length && !sample_is_comment(line))
            return rows_split(&mtx->rows);
    }
    return mtx->rows.reader->line &&
           reader_fail(mtx->rows.reader, "the file ends before the matrix's sizes");
}

static bool read_sizes(MtxParser *mtx) {
    const Rows *rows = &mtx->rows;
    uint32_t count = 0, most = GRAPH_MOST_VERTICES;
    if (!entries_read_count(rows->reader, rows_cell(rows, 0), "rows", most, &mtx->height) ||
        !entries_read_count(rows->reader, rows_cell(rows, 1), "columns", most, &mtx->width) ||
        !(mtx->is_array || entries_read_count(rows->reader, rows_cell(rows, 2), "entries",
                                              GRAPH_MOST_EDGES, &count)))
        return false;
    uint64_t size = mtx->height;
    mtx->shift = mtx->width == mtx->height ? 0 : mtx->height;
    mtx->is_triangle &= mtx->width == mtx->height;
    mtx->is_skew &= mtx->is_triangle;
    mtx->next.from = mtx->is_skew;
    mtx->entry_count = !mtx->is_array     ? count
                       : mtx->is_triangle ? size * (size + 1) / 2 - size * mtx->is_skew
                                          : size * mtx->width;
    graph_count_vertices(mtx->graph, mtx->shift + mtx->width, 1);
    mtx->graph->over_limit = mtx->graph->vertex_count > most;
    if (mtx->shift)
        graph_loader_notice(mtx->loader, rows->reader->line,
                            "the matrix is not square, so its columns were taken as further "
                            "vertices, from %" PRIu32 " on",
                            mtx->shift + 1);
    return true;
}

/* Some published files have no values, whatever their banner says, so entries are compared with the
 * first. A last line without its end is held to the banner too. */
static bool check_complete(MtxParser *mtx) {
    const Rows *rows = &mtx->rows;
    if (mtx->width_of_entries == 0)
        mtx->width_of_entries =
            mtx->has_values && !mtx->is_array && rows->lacks_line_end ? 3 : rows->count;
    return rows->count >= mtx->width_of_entries || !mtx->has_values ||
           reader_fail(rows->reader, "the entry '%.*s' lacks its value; is the file truncated?",
                       SPAN_SHOWN(span_trim(rows->line)));
}

/* In a spreadsheet, inf and NaN mark a missing edge. Here they are values like any other. */
static Span value_of(const Rows *rows, size_t column) {
    static const char *const not_finite[] = {"inf", "infinity", "nan", NULL};
    Span value = column < rows->count ? rows->cell[column] : span_of("1");
    if (value.length == 0 || ascii_is_digit(value.text[value.length - 1]))
        return value;
    Span word = span_after(value, value.text[0] == '-' || value.text[0] == '+');
    return span_find_keyword(word, not_finite) < 0 ? value : span_of("1");
}

static bool read_entry(MtxParser *mtx) {
    const Rows *rows = &mtx->rows;
    Edge edge = mtx->next;
    size_t value = mtx->is_array ? 0 : 2;
    if (mtx->is_array && ++mtx->next.from == mtx->height) {
        mtx->next.to++;
        mtx->next.from = mtx->is_triangle ? mtx->next.to + mtx->is_skew : 0;
    }
    if (!mtx->is_array &&
        !(entries_read_vertex(rows->reader, rows_cell(rows, 0), mtx->height, &edge.from) &&
          entries_read_vertex(rows->reader, rows_cell(rows, 1), mtx->width, &edge.to)))
        return false;
    /* If a complex entry has a real part of zero, its imaginary part decides. */
    double real = 0;
    value += rows->count == value + 2 && cell_read_number(rows->cell[value], &real) && real == 0;
    edge.to += mtx->shift;
    return check_complete(mtx) && entries_add(mtx->loader, mtx->graph, value_of(rows, value), edge);
}

static bool read_entries(MtxParser *mtx) {
    Reader *reader = mtx->rows.reader;
    uint64_t count = 0, sizes_line = mtx->loader->first_line = reader->line;
    for (; rows_next(&mtx->rows); count++)
        if (count < mtx->entry_count)
            read_entry(mtx);
    return count == mtx->entry_count ||
           reader_fail_at(reader, sizes_line,
                          "the header gives %" PRIu64 " entries, but %" PRIu64 " follow",
                          mtx->entry_count, count);
}

static bool mtx_read(GraphLoader *loader, Graph *graph) {
    MtxParser mtx = {loader, graph, .rows = {.reader = loader->reader, .dialect.separator = ' '}};
    bool read =
        loader->number == 0 && read_comments(&mtx) && read_sizes(&mtx) && read_entries(&mtx);
    if (read && mtx.is_array)
        repeats_merge_matrix(loader, graph, 0);
    if (!mtx.is_array)
        loader->direction = mtx.is_triangle || mtx.shift ? EDGES_UNSTATED : EDGES_DIRECTED;
    rows_destroy(&mtx.rows);
    return read;
}

static bool matches_first_line(FirstLine line) {
    return sample_has_comment(line.window, "MatrixMarket");
}

const FormatSpec format_mtx = {
    .choice = {"mtx", NULL, "Matrix Market"},
    .matches_first_line = matches_first_line,
    .read = mtx_read,
};
