/* Asks the formats in the table whether they recognise a stream, in three rounds.
 *
 * 1. From the first line alone, so that a program which sends one graph and waits for the answer
 *    is not kept waiting. Formats that start alike are then told apart by as few lines as will do.
 * 2. From a marker: a line in the sample that only one format would have. The earliest one wins.
 * 3. From the sample as a whole.
 *
 * A stream that no format recognises, and that is not in one of the formats that foreign.c refuses,
 * is rows of cells, which tabular/layout.c decides how to read. */
#include "graph/detect/detect.h"

#include "graph/detect/foreign.h"
#include "graph/tabular/layout.h"

static GraphFormat by_first_line(Span text, Span window) {
    FirstLine line = {.window = window};
    if (!sample_next_line(&text, &line.text))
        line.text = span_of("");
    const GraphFormat *row = graph_formats;
    while (*row && !((*row)->matches_first_line && (*row)->matches_first_line(line)))
        row++;
    return *row;
}

static GraphFormat by_marker(Span text) {
    GraphFormat format = FORMAT_UNKNOWN;
    const char *earliest = text.text + text.length;
    for (const GraphFormat *row = graph_formats; *row; row++) {
        const char *marker = (*row)->find_marker ? (*row)->find_marker(text) : NULL;
        if (marker && marker < earliest) {
            earliest = marker;
            format = *row;
        }
    }
    return format;
}

/* The prefix grows by a line at a time while it is short, and then doubles, to bound the cost. */
static bool by_prefix(Reader *reader, GraphFormat format) {
    enum { SHORT_PREFIX = 4096 };
    bool matches = false, is_settled = false;
    for (size_t lines = 1, length = 0; !is_settled; lines += length < SHORT_PREFIX ? 1 : lines) {
        Sample sample = sample_take(reader, lines);
        Reader prefix;
        reader_from_memory(&prefix, sample.text, "");
        matches = format->matches_prefix(&prefix, &is_settled);
        is_settled |= sample.whole || sample.text.length == length;
        length = sample.text.length;
        reader_destroy(&prefix);
    }
    return matches;
}

static GraphFormat among_similar(Reader *reader, GraphFormat format) {
    for (const GraphFormat *row = graph_formats; *row; row++)
        if ((*row)->resembles == format && by_prefix(reader, *row))
            return *row;
    return format;
}

static GraphFormat by_sample(Reader *reader, const LoadOptions *options) {
    Sample sample = sample_take(reader, SAMPLE_LINES);
    Span rest = sample.text, line;
    if (!sample_next_line(&rest, &line))
        return sample.whole ? FORMAT_UNKNOWN : &format_edges;
    GraphFormat format = by_marker(sample.text);
    if (format)
        return among_similar(reader, format);
    if (!options->columns[0].length && foreign_refuse(reader, sample.text))
        return FORMAT_UNKNOWN;
    for (const GraphFormat *row = graph_formats; *row; row++)
        if ((*row)->matches_sample && (*row)->matches_sample(sample))
            return *row;
    return layout_find(reader, options).format;
}

GraphFormat detect_format(Reader *reader, const LoadOptions *options) {
    Span text = sample_take(reader, 1).text;
    GraphFormat format = FORMAT_UNKNOWN;
    if (sample_has_comment(text, LAYOUT_NO_HEADER) || sample_has_comment(text, LAYOUT_ADJACENCY))
        format = layout_find(reader, options).format;
    else if ((format = by_first_line(text, reader_window(reader))))
        format = among_similar(reader, format);
    else
        format = by_sample(reader, options);
    return reader_failed(reader) ? FORMAT_UNKNOWN : format;
}
