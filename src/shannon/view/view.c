/* What all the views have in common. */
#include "shannon/view/view.h"

#include "graph/writer.h"
#include "text/escape.h"

void view_name(const Graph *graph, uint32_t vertex, Buffer *out) {
    Buffer quoted = {0};
    graph_write_vertex(graph, vertex, &quoted);
    escape_terminal(out, buffer_span(&quoted));
    buffer_destroy(&quoted);
}

Ink view_vertex_ink(const View *view, uint32_t vertex) {
    const Position *start = view->duel->start;
    return vertex == start->hole || vertex == start->garden ? INK_CYAN : INK_PLAIN;
}

Ink view_tunnel_ink(const View *view, uint32_t tunnel) {
    static const Ink inks[] = {INK_PLAIN, INK_GREEN, INK_RED}; /* by TunnelState */
    const Duel *duel = view->duel;
    bool latest = duel->played_count && duel->played[duel->played_count - 1] == tunnel;
    return latest ? INK_YELLOW : inks[duel->states[tunnel]];
}
