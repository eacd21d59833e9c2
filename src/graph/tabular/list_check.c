/* Almost any text can be split into rows of two or more cells, so these checks look for rows that
 * are not really edges. A row that is surely wrong is refused, and a doubtful one gets a notice. */
#include "graph/tabular/list.h"

static bool is_first_time(bool *reported) {
    bool first = !*reported;
    *reported = true;
    return first;
}

static bool has_open_bracket(Span name) {
    const char *closing = name.text[0] == '(' ? ")" : name.text[0] == '[' ? "]" : "}";
    return (name.text[0] == '(' || name.text[0] == '[' || name.text[0] == '{') &&
           !memchr(name.text, *closing, name.length);
}

static bool ends_in_punctuation(Span name) {
    char last = name.text[name.length - 1];
    return last == ',' || last == ';' || last == ':';
}

bool list_name_needs_quotes(Span name) {
    return name.length && (sample_is_comment(name) || has_open_bracket(name) ||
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
    return !(has_open_bracket(name) ||
             (rows->dialect.separator == ' ' && ends_in_punctuation(name))) ||
           reader_fail(rows->reader,
                       "'%.*s' has stray punctuation; expected two ends on each line, with quotes "
                       "around a name that includes such punctuation",
                       SPAN_SHOWN(name));
}

static bool has_words_after_ends(const ListParser *list) {
    double value = 0;
    size_t next = list->layout.ends[1] + 1;
    return next < list->rows.filled && !cell_read_entry(list->rows.cell[next], &value);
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

/* If blanks separate the cells, a third word may be a label, or part of a name that lacks
 * quotes. */
static bool check_words(ListParser *list) {
    const Rows *rows = &list->rows;
    if (rows->dialect.separator != ' ' || list->layout.has_known_ends ||
        rows->filled <= list->layout.ends[1] + 1 ||
        (cell_is_number(rows->cell[0]) && cell_is_number(rows->cell[1])) ||
        !has_words_after_ends(list) || rows_is_quoted(rows, rows->cell[list->layout.ends[1]]))
        return true;
    if (list->loader->options.format == FORMAT_UNKNOWN && !list->layout.has_labels)
        return reader_fail(rows->reader,
                           "'%.*s' is not in any known graph format; in a list of edges, quote "
                           "names with spaces, or give --from edges to read the first two words",
                           SPAN_SHOWN(span_trim(rows->line)));
    if (is_first_time(&list->reported_words))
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

bool list_only_in_first_edge(const Graph *graph, uint32_t vertex) {
    for (uint32_t edge = 1; edge < graph->edge_count; edge++)
        if (graph->edges[edge].from == vertex || graph->edges[edge].to == vertex)
            return false;
    return true;
}

static bool is_number(const Graph *graph, uint32_t vertex) {
    uint32_t number = 0;
    return graph_name_is_number(names_get(&graph->names, vertex), &number);
}

bool list_may_be_truncated_header(const Graph *graph, Edge first) {
    static const char *const openings[] = {"graph", "digraph", "strict", "creator", NULL};
    static const char *const problems[] = {"edge", "col", "sp", "max", "tw", NULL};
    NameRoom rooms[2];
    Edge numbers;
    if (graph->edge_count != 1)
        return false;
    Span from = graph_vertex_name(graph, first.from, &rooms[0]);
    Span to = graph_vertex_name(graph, first.to, &rooms[1]);
    if (graph_name_is_number(from, &numbers.from) && graph_name_is_number(to, &numbers.to))
        return counts_are_plausible(numbers.from, numbers.to);
    return span_find_keyword(from, openings) >= 0 ||
           (span_is(from, "p") && span_find_keyword(to, problems) >= 0);
}

void list_check_first_edge(const ListParser *list, const Graph *graph) {
    if (graph->edge_count == 0 || list->layout.header || list->layout.trusts_first_row ||
        list->layout.first_row == FIRST_ROW_COUNTS || list->is_bipartite)
        return;
    if (list_may_be_truncated_header(graph, graph->edges[0]))
        graph_loader_guess(list->loader, list->first_edge_line,
                           "the only row was taken as an edge; if it is another format's header, "
                           "the file is truncated");
    else if (graph->edge_count == 1 && list->layout.width > 2 && graph->naming == NAMING_TEXT &&
             span_count(buffer_span(&graph->names.text), '-') == 2)
        graph_loader_guess(list->loader, list->first_edge_line,
                           "the only row was taken as one edge, as by --skip 0; edges such as a-b "
                           "need a line each");
    if (graph->naming != NAMING_TEXT || graph->edge_count < 2)
        return;
    Edge first = graph->edges[0];
    uint32_t words = 0;
    for (uint32_t vertex = 1; vertex < graph->vertex_count && words == 0; vertex++)
        words += !is_number(graph, vertex);
    if (list_only_in_first_edge(graph, first.from) &&
        (words == 0 || list_only_in_first_edge(graph, first.to)))
        graph_loader_guess(
            list->loader, list->first_edge_line,
            "this row was taken as an edge, though '%.*s' is in no other edge; if "
            "this is a title or a header, give --skip %llu, and otherwise --skip %llu",
            SPAN_SHOWN(names_get(&graph->names, first.from)),
            (unsigned long long)list->first_edge_line,
            (unsigned long long)list->first_edge_line - 1);
}

void list_check_last_edge(const ListParser *list, const Graph *graph) {
    if (graph->naming != NAMING_TEXT || list->layout.format != &format_csv)
        return;
    Span name = names_get(&graph->names, graph->edges[graph->edge_count - 1].from);
    if (span_is(name, "total") || span_is(name, "sum"))
        graph_loader_guess(list->loader, list->rows.reader->line,
                           "'%.*s' was taken as a vertex; if this is a row of totals, delete it",
                           SPAN_SHOWN(name));
}
