#include "cmd/common/graph_options.h"

#include "cli/message.h"

const Option option_from = {'f', "from", "FORMAT", "read this format instead of detecting one"};
const Option option_repeats = {
    0, "repeats", "RULE", "edges listed more than once: auto (default), keep, mutual or merge"};
const Option option_weights = {0, "weights", "RULE",
                               "ignore, which drops weights without a notice, or count, which "
                               "reads each value in a matrix as that many parallel edges"};
const Option option_columns = {
    0, "columns", "A,B",
    "the columns that hold the ends of each edge, by name or by number from 1"};
const Option option_skip = {0, "skip", "N",
                            "skip the first N lines, and take no other for a title"};
const Option option_strict = {0, "strict", NULL,
                              "refuse a file that can be read only with a guess"};
const Option option_hole = {0, "hole", "VERTEX", "the woodchuck's hole, in place of the file's"};
const Option option_garden = {0, "garden", "VERTEX", "the garden, in place of the file's"};

bool graph_options_find_vertex(const Graph *graph, const Option *option, const char *name,
                               uint32_t *vertex, Buffer *fault) {
    *vertex = graph_find_vertex(graph, span_of(name));
    if (*vertex != NO_VERTEX)
        return true;
    buffer_format(fault, "--%s: ", option->name);
    graph_describe_unknown(graph, span_of(name), fault);
    return false;
}

GraphFormat graph_options_format(const Arguments *arguments, const Option *option,
                                 ChoiceList *formats, GraphFormat fallback) {
    int index = arguments_row(arguments, option, formats, -1);
    return index < 0 ? fallback : graph_format_of_choice(formats((size_t)index));
}

static void read_columns(const Arguments *arguments, Span columns[2]) {
    const char *text = arguments_text(arguments, &option_columns, NULL);
    if (!text)
        return;
    columns[1] = span_of(text);
    span_cut(&columns[1], ',', &columns[0]);
    for (int end = 0; end < 2; end++)
        columns[end] = span_trim(columns[end]);
    if (!columns[0].length || !columns[1].length || span_count(columns[1], ',') ||
        span_equals(columns[0], columns[1]))
        message_exit(STATUS_INVALID,
                     "--columns is '%.*s'; expected two different columns, as in 1,3 or from,to",
                     SPAN_SHOWN(span_of(text)));
}

LoadOptions graph_load_options(const Arguments *arguments) {
    static const char *const repeats[] = {"auto", "keep", "merge", "mutual", NULL};
    static const char *const weights[] = {"ignore", "count", NULL};
    LoadOptions options = {.notify = message_notice_list};
    options.format =
        graph_options_format(arguments, &option_from, graph_formats_readable, FORMAT_UNKNOWN);
    options.repeats = (Repeats)arguments_choice(arguments, &option_repeats, repeats, REPEATS_AUTO);
    options.weights =
        (Weights)(WEIGHTS_IGNORE + arguments_choice(arguments, &option_weights, weights, -1));
    read_columns(arguments, options.columns);
    options.has_skip = arguments_has(arguments, &option_skip);
    options.skip = arguments_count(arguments, &option_skip, 0, UINT32_MAX, 0);
    options.strict = arguments_has(arguments, &option_strict);
    return options;
}
