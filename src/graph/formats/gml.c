/* GML: nested lists of keys and values. A list "graph" holds lists "node" and "edge". */
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/node_table.h"
#include "graph/syntax/dot.h"
#include "graph/syntax/xml.h"

/* The values that matter in a node or an edge. */
enum { ID, LABEL, NAME, SOURCE, TARGET, STATE, WEIGHT, FIELD_COUNT };

typedef struct {
    Reader *reader;
    NodeTable table;
    Buffer key, value, raw;
    Buffer fields[FIELD_COUNT];
} GmlParser;

/* Reads a key, or a value that is not in quotes. */
static void read_word(Reader *reader, Buffer *out) {
    out->length = 0;
    for (char byte;
         (byte = scan_peek(reader)) && !scan_blank_length(reader) && !strchr("[]\"", byte);)
        buffer_add_byte(out, scan_take(reader));
}

/* Returns false after a fault, or at the end of the list, whose ] it consumes. */
static bool read_key(GmlParser *gml) {
    scan_skip_comments(gml->reader);
    if (scan_accept(gml->reader, "]"))
        return false;
    gml->key.length = 0;
    if (!strchr("{}()<>,=", scan_peek(gml->reader)))
        read_word(gml->reader, &gml->key);
    return gml->key.length || scan_fail_expected(gml->reader, "a key or ']'");
}

static bool enter_list(GmlParser *gml) {
    scan_skip_blanks(gml->reader);
    return scan_accept(gml->reader, "[");
}

/* GML has no escapes, but some programs write a quote as \". It cannot be the closing quote unless
 * a blank or a ] follows. */
static void read_string(Reader *reader, Buffer *out) {
    while (scan_through(reader, "\"", out, "a quote") && out->length &&
           out->text[out->length - 1] == '\\' && !scan_blank_length(reader) &&
           !strchr("]", scan_peek(reader)))
        out->text[out->length - 1] = '"';
}

/* If the value is a list, it is skipped and `value` is left empty. */
static bool read_value(GmlParser *gml, Buffer *value, int depth) {
    value->length = gml->raw.length = 0;
    if (depth > SCAN_DEEPEST)
        return scan_fail_too_deep(gml->reader);
    if (enter_list(gml)) {
        while (read_key(gml))
            read_value(gml, value, depth + 1);
        value->length = gml->key.length = 0;
    } else if (scan_accept(gml->reader, "\"")) {
        read_string(gml->reader, &gml->raw);
        xml_decode(value, buffer_span(&gml->raw), ENTITIES_LATIN1);
    } else {
        read_word(gml->reader, value);
        return value->length || scan_fail_expected(gml->reader, "a value");
    }
    return !reader_failed(gml->reader);
}

/* Keys are case-sensitive, so one in another case counts only where the exact one is absent. */
static bool read_fields(GmlParser *gml) {
    static const char *const keys[] = {"id",     "label", "name",   "source",
                                       "target", "state", "weight", NULL};
    bool is_exact[FIELD_COUNT] = {0};
    for (int field = 0; field < FIELD_COUNT; field++)
        gml->fields[field].length = 0;
    while (read_key(gml)) {
        int field = span_find_keyword(buffer_span(&gml->key), keys);
        bool exact = field >= 0 && span_equals(buffer_span(&gml->key), span_of(keys[field]));
        if (exact)
            is_exact[field] = true;
        read_value(gml, field >= 0 && exact == is_exact[field] ? &gml->fields[field] : &gml->value,
                   0);
    }
    return !reader_failed(gml->reader);
}

static void read_node(GmlParser *gml, uint64_t line) {
    if (!read_fields(gml))
        return;
    Span label = buffer_span(&gml->fields[gml->fields[LABEL].length ? LABEL : NAME]);
    Span id = gml->fields[ID].length ? buffer_span(&gml->fields[ID]) : label;
    if (id.length == 0)
        reader_fail_at(gml->reader, line, "a node needs an id");
    uint32_t node = node_table_add_node(&gml->table, id, line);
    node_table_set_label(&gml->table, node, 0, buffer_span(&gml->fields[LABEL]));
    node_table_set_label(&gml->table, node, 1, buffer_span(&gml->fields[NAME]));
}

static void read_edge(GmlParser *gml, uint64_t line) {
    Graph *graph = gml->table.graph;
    if (!read_fields(gml))
        return;
    if (gml->fields[SOURCE].length == 0 || gml->fields[TARGET].length == 0)
        reader_fail_at(gml->reader, line, "an edge needs a source and a target");
    node_table_add_edge(&gml->table, buffer_span(&gml->fields[SOURCE]),
                        buffer_span(&gml->fields[TARGET]), line);
    graph_set_state(
        graph, graph->edge_count - 1,
        edge_values_read_state(gml->table.loader, buffer_span(&gml->fields[STATE]), line));
    edge_values_drop_weight(gml->table.loader, buffer_span(&gml->fields[WEIGHT]), line);
}

static void read_graph(GmlParser *gml) {
    NodeTable *table = &gml->table;
    while (read_key(gml)) {
        uint64_t line = scan_line(gml->reader);
        if (span_is(buffer_span(&gml->key), "node") && enter_list(gml))
            read_node(gml, line);
        else if (span_is(buffer_span(&gml->key), "edge") && enter_list(gml))
            read_edge(gml, line);
        else if (read_value(gml, &gml->value, 0) && span_is(buffer_span(&gml->key), "directed"))
            table->loader->direction =
                span_find_keyword(buffer_span(&gml->value),
                                  (const char *const[]){"0", "false", NULL}) >= 0
                    ? EDGES_UNDIRECTED
                    : EDGES_DIRECTED;
        else
            attributes_set(&table->attributes, table->graph, buffer_span(&gml->key),
                           buffer_span(&gml->value), line);
    }
}

/* Skips keys such as Creator, up to the next "graph [". */
static bool find_graph(GmlParser *gml) {
    GraphLoader *loader = gml->table.loader;
    bool begun = false;
    for (; scan_skip_comments(gml->reader); begun = true) {
        loader->first_line = scan_line(gml->reader);
        if (!read_key(gml))
            return reader_fail_at(gml->reader, loader->first_line, "this ']' has no matching '['");
        Span key = buffer_span(&gml->key);
        if (span_is(key, "graph") && enter_list(gml))
            return true;
        if (span_is(key, "node") || span_is(key, "edge"))
            return reader_fail_at(gml->reader, loader->first_line,
                                  "'%.*s' is outside 'graph [ ]'; is there an extra ']' above it?",
                                  SPAN_SHOWN(key));
        read_value(gml, &gml->value, 0);
    }
    return begun && loader->number == 0 && scan_fail_expected(gml->reader, "'graph ['");
}

static bool gml_read(GraphLoader *loader, Graph *graph) {
    GmlParser gml = {.reader = loader->reader, .table = {.loader = loader, .graph = graph}};
    bool found = find_graph(&gml);
    if (found)
        read_graph(&gml);
    node_table_finish(&gml.table);
    for (int field = 0; field < FIELD_COUNT; field++)
        buffer_destroy(&gml.fields[field]);
    buffer_destroy(&gml.key);
    buffer_destroy(&gml.value);
    buffer_destroy(&gml.raw);
    return found;
}

/* Removes the pairs, such as Creator "me", that may share a line with the start of the graph. */
static Span without_preamble(Span line) {
    for (Span rest = line, key, value;
         span_is(key = span_take_word(&rest), "creator") || span_is(key, "version");
         line = rest = span_trim(rest))
        if (span_starts_with(span_trim(rest), "\"") && span_cut(&rest, '"', &value))
            span_cut(&rest, '"', &value);
        else
            span_take_word(&rest);
    return line;
}

/* GML starts a graph with DOT's keyword, but with a [ after it, on the same line or the next. */
static bool starts_graph(Span line, Span rest) {
    line = without_preamble(line);
    return dot_take_graph_keyword(&line) && (line.length || sample_next_line(&rest, &line)) &&
           line.text[0] == '[';
}

static bool matches_first_line(FirstLine line) {
    return starts_graph(line.text, span_of(""));
}

static const char *find_marker(Span text) {
    return sample_find_line(text, SAMPLE_MOST_TITLES, starts_graph);
}

const FormatSpec format_gml = {
    .choice = {"gml", NULL, "the Graph Modelling Language"},
    .matches_first_line = matches_first_line,
    .find_marker = find_marker,
    .read = gml_read,
};
