#include "graph/writer.h"

const char *graph_write(const Graph *graph, GraphFormat format, Buffer *out,
                        void (*drain)(Buffer *out)) {
    const char *refusal = format->check ? format->check(graph) : NULL;
    if (!refusal)
        format->write(graph, (Sink){out, drain});
    return refusal;
}
