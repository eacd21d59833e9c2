/* The main job: each graph that is read is written in the format of --to. */
#include "cli/input.h"
#include "cmd/common/graph_options.h"
#include "cmd/graphload/printer.h"
#include "cmd/graphload/verbs.h"

typedef struct {
    LoadOptions options;
    Graph graph;
    Printer printer;
} Conversion;

static Status convert_file(Reader *reader, void *context) {
    Conversion *conversion = context;
    Status status = STATUS_DONE;
    GraphLoader loader;
    graph_loader_init(&loader, reader, conversion->options);
    while (status == STATUS_DONE && graph_load(&loader, &conversion->graph))
        status = printer_print(&conversion->printer, &conversion->graph,
                               (Place){reader->name, loader.first_line});
    graph_loader_destroy(&loader);
    return status;
}

static Status run(const Arguments *arguments) {
    Conversion conversion = {.options = graph_load_options(arguments)};
    graph_init(&conversion.graph);
    printer_init(&conversion.printer, arguments);
    Status status = input_read_all(arguments, convert_file, &conversion);
    printer_destroy(&conversion.printer);
    graph_destroy(&conversion.graph);
    return status;
}

static const Option *const options[] = {&option_to, GRAPH_LOAD_OPTIONS, NULL};

static const HelpList lists[] = {{"formats for --from", graph_formats_readable},
                                 {"formats for --to", graph_formats_writable},
                                 {0}};

const Verb verb_convert = {.operands = "[FILE...]",
                           .summary =
                               "Read graphs in any common format, and write them in another.",
                           .example = "graphload --to dot roads.csv",
                           .options = options,
                           .run = run,
                           .lists = lists};
