/* What all the views have in common. */
#include "shannon/view/view.h"

#include "graph/writer.h"
#include "text/escape.h"

void shannon_view_name(const Graph *graph, uint32_t vertex, Buffer *out) {
    Buffer quoted = {0};
    graph_write_vertex(graph, vertex, &quoted);
    escape_terminal(out, buffer_span(&quoted));
    buffer_destroy(&quoted);
}

Ink shannon_view_vertex_ink(const ShannonView *view, uint32_t vertex) {
    const ShannonPosition *start = view->game->start;
    return vertex == start->hole || vertex == start->garden ? INK_CYAN : INK_PLAIN;
}

Ink shannon_view_tunnel_ink(const ShannonView *view, uint32_t tunnel) {
    static const Ink inks[] = {INK_PLAIN, INK_GREEN, INK_RED}; /* by TunnelState */
    const ShannonGame *game = view->game;
    bool latest = game->played_count && game->played[game->played_count - 1] == tunnel;
    return latest ? INK_YELLOW : inks[game->states[tunnel]];
}
