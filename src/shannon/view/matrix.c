/* The adjacency matrix. The names of columns run downwards, so that it stays narrow. */
#include "base/memory.h"
#include "base/utf8.h"
#include "draw/canvas.h"
#include "shannon/view/view.h"

enum { LONGEST_NAME = 12, PITCH = 2 };

typedef struct {
    uint32_t counts[3]; /* by TunnelState */
} TunnelCounts;

static TunnelCounts *count_pairs(const ShannonGame *game) {
    size_t size = game->graph->vertex_count;
    TunnelCounts *pairs = memory_allocate(size * size, sizeof *pairs);
    for (uint32_t tunnel = 0; tunnel < game->graph->edge_count; tunnel++) {
        Edge ends = game->graph->edges[tunnel];
        pairs[ends.from * size + ends.to].counts[game->states[tunnel]]++;
        pairs[ends.to * size + ends.from].counts[game->states[tunnel]] += ends.from != ends.to;
    }
    return pairs;
}

static void draw_pair(Canvas *canvas, int x, int y, TunnelCounts pair) {
    uint32_t open = pair.counts[TUNNEL_OPEN];
    if (pair.counts[TUNNEL_REINFORCED])
        canvas_text(canvas, x, y, INK_GREEN, span_of("="));
    else if (open)
        canvas_text(canvas, x, y, INK_BOLD, (Span){&"0123456789+"[open < 10 ? open : 10], 1});
    else if (pair.counts[TUNNEL_DESTROYED])
        canvas_text(canvas, x, y, INK_RED, span_of("x"));
    else
        canvas_text(canvas, x, y, INK_FAINT, span_of("."));
}

/* The name, cut to fit. */
static Span short_name(const Graph *graph, uint32_t vertex, Buffer *room) {
    room->length = 0;
    shannon_view_name(graph, vertex, room);
    Span rest = buffer_span(room), name = {rest.text, 0};
    while (rest.length && utf8_width(name) + 1 < LONGEST_NAME) {
        utf8_take(&rest);
        name.length = room->length - rest.length;
    }
    return name;
}

static void draw_downwards(Canvas *canvas, int x, int end, Ink ink, Span name) {
    for (int y = end - (int)utf8_width(name); name.length;) {
        Span character = name;
        utf8_take(&name);
        character.length -= name.length;
        if (utf8_width(character))
            canvas_text(canvas, x, y++, ink, character);
    }
}

void shannon_view_matrix(const ShannonView *view, Buffer *out) {
    const Graph *graph = view->game->graph;
    int size = (int)graph->vertex_count, margin = 0;
    TunnelCounts *pairs = count_pairs(view->game);
    Buffer room = {0};
    Canvas canvas;
    for (int vertex = 0; vertex < size; vertex++) {
        int width = (int)utf8_width(short_name(graph, vertex, &room));
        margin = width > margin ? width : margin;
    }
    canvas_init(&canvas, margin + 1 + PITCH * size, margin + size);
    for (int row = 0; row < size; row++) {
        Span name = short_name(graph, row, &room);
        canvas_text(&canvas, 0, margin + row, shannon_view_vertex_ink(view, row), name);
        draw_downwards(&canvas, margin + 1 + PITCH * row, margin,
                       shannon_view_vertex_ink(view, row), name);
        for (int column = 0; column < size; column++)
            draw_pair(&canvas, margin + 1 + PITCH * column, margin + row,
                      pairs[row * size + column]);
    }
    canvas_finish(&canvas, view->colour, out);
    buffer_add_string(out, "(a number counts open tunnels; = reinforced, x destroyed)\n");
    buffer_destroy(&room);
    free(pairs);
}
