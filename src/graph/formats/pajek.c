/* Pajek: sections under headings such as *Vertices and *Arcs. A project file may hold several
 * networks. It may also hold other objects, such as partitions, which are skipped together with
 * their own *Vertices sections. */
#include "base/memory.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/entries.h"
#include "graph/repeats.h"
#include "graph/syntax/xml.h"

#include <inttypes.h>

typedef enum { VERTICES, EDGES, ARCS, EDGE_LISTS, ARC_LISTS, MATRIX, NETWORK, OTHER } PajekSection;

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    PajekSection section;
    bool in_other_object, has_vertices, has_edges;
    uint32_t first_side; /* the size of a bipartite network's first side, or 0 */
    Names labels;
    Buffer raw, label;
    uint32_t *labelled; /* the vertex of each label */
    size_t labelled_capacity;
    uint64_t entry_count; /* in this section */
    uint32_t first_edge;
} PajekParser;

/* The length of a quoted label, which starts the text. igraph writes a quote inside it as \", but
 * Pajek has no escapes, so a label may also end in a backslash. */
static size_t quoted_length(Span text, bool *has_escapes) {
    size_t at = 0;
    for (; at < text.length && text.text[at] != '"'; at++)
        at += text.text[at] == '\\';
    *has_escapes =
        at < text.length && (at + 1 == text.length || span_blank_length(span_after(text, at + 1)));
    const char *quote = memchr(text.text, '"', text.length);
    return *has_escapes ? at : quote ? (size_t)(quote - text.text) : text.length;
}

/* Pajek writes a character outside ASCII as XML does, by its number. */
static Span decode_label(PajekParser *pajek, Span label, bool has_escapes) {
    pajek->raw.length = pajek->label.length = 0;
    for (size_t at = 0; at < label.length; at++) {
        at += has_escapes && label.text[at] == '\\' && strchr("\"\\", label.text[at + 1]);
        buffer_add_byte(&pajek->raw, label.text[at]);
    }
    xml_decode(&pajek->label, buffer_span(&pajek->raw), ENTITIES_NUMBERED);
    return buffer_span(&pajek->label);
}

/* Takes a word or a quoted label. A # does not start a comment here. */
static Span take_label(PajekParser *pajek, Span *rest) {
    Span text = *rest, word = span_take_word(rest);
    if (word.length == 0 || word.text[0] != '"')
        return word;
    bool has_escapes = false;
    text = span_after(text, (size_t)(word.text - text.text) + 1);
    size_t length = quoted_length(text, &has_escapes);
    *rest = span_after(text, length + (length < text.length));
    return decode_label(pajek, (Span){text.text, length}, has_escapes);
}

static bool take_vertex(PajekParser *pajek, Span *rest, uint32_t *vertex) {
    Span after = *rest, word = take_label(pajek, &after);
    uint32_t label = names_find(&pajek->labels, word);
    bool quoted = span_starts_with(span_trim(*rest), "\"");
    *rest = after;
    if (pajek->labelled && label != NAMES_ABSENT && (quoted || !ascii_is_digit(word.text[0]))) {
        *vertex = pajek->labelled[label];
        return true;
    }
    return entries_read_vertex(pajek->loader->reader, word, pajek->graph->vertex_count, vertex);
}

static void read_label(PajekParser *pajek, Span rest) {
    uint32_t vertex = 0, count = pajek->labels.count;
    if (!entries_read_vertex(pajek->loader->reader, span_take_word(&rest),
                             pajek->graph->vertex_count, &vertex))
        return;
    Span label = take_label(pajek, &rest);
    if (label.length == 0 || names_add(&pajek->labels, label) != count)
        return;
    pajek->labelled =
        memory_grow(pajek->labelled, &pajek->labelled_capacity, (size_t)count + 1, sizeof vertex);
    pajek->labelled[count] = vertex;
}

static void read_edges(PajekParser *pajek, Span rest, bool is_list) {
    uint32_t from = 0, to = 0;
    if (!take_vertex(pajek, &rest, &from))
        return;
    for (bool more = !is_list || span_trim(rest).length; more;) {
        rest = span_trim(rest);
        /* In a list, a minus is the sign of the edge's weight. */
        rest = span_after(rest, is_list && span_starts_with(rest, "-"));
        if (!take_vertex(pajek, &rest, &to))
            return;
        graph_add_edge(pajek->graph, from, to);
        more = is_list && rest.length;
    }
    if (rest.length)
        edge_values_drop_number(pajek->loader, span_take_word(&rest));
}

static uint64_t matrix_size(const PajekParser *pajek) {
    uint64_t count = pajek->graph->vertex_count;
    return pajek->first_side ? pajek->first_side * (count - pajek->first_side) : count * count;
}

static void read_entries(PajekParser *pajek, Span rest) {
    uint32_t width = pajek->graph->vertex_count - pajek->first_side;
    for (Span word; (word = span_take_word(&rest)).length; pajek->entry_count++)
        if (pajek->entry_count < matrix_size(pajek))
            entries_add(pajek->loader, pajek->graph, word,
                        (Edge){(uint32_t)(pajek->entry_count / width),
                               (uint32_t)(pajek->entry_count % width) + pajek->first_side});
}

static void end_section(PajekParser *pajek) {
    if (pajek->section == MATRIX && pajek->entry_count != matrix_size(pajek))
        reader_fail(pajek->loader->reader, "the matrix has %" PRIu64 " entries; expected %" PRIu64,
                    pajek->entry_count, matrix_size(pajek));
    else if (pajek->section == MATRIX)
        repeats_merge_matrix(pajek->loader, pajek->graph, pajek->first_edge);
    bool has_arcs = pajek->section == ARCS || pajek->section == ARC_LISTS;
    graph_loader_direct(pajek->loader, pajek->graph, has_arcs ? EDGES_DIRECTED : EDGES_UNDIRECTED);
    pajek->section = OTHER;
    pajek->entry_count = 0;
    pajek->first_edge = pajek->graph->edge_count;
}

static void read_counts(PajekParser *pajek, Span rest) {
    Reader *reader = pajek->loader->reader;
    uint32_t count = 0;
    if (!entries_read_count(reader, span_take_word(&rest), "vertices", GRAPH_MOST_VERTICES, &count))
        return;
    Span side = span_take_word(&rest);
    if (side.length && ascii_is_digit(side.text[0]))
        entries_read_count(reader, side, "the first side's vertices", count, &pajek->first_side);
    graph_count_vertices(pajek->graph, count, 1);
    pajek->has_vertices = true;
    pajek->loader->first_line = reader->line;
}

/* False if the heading opens the next network. */
static bool read_heading(PajekParser *pajek, Span rest) {
    static const char *const headings[] = {"*vertices", "*edges",  "*arcs",    "*edgeslist",
                                           "*arcslist", "*matrix", "*network", NULL};
    static const char *const objects[] = {"*partition", "*vector",    "*permutation",
                                          "*cluster",   "*hierarchy", NULL};
    Span word = span_take_word(&rest), heading;
    span_cut(&word, ':', &heading);
    int section = span_find_keyword(heading, headings);
    end_section(pajek);
    if (section < 0) {
        pajek->in_other_object = span_find_keyword(heading, objects) >= 0;
        if (!pajek->in_other_object && !span_is(heading, "*description"))
            reader_fail_unknown(pajek->loader->reader, "heading", heading, headings);
        return true;
    }
    if (pajek->in_other_object && section == VERTICES)
        return true;
    if (pajek->has_vertices && (section == NETWORK || section == VERTICES))
        return false;
    pajek->in_other_object = false;
    pajek->section = (PajekSection)section;
    pajek->has_edges |= section != NETWORK && section != VERTICES;
    if (section == NETWORK)
        buffer_add(&pajek->graph->name, span_trim(rest));
    else if (section == VERTICES)
        read_counts(pajek, rest);
    else if (!pajek->has_vertices)
        reader_fail(pajek->loader->reader, "'*Vertices COUNT' must come before the edges");
    return true;
}

static void read_line(PajekParser *pajek, Span line) {
    if (pajek->section == VERTICES)
        read_label(pajek, line);
    else if (pajek->section == MATRIX)
        read_entries(pajek, line);
    else if (pajek->section < MATRIX)
        read_edges(pajek, line, pajek->section >= EDGE_LISTS);
}

/* The labels become the names if every vertex has a distinct one. */
static void apply_labels(PajekParser *pajek) {
    Graph *graph = pajek->graph;
    uint32_t count = graph->vertex_count;
    bool complete = pajek->labels.count == count;
    uint32_t *label_of = memory_allocate(pajek->labels.count, sizeof *label_of);
    for (uint32_t label = 0; complete && label < count; label++) {
        complete = label_of[pajek->labelled[label]] == 0;
        label_of[pajek->labelled[label]] = label + 1;
    }
    for (uint32_t vertex = 0; complete && vertex < count; vertex++)
        graph_add_vertex(graph, names_get(&pajek->labels, label_of[vertex] - 1));
    if (!complete && pajek->labels.count)
        graph_loader_notice(
            pajek->loader, pajek->loader->first_line,
            "some labels are missing or repeated, so the vertices are named by number");
    free(label_of);
}

static bool pajek_read(GraphLoader *loader, Graph *graph) {
    PajekParser pajek = {.loader = loader, .graph = graph, .section = OTHER};
    bool begun = false;
    for (Span line; reader_line(loader->reader, &line);) {
        Span text = span_trim(line);
        if (text.length == 0 || sample_is_comment(text))
            continue;
        begun = true;
        if (text.text[0] != '*') {
            read_line(&pajek, text);
        } else if (!read_heading(&pajek, text)) {
            reader_unread_line(loader->reader, line);
            break;
        }
    }
    end_section(&pajek);
    if (begun && !pajek.has_vertices)
        reader_fail(loader->reader, "a Pajek network needs a line '*Vertices COUNT'");
    if (!pajek.has_edges && pajek.labels.count && pajek.labels.count < graph->vertex_count)
        reader_fail(loader->reader,
                    "the network ends before all its vertices are listed; is the file truncated?");
    if (begun && !reader_failed(loader->reader) && !pajek.has_edges)
        graph_loader_guess(loader, loader->reader->line, "no edges follow; is the file truncated?");
    if (!reader_failed(loader->reader))
        apply_labels(&pajek);
    names_destroy(&pajek.labels);
    buffer_destroy(&pajek.raw);
    buffer_destroy(&pajek.label);
    free(pajek.labelled);
    return begun;
}

static bool starts_network(Span line, Span rest) {
    (void)rest;
    return span_starts_with(line, "*vertices") || span_starts_with(line, "*network");
}

static const char *find_marker(Span text) {
    return sample_find_line(text, SIZE_MAX, starts_network);
}

const FormatSpec format_pajek = {
    .choice = {"pajek", NULL, "Pajek's networks and projects"},
    .find_marker = find_marker,
    .read = pajek_read,
};
