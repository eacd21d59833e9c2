/* Asks the formats in the table whether they recognise a stream, in three rounds.
 *
 * 1. From the first line alone, so that a program which sends one graph and waits for the answer
 *    is not kept waiting.
 * 2. From a marker: a line in the sample that only one format would have. The earliest one wins.
 * 3. From the sample as a whole.
 *
 * A stream that no format recognises is tabular: an edge list, CSV or a matrix. */
#include "graph/formats/detect.h"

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

static GraphFormat by_sample(Sample sample) {
    Span rest = sample.text, line;
    if (!sample_next_line(&rest, &line))
        return sample.whole ? FORMAT_UNKNOWN : &format_edges;
    GraphFormat format = by_marker(sample.text);
    for (const GraphFormat *row = graph_formats; *row && !format; row++)
        if ((*row)->matches_sample && (*row)->matches_sample(sample))
            format = *row;
    return format ? format : layout_find(sample, FORMAT_UNKNOWN).format;
}

GraphFormat detect_format(Reader *reader) {
    Sample sample = sample_take(reader, 1);
    bool is_list = sample_has_comment(sample.text, LAYOUT_NO_HEADER);
    GraphFormat format =
        is_list ? FORMAT_UNKNOWN : by_first_line(sample.text, reader_window(reader));
    if (format == FORMAT_UNKNOWN) {
        sample = sample_take(reader, SAMPLE_LINES);
        format = is_list ? layout_find(sample, FORMAT_UNKNOWN).format : by_sample(sample);
    }
    return reader_failed(reader) ? FORMAT_UNKNOWN : format;
}
