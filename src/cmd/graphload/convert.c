/* The main job: each graph that is read is written in the format of --to. */
#include "cli/input.h"
#include "cmd/common/graph_options.h"
#include "cmd/graphload/game_edits.h"
#include "cmd/graphload/printer.h"
#include "cmd/graphload/verbs.h"

typedef struct {
    LoadOptions options;
    GameEdits edits;
    ShannonPosition position;
    Printer printer;
} Conversion;

static Status convert_graph(Conversion *conversion, Place place) {
    Status status = game_edits_apply(conversion->edits, &conversion->position, place);
    return status != STATUS_DONE
               ? status
               : printer_print(&conversion->printer, &conversion->position.graph, place);
}

static Status convert_file(Reader *reader, void *context) {
    Conversion *conversion = context;
    Status status = STATUS_DONE;
    GraphLoader loader;
    graph_loader_init(&loader, reader, conversion->options);
    while (status <= STATUS_NO && graph_load(&loader, &conversion->position.graph))
        status = status_highest(
            status, convert_graph(conversion, (Place){reader->name, loader.first_line}));
    graph_loader_destroy(&loader);
    return status;
}

static Status run(const Arguments *arguments) {
    Conversion conversion = {.options = graph_load_options(arguments),
                             .edits = game_edits_read(arguments)};
    position_init(&conversion.position);
    printer_init(&conversion.printer, arguments);
    Status status = input_read_all(arguments, convert_file, &conversion);
    printer_destroy(&conversion.printer);
    position_destroy(&conversion.position);
    return status;
}

static const Option *const options[] = {&option_to,       &option_hole,       &option_garden,
                                        &option_position, GRAPH_LOAD_OPTIONS, NULL};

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
