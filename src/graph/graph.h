/* An undirected multigraph, with everything else that a record of the switching game holds: the
 * state of each edge (a "tunnel"), the two terminals (the "hole" and the "garden"), the turn and
 * the moves. Vertices and edges are indexed from 0. An edge takes 8 bytes, and names and states
 * take no memory until they are used. */
#ifndef GRAPH_GRAPH_H
#define GRAPH_GRAPH_H

#include "base/names.h"

enum { GRAPH_MOST_VERTICES = 100000000, GRAPH_MOST_EDGES = 500000000 };

#define NO_VERTEX UINT32_MAX

typedef enum { TUNNEL_OPEN, TUNNEL_REINFORCED, TUNNEL_DESTROYED } TunnelState;
typedef enum { SIDE_NONE, SIDE_GARDENER, SIDE_WOODCHUCK } Side;

/* Indexed by TunnelState, with NULL last. */
extern const char *const tunnel_state_names[];

typedef struct {
    uint32_t from, to;
} Edge;

/* A move as the file gave it, not yet checked. Its ends are names, which need not be vertices. */
typedef struct {
    Side side;
    uint32_t ends[2]; /* for graph_move_end */
    uint64_t line;
} Move;

typedef enum {
    NAMING_COUNTED,  /* vertex v is called first_number + v */
    NAMING_NUMBERED, /* vertex v is called numbers[v], in ascending order */
    NAMING_TEXT
} Naming;

typedef struct {
    Buffer name; /* empty if it has none */
    uint32_t vertex_count, edge_count;
    Edge *edges;
    uint32_t hole, garden;   /* NO_VERTEX unless the file names them */
    uint64_t terminals_line; /* the line that named the last terminal, or 0 */
    Side turn;               /* before the moves; SIDE_NONE unless the file says */
    bool spanning;           /* the woodchuck must connect every vertex, not just the terminals */
    Move *moves;
    size_t move_count;

    Naming naming;
    uint32_t first_number, *numbers;
    Names names, move_names;

    uint8_t *states;      /* read them with graph_state */
    uint32_t state_count; /* edges from here on are open, so 0 means that all are */
    bool over_limit;      /* a vertex or an edge was refused, as there were too many */
    size_t edge_capacity, state_capacity, move_capacity;
} Graph;

/* Space for the digits of a vertex name that is a number. */
typedef struct {
    char digits[10];
} NameRoom;

void graph_init(Graph *graph);
void graph_destroy(Graph *graph);

/* Empties it and keeps the memory. */
void graph_clear(Graph *graph);

/* Gives the graph `count` vertices, numbered from first_number. It must have no named vertices. */
void graph_count_vertices(Graph *graph, uint32_t count, uint32_t first_number);

/* The vertex of that name, added if it is new. Not for a graph whose vertices are numbers. */
uint32_t graph_add_vertex(Graph *graph, Span name);

/* The vertex of that name, or NO_VERTEX. It takes constant time, or logarithmic time if the
 * vertices are numbers with gaps. */
uint32_t graph_find_vertex(const Graph *graph, Span name);

/* The result may point into `room`, and is valid only until a vertex is added. */
Span graph_vertex_name(const Graph *graph, uint32_t vertex, NameRoom *room);

/* Whether the vertices' names are the numbers first, first + 1 and so on, under any Naming. */
bool graph_is_numbered_from(const Graph *graph, uint32_t first);

/* Appends "unknown vertex 'x'", and "; did you mean 'y'?" if a name is near. */
void graph_describe_unknown(const Graph *graph, Span name, Buffer *out);

/* Makes room for `extra` more edges. False, with over_limit set, if they would be too many. */
bool graph_reserve_edges(Graph *graph, uint64_t extra);

static inline void graph_add_edge(Graph *graph, uint32_t from, uint32_t to) {
    if (graph->edge_count < graph->edge_capacity || graph_reserve_edges(graph, 1))
        graph->edges[graph->edge_count++] = (Edge){from, to};
}

static inline TunnelState graph_state(const Graph *graph, uint32_t edge) {
    return edge < graph->state_count ? (TunnelState)graph->states[edge] : TUNNEL_OPEN;
}

void graph_set_state(Graph *graph, uint32_t edge, TunnelState state);
uint32_t graph_count_loops(const Graph *graph);

/* The names must not come from graph_move_end, since adding a move may move that text. */
void graph_add_move(Graph *graph, Side side, Span from, Span to, uint64_t line);

/* The name of end 0 or 1, valid until a move is added. */
static inline Span graph_move_end(const Graph *graph, const Move *move, int end) {
    return names_get(&graph->move_names, move->ends[end]);
}

/* The terminal that the file names, or else the vertex called "hole" or "garden". Failing both, the
 * hole is the first vertex and the garden the last, and `guessed` is set (it is never cleared). An
 * empty graph gives NO_VERTEX. */
uint32_t graph_default_hole(const Graph *graph, bool *guessed);
uint32_t graph_default_garden(const Graph *graph, bool *guessed);

/* "gardener" or "woodchuck". */
const char *side_name(Side side);

/* Also reads "cut" and "short", in any case. SIDE_NONE for any other word. */
Side side_from_name(Span name);

static inline Side side_opposite(Side side) {
    return side == SIDE_GARDENER ? SIDE_WOODCHUCK : SIDE_GARDENER;
}

/* The edge with its lower end first. */
static inline Edge edge_ascending(Edge edge) {
    return (Edge){edge.from < edge.to ? edge.from : edge.to,
                  edge.from < edge.to ? edge.to : edge.from};
}

/* Whether the name is a number below NO_VERTEX, with no sign and no leading zeros. */
bool graph_name_is_number(Span name, uint32_t *number);
Span graph_spell_number(uint32_t number, NameRoom *room);

#endif
