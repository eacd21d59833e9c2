/* What each format's file gives to the table in format.c, and what those files share. */
#ifndef GRAPH_FORMATS_FORMATS_H
#define GRAPH_FORMATS_FORMATS_H

#include "graph/formats/sample.h"
#include "graph/loader.h"

typedef struct {
    Buffer *out;
    void (*drain)(Buffer *out);
} Sink;

/* Is handed an empty graph. False at the end of the stream or after a fault. */
typedef bool FormatReader(GraphLoader *loader, Graph *graph);

typedef void FormatWriter(const Graph *graph, Sink sink);

/* NULL, or why the graph cannot be written at all. */
typedef const char *FormatCheck(const Graph *graph);

typedef struct {
    const char *name;
    FormatReader *read;
    FormatWriter *write;
    FormatCheck *check;
    unsigned loses; /* the kinds of Loss, in losses.h, that it may cause */
    bool holds_many;
} FormatEntry;

extern const FormatEntry format_table[FORMAT_UNKNOWN];

FormatReader tunnels_read, list_read, matrix_read, dot_read, graph6_read, dimacs_read, graphml_read,
    json_read, gml_read, pajek_read, mtx_read, metis_read;
FormatWriter tunnels_write, edges_write, csv_write, matrix_write, dot_write, graph6_write,
    sparse6_write, dimacs_write, graphml_write, json_write, svg_view_write;
FormatCheck csv_check, matrix_check, dot_check, graph6_check, graphml_check, svg_view_check;

/* Whether the sample is METIS, and could hardly be anything else. */
bool metis_fits(Sample sample);

/* A name as a field of CSV, and back: see csv.c. */
void csv_write_name(Buffer *out, Span name);
Span csv_read_name(Span field);

/* Open for any word but "reinforced" and "destroyed", since other files have states too. */
TunnelState format_parse_state(Span word);

/* Whether the test holds for the name of every vertex. */
bool format_all_names(const Graph *graph, bool (*test)(Span name));

/* Whether the reader hands the text on as it is: it has no control character but tab and line end,
 * and no byte-order mark. */
bool format_is_plain_text(Span text);

/* Drains the text if there is much of it. */
static inline void sink_drain_if_full(Sink sink) {
    if (sink.drain && sink.out->length >= 1 << 16)
        sink.drain(sink.out);
}

static inline void sink_end_line(Sink sink) {
    buffer_add_byte(sink.out, '\n');
    sink_drain_if_full(sink);
}

#endif
