/* Formats that show in their first line are told at once, so that a coprocess is never kept
 * waiting. The others are told from a sample, and whatever is left is a sheet of rows. */
#include "graph/formats/detect.h"

#include "base/number.h"
#include "graph/formats/formats.h"
#include "graph/formats/graph6.h"
#include "graph/formats/six_bit.h"
#include "graph/tabular/layout.h"

static bool is_among(char byte, const char *bytes) {
    return byte && strchr(bytes, byte);
}

static bool is_letter(char byte) {
    return ascii_lower(byte) >= 'a' && ascii_lower(byte) <= 'z';
}

static Span leading_letters(Span text) {
    size_t length = 0;
    while (length < text.length && is_letter(text.text[length]))
        length++;
    return (Span){text.text, length};
}

static bool is_six_bit(Span line) {
    line = span_after(line, line.length > 1 && is_among(line.text[0], ":&;"));
    return six_bit_is_valid(line);
}

/* "Graphs" is a graph6 line, and may also be a title. A later line tells, if one has come. */
static bool is_title(Span line, Span window) {
    Span next;
    return line.length >= 4 && leading_letters(line).length == line.length &&
           sample_next_line(&window, &next) && sample_next_line(&window, &next) &&
           !is_six_bit(next);
}

static bool opens_graph6(Span line, Span window) {
    Span rest = line;
    uint32_t count = 0;
    if (span_starts_with(line, ">>"))
        return graph6_content(line).length < line.length || span_starts_with(line, ">>digraph6");
    if (!is_six_bit(line) || is_among(line.text[0], ":&;"))
        return is_six_bit(line);
    return !six_bit_take_count(&rest, &count) && rest.length == six_bit_triangle_length(count) &&
           !is_title(line, window);
}

static bool opens_xml(Span line) {
    return line.length > 1 && line.text[0] == '<' && !span_starts_with(line, "<http") &&
           (is_among(line.text[1], "?!") || is_letter(line.text[1]));
}

/* DOT and GML both open with "graph". The bracket that follows tells which. */
static GraphFormat format_by_bracket(Span text) {
    static const char *const openings[] = {"graph", "digraph", "strict", NULL};
    Span line, next = span_of("");
    if (!sample_next_line(&text, &line) || span_find_keyword(leading_letters(line), openings) < 0)
        return FORMAT_UNKNOWN;
    Span after = span_trim(span_after(line, leading_letters(line).length));
    sample_next_line(&text, &next);
    if (span_starts_with(after.length ? after : next, "["))
        return FORMAT_GML;
    if (span_starts_with(after, ",") || span_starts_with(after, ";"))
        return FORMAT_UNKNOWN;
    Span name = span_after(after, after.length > 0), before;
    if (span_starts_with(after, "\"") && !span_cut(&name, '"', &before))
        return FORMAT_DOT;
    bool is_comment = span_starts_with(next, "//") || span_starts_with(next, "/*");
    return memchr(line.text, '{', line.length) || span_starts_with(next, "{") || is_comment
               ? FORMAT_DOT
               : FORMAT_UNKNOWN;
}

static GraphFormat format_by_first_line(Span text, Span window) {
    Span line, rest = text;
    if (sample_has_comment(text, "MatrixMarket"))
        return FORMAT_MTX;
    if (!sample_next_line(&rest, &line))
        return FORMAT_UNKNOWN;
    if (opens_graph6(line, window))
        return graph6_format_of(graph6_content(line));
    if (is_among(line.text[0], "{["))
        return FORMAT_JSON;
    if (opens_xml(line))
        return FORMAT_GRAPHML;
    if (span_starts_with(line, "/*"))
        return FORMAT_DOT;
    return span_equals(span_take_word(&line), span_of("tunnels")) ? FORMAT_TUNNELS
                                                                  : format_by_bracket(text);
}

/* What the lines of a sample look like, each taken alone. */
typedef struct {
    size_t lines, six_bit_lines, tunnel_lines, dimacs_lines;
    bool tunnel_sign, tunnel_edge, dimacs_edge;
} Signs;

static bool are_numbers(Span first, Span second) {
    uint64_t number = 0;
    return number_read_unsigned(first, &number) && number_read_unsigned(second, &number);
}

static GraphFormat read_signs(Span line, Signs *signs) {
    static const char *const terminals[] = {"hole", "garden", NULL};
    static const char *const others[] = {"tunnels", "vertex",    "edge", "turn",
                                         "destroy", "reinforce", NULL};
    Span word[4], rest = line;
    for (size_t at = 0; at < COUNT_OF(word); at++)
        word[at] = span_take_word(&rest);
    if (span_starts_with(line, "*vertices") || span_starts_with(line, "*network"))
        return FORMAT_PAJEK;
    if (span_is(word[0], "p") && leading_letters(word[1]).length && are_numbers(word[2], word[3]) &&
        (signs->dimacs_lines == signs->lines || span_is(word[1], "edge")))
        return FORMAT_DIMACS;
    signs->tunnel_edge |= span_is(word[0], "edge") && word[2].length;
    bool other = span_find_keyword(word[0], others) >= 0;
    bool edge = (span_is(word[0], "e") || span_is(word[0], "a")) && are_numbers(word[1], word[2]);
    signs->lines++;
    signs->six_bit_lines += is_six_bit(line);
    signs->tunnel_sign |= other;
    signs->tunnel_lines += other || span_find_keyword(word[0], terminals) >= 0;
    signs->dimacs_edge |= edge;
    signs->dimacs_lines += edge || span_is(word[0], "c");
    return FORMAT_UNKNOWN;
}

static GraphFormat format_by_sample(Sample sample) {
    Signs signs = {0};
    bool only_slashed = true; /* all so far are comments, as DOT and some JSON have them */
    Span rest = sample.text, line;
    for (Span before = rest; sample_next_line(&rest, &line); before = rest) {
        if (only_slashed && is_among(line.text[0], "{["))
            return FORMAT_JSON;
        GraphFormat format = signs.lines < LAYOUT_MOST_TITLES || only_slashed
                                 ? format_by_bracket(before)
                                 : FORMAT_UNKNOWN;
        if (format != FORMAT_UNKNOWN || (format = read_signs(line, &signs)) != FORMAT_UNKNOWN)
            return format;
        only_slashed &= span_starts_with(line, "//");
    }
    if (signs.lines == 0)
        return sample.whole ? FORMAT_UNKNOWN : FORMAT_EDGES;
    if ((signs.tunnel_sign && signs.tunnel_lines == signs.lines) ||
        (signs.tunnel_edge && 2 * signs.tunnel_lines >= signs.lines))
        return FORMAT_TUNNELS;
    if (signs.dimacs_edge && signs.dimacs_lines == signs.lines)
        return FORMAT_DIMACS;
    if (metis_fits(sample))
        return FORMAT_METIS;
    /* A bar may part columns, but is also a character of graph6. */
    Layout layout = layout_find(sample, FORMAT_UNKNOWN);
    return signs.six_bit_lines == signs.lines && layout.header != HEADER_KNOWN ? FORMAT_GRAPH6
                                                                               : layout.format;
}

GraphFormat detect_format(Reader *reader) {
    Sample sample = sample_take(reader, 1);
    bool is_bare_list = sample_has_comment(sample.text, LAYOUT_NO_HEADER);
    GraphFormat format =
        is_bare_list ? FORMAT_UNKNOWN : format_by_first_line(sample.text, reader_window(reader));
    if (format == FORMAT_UNKNOWN) {
        sample = sample_take(reader, SAMPLE_LINES);
        format =
            is_bare_list ? layout_find(sample, FORMAT_UNKNOWN).format : format_by_sample(sample);
    }
    return reader_failed(reader) ? FORMAT_UNKNOWN : format;
}
