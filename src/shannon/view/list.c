/* The view that suits any graph: a line for each vertex, with the far ends of its tunnels. */
#include "base/utf8.h"
#include "shannon/view/view.h"

#include <inttypes.h>

enum { WIDEST_NAME = 20, MOST_TUNNELS_SHOWN = 100, LEAST_ROWS = 40 };

typedef struct {
    const ShannonView *view;
    BreadthFirst search;
    size_t indent;
    int lines;
    Buffer word;
    Buffer *out;
} ListView;

static size_t spell(ListView *list, const char *mark, uint32_t vertex) {
    list->word.length = 0;
    buffer_add_string(&list->word, mark);
    shannon_view_name(list->view->game->graph, vertex, &list->word);
    return utf8_width(buffer_span(&list->word));
}

static void write_vertex(ListView *list, uint32_t vertex) {
    static const char *const marks[] = {"", "=", "x:"}; /* by TunnelState */
    const ShannonView *view = list->view;
    const BreadthFirst *search = &list->search;
    size_t used = spell(list, "", vertex) + 1;
    ink_paint(list->out, view->colour, shannon_view_vertex_ink(view, vertex),
              buffer_span(&list->word));
    buffer_add_byte(list->out, ':');
    uint32_t first = search->first[vertex], degree = search->first[vertex + 1] - first;
    for (uint32_t at = 0; at < degree && at < MOST_TUNNELS_SHOWN; at++) {
        uint32_t arc = search->arcs[first + at];
        size_t width =
            spell(list, marks[view->game->states[arc / 2]], breadth_first_head(search, arc));
        if (at > 0 && used + 2 + width > (size_t)view->columns) {
            buffer_add_byte(list->out, '\n');
            list->lines++;
            used = 0;
        }
        size_t gap = 2 + (used < list->indent ? list->indent - used : 0);
        buffer_add_repeated(list->out, ' ', gap);
        ink_paint(list->out, view->colour, shannon_view_tunnel_ink(view, arc / 2),
                  buffer_span(&list->word));
        used += gap + width;
    }
    if (degree > MOST_TUNNELS_SHOWN)
        buffer_format(list->out, "  and %" PRIu32 " more", degree - MOST_TUNNELS_SHOWN);
    buffer_add_byte(list->out, '\n');
    list->lines++;
}

/* Puts the vertices to be listed in the search's queue, and returns their number. */
static uint32_t choose_vertices(ListView *list) {
    const ShannonView *view = list->view;
    BreadthFirst *search = &list->search;
    uint32_t count = 0;
    if (search->vertex_count <= LEAST_ROWS || search->vertex_count < (uint32_t)view->rows) {
        for (; count < search->vertex_count; count++)
            search->queue[count] = count;
        return count;
    }
    breadth_first_run(search, view->focus, NO_VERTEX, NULL);
    for (uint32_t vertex = 0; vertex < search->vertex_count && count + 1 < (uint32_t)view->rows;
         vertex++)
        count += search->distance[vertex] != UNREACHED;
    return count;
}

void shannon_view_list(const ShannonView *view, Buffer *out) {
    const Graph *graph = view->game->graph;
    ListView list = {.view = view, .out = out};
    breadth_first_prepare(&list.search, graph->edges, graph->edge_count, graph->vertex_count);
    uint32_t count = choose_vertices(&list);
    for (uint32_t at = 0; at < count; at++) {
        size_t width = spell(&list, "", list.search.queue[at]) + 1;
        list.indent = width > list.indent && width <= WIDEST_NAME ? width : list.indent;
    }
    uint32_t shown = 0;
    while (shown < count && (count == graph->vertex_count || list.lines + 1 < view->rows))
        write_vertex(&list, list.search.queue[shown++]);
    buffer_add_string(out, "(= reinforced, x: destroyed)");
    if (shown < graph->vertex_count)
        buffer_add_string(out, " 'show VERTEX' lists another part.");
    buffer_add_byte(out, '\n');
    buffer_destroy(&list.word);
    breadth_first_destroy(&list.search);
}
