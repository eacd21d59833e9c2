/* Reads edge lists and CSV, which both have an edge in each row. Large files are mostly lines of
 * two plain numbers, so a fast path parses those directly from the reader's buffer. */
#include "graph/tabular/list/list.h"

#include "graph/formats/common/edge_values.h"
#include "graph/formats/csv.h"
#include "graph/similar_names.h"
#include "graph/tabular/list/doubts.h"
#include "graph/tabular/notation.h"

enum { LONGEST_PLAIN = 9 };

/* Parses a number without leading zeros, and returns where it ends, or NULL if there is none. The
 * text must end with a byte that is not a digit, since there is no check of its length. */
static const char *take_plain_number(const char *at, uint32_t *number) {
    const char *start = at;
    uint32_t value = 0;
    for (uint32_t digit; (digit = (uint32_t)(*at - '0')) < 10; at++)
        value = value * 10 + digit;
    *number = value;
    return at == start || at - start > LONGEST_PLAIN || (*start == '0' && at - start > 1) ? NULL
                                                                                          : at;
}

static void take_plain_lines(Reader *reader, char separator, Graph *graph) {
    Span window = reader_window(reader);
    const char *line = window.text, *end = window.text + window.length;
    while (end > line && end[-1] != '\n')
        end--;
    uint64_t count = 0;
    for (Edge edge; line < end; count++) {
        const char *at = take_plain_number(line, &edge.from);
        if (!at || *at != separator || !(at = take_plain_number(at + 1, &edge.to)) || *at != '\n')
            break;
        graph_add_edge(graph, edge.from, edge.to);
        line = at + 1;
    }
    reader->start += (size_t)(line - window.text);
    reader->line += count;
}

/* Comments at the top may give counts. KONECT's first comment says whether the graph is
 * bipartite. */
static void read_comment(ListParser *list, Span line) {
    Span text = sample_comment_text(line), rest = text, first = span_take_word(&rest);
    if (list->builder.graph->edge_count)
        return;
    counts_read_comment(&list->commented, text, list->is_konect, list->rows.reader->line);
    if (line.text[0] != '%' ||
        !(span_is(first, "sym") || span_is(first, "asym") || span_is(first, "bip")))
        return;
    list->is_konect = true;
    list->is_bipartite = span_is(first, "bip");
    list->layout.first_row = FIRST_ROW_EDGE;
    list->layout.has_arrows = span_is(first, "asym");
    if (list->is_bipartite)
        graph_loader_notice(list->loader, list->rows.reader->line,
                            "this bipartite graph numbers each side separately, so its vertices "
                            "were named L1, L2... and R1, R2...");
}

static bool next_row(ListParser *list) {
    Rows *rows = &list->rows;
    while (rows_next_line(rows)) {
        bool plain = rows->line.length && rows->line.text[0] > '%' && rows->line.text[0] < 0x7F;
        Span line = plain ? rows->line : span_trim(rows->line);
        if (rows->dialect.notation == NOTATION_DASH && !sample_is_comment(line))
            list->layout.has_arrows |= notation_is_arrow(line);
        if (sample_is_comment(line) && !list_check_comment(list, line))
            read_comment(list, line);
        else if (rows_split(rows) && rows->filled)
            return true;
    }
    return false;
}

static void read_header(ListParser *list) {
    const Rows *rows = &list->rows;
    buffer_add(&list->header, span_trim(rows->line));
    if (list->layout.header == HEADER_GUESSED)
        graph_loader_guess(
            list->loader, rows->reader->line,
            "'%.*s' was taken as a header, with the ends in columns %zu and %zu; name two of its "
            "columns with --columns, or if it is an edge, %s",
            SPAN_SHOWN(span_trim(rows->line)), list->layout.ends[0] + 1, list->layout.ends[1] + 1,
            layout_edge_advice(list->loader));
}

static void add_bipartite_edge(ListParser *list, Span left, Span right) {
    Buffer names = {0};
    buffer_format(&names, "L%.*sR%.*s", (int)left.length, left.text, (int)right.length, right.text);
    edge_builder_add(&list->builder, (Span){names.text, left.length + 1},
                     span_after(buffer_span(&names), left.length + 1));
    buffer_destroy(&names);
}

/* R writes 100000 as 1e+05, even among numbers that it writes in full. */
static Span without_exponent(ListParser *list, Span name, NameRoom *room) {
    double value = 0;
    if (list->builder.graph->naming == NAMING_TEXT || rows_is_quoted(&list->rows, name) ||
        !cell_read_number(name, &value) || value < 0 || value >= NO_VERTEX ||
        value != (uint32_t)value)
        return name;
    Span number = graph_spell_number((uint32_t)value, room);
    if (!list->reported_exponent)
        graph_loader_notice(list->loader, list->rows.reader->line,
                            "the vertex %.*s was read as %.*s", SPAN_SHOWN(name),
                            SPAN_SHOWN(number));
    list->reported_exponent = true;
    return number;
}

static inline Span end_of(ListParser *list, size_t end, NameRoom *room) {
    Span name = list->rows.cell[list->layout.ends[end]];
    if (list->layout.has_numbered_ends && list_has_exponent(name))
        name = without_exponent(list, name, room);
    return list->rows.dialect.separator == ' ' ? name : csv_read_name(name);
}

/* A column of any name may hold a state, or a direction as Gephi's "Type" does. */
static void read_other_cells(ListParser *list) {
    Layout *layout = &list->layout;
    for (size_t column = 0; column < list->rows.filled; column++) {
        Span cell = list->rows.cell[column];
        if (column == layout->ends[0] || column == layout->ends[1] || cell.length == 0 ||
            ascii_is_digit(cell.text[0]))
            continue;
        layout->has_arrows |= span_is(cell, "directed");
        if (!layout->state_column)
            edge_values_drop_state(list->loader, cell);
    }
}

/* Reads the state and the weight, from their columns or from NetworkX's braces. */
static void read_values(ListParser *list, Graph *graph) {
    const Layout *layout = &list->layout;
    const Rows *rows = &list->rows;
    uint64_t line = rows->reader->line;
    if (layout->state_column || rows->attributes.length) {
        Span state = layout->state_column ? rows_cell(rows, layout->state_column - 1)
                                          : rows_attribute(rows, "state");
        graph_set_state(graph, graph->edge_count - 1,
                        edge_values_read_state(list->loader, state, line));
    }
    read_other_cells(list);
    if (list->loader->reported & ONCE_WEIGHT ||
        (list->counts.line == line && layout->first_row == FIRST_ROW_AMBIGUOUS))
        return;
    if (layout->weight_column)
        edge_values_drop_weight(list->loader, rows_cell(rows, layout->weight_column - 1), line);
    else if (rows->attributes.length)
        edge_values_drop_weight(list->loader, rows_attribute(rows, "weight"), line);
    else if (!layout->has_known_ends)
        edge_values_drop_number(list->loader, rows_cell(rows, layout->ends[1] + 1));
}

static void read_edge(ListParser *list, Graph *graph) {
    NameRoom rooms[2];
    if (!list_check_row(list))
        return;
    if (graph->edge_count == 0)
        list->first_edge_line = list->rows.reader->line;
    Span from = end_of(list, 0, &rooms[0]), to = end_of(list, 1, &rooms[1]);
    if (list->is_bipartite)
        add_bipartite_edge(list, from, to);
    else
        edge_builder_add(&list->builder, from, to);
    if (list->rows.filled > 2 || list->rows.attributes.length)
        read_values(list, graph);
}

static void read_row(ListParser *list, Graph *graph) {
    const Layout *layout = &list->layout;
    if (layout->header && list->header.length == 0) {
        read_header(list);
        return;
    }
    if (layout->header && span_equals(span_trim(list->rows.line), buffer_span(&list->header))) {
        graph_loader_notice(list->loader, list->rows.reader->line,
                            "the header is repeated here, and was skipped");
        return;
    }
    if (graph->edge_count == 0 && layout->first_row != FIRST_ROW_EDGE &&
        counts_read_row(&list->counts, &list->rows) && layout->first_row == FIRST_ROW_COUNTS)
        return;
    read_edge(list, graph);
}

static bool read_rows(ListParser *list, Graph *graph) {
    const Layout *layout = &list->layout;
    Reader *reader = list->rows.reader;
    bool begun = false, plain = layout->width == 2 && layout->ends[0] == 0 && layout->ends[1] == 1;
    for (; next_row(list); begun = true) {
        if (!begun)
            list->loader->first_line = reader->line;
        read_row(list, graph);
        if (plain && graph->edge_count && graph->naming != NAMING_TEXT && !reader_failed(reader))
            take_plain_lines(reader, layout->dialect.separator, graph);
    }
    return begun && !reader_failed(reader);
}

bool list_read(GraphLoader *loader, Graph *graph) {
    ListParser list = {.loader = loader, .builder = {.graph = graph}};
    list.layout = layout_open(loader, &list.rows);
    bool read = read_rows(&list, graph);
    edge_builder_finish(&list.builder);
    read = read &&
           (graph->over_limit || counts_apply(list.counts, list.layout.first_row, loader, graph));
    if (read && !graph->over_limit) {
        counts_compare(list.commented, loader, graph);
        doubts_check_list(&list, graph);
        similar_names_report(loader, graph);
    }
    loader->direction = list.layout.has_arrows ? EDGES_DIRECTED : EDGES_UNSTATED;
    buffer_destroy(&list.header);
    rows_destroy(&list.rows);
    return read;
}
