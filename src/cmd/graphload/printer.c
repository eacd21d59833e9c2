#include "cmd/graphload/printer.h"

#include "cli/output.h"
#include "cmd/common/graph_options.h"
#include "graph/losses.h"

const Option option_to = {'t', "to", "FORMAT", "write this format (default: tunnels)"};

void printer_init(Printer *printer, const Arguments *arguments) {
    *printer = (Printer){.format = graph_options_format(arguments, &option_to,
                                                        graph_formats_writable, FORMAT_TUNNELS)};
}

void printer_destroy(Printer *printer) {
    buffer_destroy(&printer->text);
}

/* Each kind of loss is reported only once, however many graphs the stream has. */
static void report_losses(Printer *printer, const Graph *graph, Place origin) {
    unsigned losses = losses_find(graph, printer->format, printer->reported);
    if (losses == 0)
        return;
    Buffer text = {0};
    losses_describe(graph, printer->format, losses, &text);
    message_notice(origin, "%s", buffer_string(&text));
    buffer_destroy(&text);
    printer->reported |= losses;
}

static Status refuse_second_graph(GraphFormat format, Place origin) {
    Buffer others = {0};
    for (const GraphFormat *row = graph_formats; *row; row++)
        if ((*row)->holds_many)
            buffer_format(&others, "%s%s", others.length ? ", " : "", graph_format_name(*row));
    Status status =
        message_error(STATUS_INVALID, origin,
                      "this is a second graph, but %s holds only one; these formats hold many: %s",
                      graph_format_name(format), buffer_string(&others));
    buffer_destroy(&others);
    return status;
}

Status printer_print(Printer *printer, const Graph *graph, Place origin) {
    if (printer->begun && !printer->format->holds_many)
        return refuse_second_graph(printer->format, origin);
    const char *refusal = graph_write(graph, printer->format, &printer->text, output_drain);
    if (refusal)
        return message_error(STATUS_INVALID, origin, "%s", refusal);
    output_drain(&printer->text);
    printer->begun = true;
    report_losses(printer, graph, origin);
    return STATUS_DONE;
}
