/* Almost any text can be split into rows of two or more cells, so these checks look for rows that
 * are not really edges. A row that is surely wrong is refused, and a doubtful one gets a notice. */
#include "graph/tabular/list/list.h"

static bool is_first_time(bool *reported) {
    bool first = !*reported;
    *reported = true;
    return first;
}

static bool ends_in_punctuation(Span name) {
    char last = name.text[name.length - 1];
    return last == ',' || last == ';' || last == ':';
}

bool list_name_needs_quotes(Span name) {
    return name.length && (sample_is_comment(name) || cell_has_open_bracket(name) ||
                           ends_in_punctuation(name) || list_has_exponent(name));
}

/* A guess at what the file is, for the error when its first row has only one cell. */
static const char *advice_on_single_cell(Span cell) {
    if (span_starts_with(cell, "```"))
        return "; remove the ``` lines of the Markdown fence";
    if (cell.length > 1 && span_count(cell, '0') + span_count(cell, '1') == cell.length)
        return "; if this is a matrix, put spaces between its entries";
    return "; the file is not in any known graph format";
}

static bool check_end(ListParser *list, size_t column) {
    Rows *rows = &list->rows;
    Span name = rows_cell(rows, column);
    if (column >= rows->count || (name.length == 0 && rows->dialect.separator != ' '))
        return reader_fail(rows->reader,
                           "'%.*s' is not an edge, because it does not have two ends%s",
                           SPAN_SHOWN(span_trim(rows->line)),
                           list->layout.has_known_ends ? ""
                           : list->builder.graph->edge_count
                               ? "; for rows of a vertex and its neighbours, give --from adjlist"
                               : advice_on_single_cell(span_trim(rows->line)));
    if (rows_is_quoted(rows, name)) {
        if (rows->dialect.separator != ' ' && memchr(name.text, '\n', name.length) &&
            is_first_time(&list->reported_line_end))
            graph_loader_guess(list->loader, rows->reader->line,
                               "a quoted name runs over several lines");
        return true;
    }
    return !(cell_has_open_bracket(name) ||
             (rows->dialect.separator == ' ' && ends_in_punctuation(name))) ||
           reader_fail(rows->reader,
                       "'%.*s' has stray punctuation; expected two ends on each line, with quotes "
                       "around a name that includes such punctuation",
                       SPAN_SHOWN(name));
}

static bool has_words_after_ends(const ListParser *list) {
    double value = 0;
    size_t next = list->layout.ends[1] + 1;
    const Rows *rows = &list->rows;
    /* In "a - b - c" the second dash is no empty weight. */
    bool is_chain = next == 3 && rows->filled > 4 && span_equals(rows->cell[1], rows->cell[3]);
    return is_chain || (next < rows->filled && !cell_read_entry(rows->cell[next], &value));
}

static bool check_width(ListParser *list) {
    const Rows *rows = &list->rows;
    const Layout *layout = &list->layout;
    if (rows->filled <= layout->width && rows->count >= layout->width)
        return true;
    if (rows->lacks_line_end && rows->count < layout->width && list->builder.graph->edge_count &&
        !list->reported_width)
        return reader_fail(rows->reader,
                           "the last line has %zu of %zu columns; is the file truncated?",
                           rows->count, layout->width);
    if (layout->header && rows->dialect.separator != ' ' && rows->count < layout->width)
        return true;
    size_t widest = rows->filled > layout->width ? rows->filled : layout->width;
    bool weight = widest <= layout->ends[1] + 2 && !has_words_after_ends(list);
    bool allowed = list->loader->options.format != FORMAT_UNKNOWN || list->is_konect ||
                   list->loader->options.columns[0].length;
    if (layout->header ? rows->count > layout->width : !weight && !allowed)
        return reader_fail(rows->reader,
                           "this row has %zu columns, where others have %zu; expected one edge on "
                           "each line, with quotes around a name that holds %s, or --from adjlist "
                           "for rows of neighbours",
                           rows->filled, layout->width,
                           rows->dialect.separator == ' ' ? "a space" : "the separator");
    if (is_first_time(&list->reported_width) && !list->loader->options.columns[0].length)
        graph_loader_guess(
            list->loader, rows->reader->line,
            "this row has %zu columns, where others have %zu; only the two ends were read",
            rows->filled, layout->width);
    return true;
}

/* In "Bus stop 1 Bus stop 2" the third word looks like a weight, but more words follow. */
static bool has_words_after_number(const ListParser *list) {
    uint32_t number = 0;
    double value = 0;
    size_t next = list->layout.ends[1] + 1;
    return graph_name_is_number(list->rows.cell[next], &number) &&
           !cell_read_entry(rows_cell(&list->rows, next + 1), &value);
}

/* If blanks separate the cells, a third word may be a label, or part of a name that lacks
 * quotes. */
static bool check_words(ListParser *list) {
    const Rows *rows = &list->rows;
    if (rows->dialect.separator != ' ' || list->layout.has_known_ends ||
        rows->filled <= list->layout.ends[1] + 1 ||
        (cell_is_number(rows->cell[0]) && cell_is_number(rows->cell[1])) ||
        rows_is_quoted(rows, rows->cell[list->layout.ends[1]]))
        return true;
    bool has_words = has_words_after_ends(list);
    if (has_words && list->loader->options.format == FORMAT_UNKNOWN && !list->layout.has_labels)
        return reader_fail(rows->reader,
                           "'%.*s' is not in any known graph format; in a list of edges, quote "
                           "names with spaces, or give --from edges to read the first two words",
                           SPAN_SHOWN(span_trim(rows->line)));
    if ((has_words || has_words_after_number(list)) && is_first_time(&list->reported_words))
        graph_loader_guess(list->loader, rows->reader->line,
                           "only the first two words of each line were read, as by --columns 1,2; "
                           "a name with spaces needs quotes");
    return true;
}

static bool is_move(const Rows *rows) {
    Span line = rows->line, first = span_take_word(&line);
    return (span_is(first, "destroy") || span_is(first, "reinforce")) &&
           (rows->dialect.separator == ' ' || rows->dialect.skips_empty_cells ? rows->count == 3
                                                                              : rows->count == 1);
}

bool list_check_row(ListParser *list) {
    char initial = ascii_lower(list->rows.line.text[0]);
    if ((initial == 'd' || initial == 'r') && is_move(&list->rows))
        return reader_fail(list->rows.reader, "a move can follow only a graph in the tunnels "
                                              "format; convert the graph with graphload first");
    return check_end(list, list->layout.ends[0]) && check_end(list, list->layout.ends[1]) &&
           check_width(list) && check_words(list);
}

/* Whether a line that starts with # or % looks like an edge, as "#tag,#other" does: a name follows
 * the sign directly, and the line has as many cells as the other rows. */
static bool resembles_edge(ListParser *list, Span line) {
    Rows *rows = &list->rows;
    if (line.length < 2 || span_blank_length(span_after(line, 1)) ||
        sample_is_comment(span_after(line, 1)))
        return false;
    if (rows->dialect.separator != ' ')
        return !fields_split(&rows->fields, line, rows->dialect.separator) &&
               rows->fields.count >= list->layout.width;
    size_t count = 0;
    while (span_take_word(&line).length)
        count++;
    return count == list->layout.width;
}

bool list_check_comment(ListParser *list, Span line) {
    uint64_t number = list->rows.reader->line;
    bool begun = list->builder.graph->edge_count || list->header.length;
    if (begun && span_is(line, "#") && !list->layout.header && !list->loader->options.format &&
        is_first_time(&list->reported_mark))
        graph_loader_guess(list->loader, number,
                           "this line was taken as a comment; if the file is in Trivial Graph "
                           "Format, give --from tgf");
    if (!begun || !resembles_edge(list, line))
        return false;
    bool is_edge = list->layout.header && list->rows.dialect.separator != ' ';
    if ((is_edge || list->builder.graph->naming == NAMING_TEXT) &&
        is_first_time(&list->reported_mark))
        graph_loader_guess(list->loader, number, "'%.*s' was taken as %s", SPAN_SHOWN(line),
                           is_edge ? "an edge; a comment needs a space after its # or %"
                                   : "a comment; a name that starts with # or % needs quotes");
    return is_edge;
}
