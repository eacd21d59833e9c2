/* The table of graph formats. Each format defines a FormatSpec in a file of its own and has one row
 * in GRAPH_FORMATS. Detection, --from, --to, --help and the tests all follow from the table. */
#ifndef GRAPH_FORMATS_FORMAT_H
#define GRAPH_FORMATS_FORMAT_H

#include "graph/detect/sample.h"
#include "graph/formats/common/sink.h"
#include "graph/graph.h"
#include "text/choices.h"

/* If a file could be in two formats, the earlier row wins. */
#define GRAPH_FORMATS(ROW) \
    ROW(format_tunnels)    \
    ROW(format_edges)      \
    ROW(format_csv)        \
    ROW(format_matrix)     \
    ROW(format_mtx)        \
    ROW(format_graph6)     \
    ROW(format_sparse6)    \
    ROW(format_dot)        \
    ROW(format_dimacs)     \
    ROW(format_graphml)    \
    ROW(format_json)       \
    ROW(format_gml)        \
    ROW(format_pajek)      \
    ROW(format_metis)      \
    ROW(format_adjlist)    \
    ROW(format_dict)       \
    ROW(format_showg)      \
    ROW(format_gexf)       \
    ROW(format_tgf)        \
    ROW(format_sif)        \
    ROW(format_svg)

typedef struct GraphLoader GraphLoader;

/* Any of the functions may be NULL. */
typedef struct FormatSpec {
    Choice choice;

    /* Three ways to recognise the format, in the order in which detect.c tries them. `find_marker`
     * returns the start of the first line that only this format would have, or NULL. */
    bool (*matches_first_line)(FirstLine line);
    const char *(*find_marker)(Span sample_text);
    bool (*matches_sample)(Sample sample);

    /* For a format whose first line is like that of another. `matches_prefix` gets ever more of the
     * stream, until it says that the answer is settled or the sample can grow no further. */
    const struct FormatSpec *resembles;
    bool (*matches_prefix)(Reader *prefix, bool *is_settled);

    /* Fills an empty graph. Returns false at the end of the stream or after failing the reader. */
    bool (*read)(GraphLoader *loader, Graph *graph);
    size_t line_limit; /* in bytes, or 0 for the reader's usual limit */

    /* `check` returns NULL, or the reason why this graph cannot be written. */
    const char *(*check)(const Graph *graph);
    void (*write)(const Graph *graph, Sink sink);
    unsigned loses;  /* what writing may drop, as a set of Loss from losses.h */
    bool holds_many; /* graphs written one after another are read back as separate graphs */
} FormatSpec;

typedef const FormatSpec *GraphFormat;

#define DECLARE_FORMAT(name) extern const FormatSpec name;
GRAPH_FORMATS(DECLARE_FORMAT)

#define FORMAT_UNKNOWN ((GraphFormat)NULL) /* to be detected from the content */
#define FORMAT_TUNNELS (&format_tunnels)
#define FORMAT_GRAPH6 (&format_graph6)
#define FORMAT_SPARSE6 (&format_sparse6)

/* The rows, with FORMAT_UNKNOWN last. */
extern const GraphFormat graph_formats[];

/* The formats that have a reader, and those that have a writer. */
ChoiceList graph_formats_readable, graph_formats_writable;

/* The format that a row of either list belongs to. NULL gives FORMAT_UNKNOWN. */
static inline GraphFormat graph_format_of_choice(const Choice *choice) {
    return (GraphFormat)choice;
}

static inline const char *graph_format_name(GraphFormat format) {
    return format->choice.name;
}

static inline bool graph_format_holds_many(GraphFormat format) {
    return format->holds_many;
}

/* The format in which a filter copies a graph to its output: the one that it was read in, or
 * tunnels if that has no writer. */
static inline GraphFormat graph_format_for_passing_on(GraphFormat format) {
    return format->write ? format : FORMAT_TUNNELS;
}

/* Whether the test holds for the name of every vertex. */
bool format_all_names(const Graph *graph, bool (*test)(Span name));

/* Whether a format that has no escapes may write the text. It must hold no control character, which
 * could drive a terminal, other than those in `allowed`, and no byte-order mark, which the reader
 * would drop. */
bool format_is_plain_text(Span text, const char *allowed);

#endif
