#include "graph/tabular/notation.h"

#include "graph/detect/sample.h"

static size_t dash_length(Span text) {
    static const char *const dashes[] = {"<->", "-->", "->", "--", "-", "–", "—", "→", NULL};
    for (const char *const *dash = dashes; *dash; dash++)
        if (text.text[0] == **dash && span_starts_with(text, *dash))
            return strlen(*dash);
    return 0;
}

/* The one dash in the line that is a word of its own, or else an empty span. */
static Span find_spaced_dash(Span line) {
    Span dash = {0};
    size_t count = 0;
    for (Span word; (word = span_take_word(&line)).length;)
        if (dash_length(word) == word.length && ++count == 1)
            dash = word;
    return count == 1 ? dash : (Span){0};
}

/* The one dash in a line of one word, or else an empty span. */
static Span find_inner_dash(Span line) {
    Span dash = {0};
    for (size_t at = 0; at < line.length; at++) {
        size_t length = dash_length(span_after(line, at));
        if (span_blank_length(span_after(line, at)) || (length && dash.length))
            return (Span){0};
        if (length)
            dash = (Span){line.text + at, length};
        at += length ? length - 1 : 0;
    }
    return dash;
}

static bool rewrite_dash(Span line, Buffer *out) {
    Span dash = find_spaced_dash(line);
    dash = dash.length ? dash : find_inner_dash(line);
    if (dash.length == 0 || span_count(line, '"') || dash.text == line.text ||
        dash.text + dash.length == line.text + line.length)
        return false;
    size_t before = (size_t)(dash.text - line.text);
    buffer_add(out, (Span){line.text, before});
    buffer_add_byte(out, '\t');
    buffer_add(out, span_after(line, before + dash.length));
    return true;
}

bool notation_needs_dash(Span sample_text) {
    for (Span line; sample_next_line(&sample_text, &line);) {
        Span rest = line, dash = find_spaced_dash(line);
        span_take_word(&rest);
        if (dash.length ? span_take_word(&rest).text != dash.text
                        : find_inner_dash(line).length > 0)
            return true;
    }
    return false;
}

bool notation_is_arrow(Span line) {
    Span dash = find_spaced_dash(line);
    dash = dash.length ? dash : find_inner_dash(span_trim(line));
    return span_is(dash, "->") || span_is(dash, "-->") || span_is(dash, "→");
}

static Span without_last(Span text, const char *bytes) {
    text.length -= text.length && strchr(bytes, text.text[text.length - 1]);
    return span_trim(text);
}

/* Appends items that may be in Python's single quotes, with double ones in their place. */
static void add_items(Buffer *out, Span items) {
    char quote = '\0', before = ',';
    for (size_t at = 0; at < items.length; at++) {
        char byte = items.text[at];
        bool is_quote = quote ? byte == quote : before == ',' && (byte == '\'' || byte == '"');
        buffer_add_byte(out, is_quote ? '"' : byte);
        quote = !is_quote ? quote : quote ? '\0' : byte;
        before = byte == ' ' ? before : byte;
    }
}

static bool is_flat_tuple(Span text) {
    return span_starts_with(text, "(") && text.text[text.length - 1] == ')' &&
           span_count(text, '(') == 1;
}

/* For ends that are tuples themselves, as in a grid's "(0, 0), (0, 1)". */
static bool add_two_tuples(Buffer *out, Span items) {
    Span first, gap;
    if (span_count(items, '"') || !span_cut(&items, ')', &first) || !span_cut(&items, ',', &gap))
        return false;
    first = span_trim((Span){first.text, first.length + 1});
    Span second = span_trim(items);
    buffer_format(out, "\"%.*s\",\"%.*s\"", (int)first.length, first.text, (int)second.length,
                  second.text);
    return span_trim(gap).length == 0 && is_flat_tuple(first) && is_flat_tuple(second);
}

static bool rewrite_pair(Span line, Buffer *out) {
    line = without_last(line, ",");
    if (line.length < 2 || line.text[0] != '(' || line.text[line.length - 1] != ')' ||
        !span_count(line, ','))
        return false;
    Span items = {line.text + 1, line.length - 2};
    if (span_count(items, '('))
        return add_two_tuples(out, items);
    add_items(out, items);
    return true;
}

/* If the line has several colons, the first needs a blank after it, so that 10:30 is a name. */
static bool cut_at_colon(Span *rest, Span *vertex) {
    return span_cut(rest, ':', vertex) && (!span_count(*rest, ':') || span_blank_length(*rest));
}

static bool cut_at_arrow(Span *rest, Span *vertex) {
    Span arrow = find_spaced_dash(*rest);
    if (arrow.length == 0)
        return false;
    *vertex = (Span){rest->text, (size_t)(arrow.text - rest->text)};
    *rest = span_after(*rest, vertex->length + arrow.length);
    return true;
}

/* A vertex may hold blanks only if commas separate the neighbours. */
static bool rewrite_neighbours(Span line, Dialect dialect, Buffer *out) {
    Span rest = without_last(line, ";"), vertex;
    char separator = dialect.separator;
    if (!(dialect.notation == NOTATION_COLON ? cut_at_colon : cut_at_arrow)(&rest, &vertex) ||
        span_count(vertex, '"') != (span_starts_with(vertex, "\"") ? 2 : 0))
        return false;
    vertex = span_trim(vertex);
    Span word = vertex;
    span_take_word(&word);
    if (vertex.length == 0 || span_count(vertex, ',') || span_count(vertex, '{') ||
        (word.length && separator == ' ' && vertex.text[0] != '"'))
        return false;
    rest = span_trim(rest);
    if (span_starts_with(rest, "["))
        rest = without_last(without_last(span_after(rest, 1), ","), "]");
    add_items(out, vertex);
    buffer_add_byte(out, separator);
    add_items(out, rest);
    return true;
}

bool notation_rewrite(Dialect dialect, Span line, Buffer *out) {
    out->length = 0;
    line = span_trim(line);
    if (dialect.notation == NOTATION_COLON || dialect.notation == NOTATION_ARROW)
        return rewrite_neighbours(line, dialect, out);
    return dialect.notation == NOTATION_DASH ? rewrite_dash(line, out) : rewrite_pair(line, out);
}

bool notation_fits(Dialect dialect, Span sample_text, size_t *title_count) {
    Buffer row = {0};
    size_t row_count = 0;
    bool fits = true;
    *title_count = 0;
    for (Span line; fits && sample_next_line(&sample_text, &line);)
        if (notation_rewrite(dialect, line, &row))
            row_count++;
        else
            fits = row_count == 0 && ++*title_count <= SAMPLE_MOST_TITLES;
    buffer_destroy(&row);
    return fits && row_count > *title_count;
}
