#include "cmd/common/graph_options.h"

#include "cli/message.h"

const Option option_from = {'f', "from", "FORMAT",
                            "read this format, and do not tell it from the content"};
const Option option_repeats = {0, "repeats", "RULE",
                               "edges listed more than once: auto (default), keep or merge"};
const Option option_weights = {0, "weights", "RULE",
                               "a matrix's entries: ignore (default), or count parallel edges"};

GraphFormat graph_format_option(const Arguments *arguments, const Option *option,
                                bool (*allowed)(GraphFormat format), GraphFormat fallback) {
    const char *names[FORMAT_UNKNOWN + 1] = {0};
    GraphFormat formats[FORMAT_UNKNOWN + 1];
    int count = 0;
    for (GraphFormat format = 0; format < FORMAT_UNKNOWN; format++)
        if (allowed(format)) {
            names[count] = graph_format_name(format);
            formats[count++] = format;
        }
    formats[count] = fallback;
    return formats[arguments_choice(arguments, option, names, count)];
}

LoadOptions graph_load_options(const Arguments *arguments) {
    static const char *const repeats[] = {"auto", "keep", "merge", NULL};
    static const char *const weights[] = {"ignore", "count", NULL};
    LoadOptions options = {.notify = message_notice_list};
    options.format =
        graph_format_option(arguments, &option_from, graph_format_is_readable, FORMAT_UNKNOWN);
    options.repeats = (Repeats)arguments_choice(arguments, &option_repeats, repeats, REPEATS_AUTO);
    options.weights =
        (Weights)arguments_choice(arguments, &option_weights, weights, WEIGHTS_IGNORE);
    return options;
}
