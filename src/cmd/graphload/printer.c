#include "cmd/graphload/printer.h"

#include "cli/output.h"
#include "cmd/common/graph_options.h"
#include "graph/losses.h"

const Option option_to = {'t', "to", "FORMAT",
                          "write tunnels (default), edges, csv, matrix, dot, graph6, sparse6, "
                          "dimacs, graphml, json or svg"};

void printer_init(Printer *printer, const Arguments *arguments) {
    *printer = (Printer){.format = graph_format_option(arguments, &option_to,
                                                       graph_format_is_writable, FORMAT_TUNNELS)};
}

void printer_destroy(Printer *printer) {
    buffer_destroy(&printer->text);
}

/* Each kind is told once, however long the stream. */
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

Status printer_print(Printer *printer, const Graph *graph, Place origin) {
    if (printer->begun && !graph_format_holds_many(printer->format))
        return message_error(
            STATUS_INVALID, origin,
            "a second graph, but %s holds only one; tunnels, dot, dimacs, json, graph6 "
            "and sparse6 hold many",
            graph_format_name(printer->format));
    const char *refusal = graph_write(graph, printer->format, &printer->text, output_drain);
    if (refusal)
        return message_error(STATUS_INVALID, origin, "%s", refusal);
    output_drain(&printer->text);
    printer->begun = true;
    report_losses(printer, graph, origin);
    return STATUS_DONE;
}
