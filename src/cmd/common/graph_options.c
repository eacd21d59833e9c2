#include "cmd/common/graph_options.h"

#include "cli/message.h"

const Option option_from = {'f', "from", "FORMAT", "read this format instead of detecting one"};
const Option option_repeats = {0, "repeats", "RULE",
                               "edges listed more than once: auto (default), keep or merge"};
const Option option_weights = {0, "weights", "RULE",
                               "the values in a matrix: ignore (default), or count, which reads "
                               "each as that many parallel edges"};

GraphFormat graph_options_format(const Arguments *arguments, const Option *option,
                                 ChoiceList *formats, GraphFormat fallback) {
    int index = arguments_row(arguments, option, formats, -1);
    return index < 0 ? fallback : graph_format_of_choice(formats((size_t)index));
}

LoadOptions graph_load_options(const Arguments *arguments) {
    static const char *const repeats[] = {"auto", "keep", "merge", NULL};
    static const char *const weights[] = {"ignore", "count", NULL};
    LoadOptions options = {.notify = message_notice_list};
    options.format =
        graph_options_format(arguments, &option_from, graph_formats_readable, FORMAT_UNKNOWN);
    options.repeats = (Repeats)arguments_choice(arguments, &option_repeats, repeats, REPEATS_AUTO);
    options.weights =
        (Weights)arguments_choice(arguments, &option_weights, weights, WEIGHTS_IGNORE);
    return options;
}
