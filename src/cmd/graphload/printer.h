/* Prints graphs in the format of --to, and says what that format could not hold. */
#ifndef CMD_GRAPHLOAD_PRINTER_H
#define CMD_GRAPHLOAD_PRINTER_H

#include "cli/arguments.h"
#include "cli/message.h"
#include "graph/writer.h"

extern const Option option_to;

typedef struct {
    GraphFormat format;
    bool begun;
    unsigned reported; /* the set of Loss that has had a notice */
    Buffer text;
} Printer;

void printer_init(Printer *printer, const Arguments *arguments);
void printer_destroy(Printer *printer);

/* `origin` is where the graph came from, for messages. */
Status printer_print(Printer *printer, const Graph *graph, Place origin);

#endif
