#include "cmd/shannon-judge/play/setup.h"

#include "base/number.h"
#include "graph/generate/generate.h"
#include "shannon/format/move_parser.h"

#include <inttypes.h>

enum { SETUP_MOST_VERTICES = 1000 };

/* Gives the line without its outer blanks. False if the person quits. */
PRINTF_LIKE(3, 4) static bool ask(Console *console, Span *answer, const char *format, ...) {
    Buffer prompt = {0};
    va_list values;
    va_start(values, format);
    buffer_format_list(&prompt, format, values);
    va_end(values);
    bool answered = console_ask_line(console, buffer_string(&prompt), answer);
    buffer_destroy(&prompt);
    if (answered)
        *answer = span_trim(*answer);
    return answered && !span_is(*answer, "quit");
}

/* Gives 0 for an empty answer. */
static bool ask_vertex_count(Console *console, uint64_t *count) {
    for (Span answer; ask(console, &answer, "How many vertices? (Enter for the large garden) ");) {
        *count = 0;
        if (answer.length == 0 ||
            (number_read_unsigned(answer, count) && *count >= 2 && *count <= SETUP_MOST_VERTICES))
            return true;
        console_say(console, INK_RED, "Type a whole number from 2 to %d, or 'quit'.",
                    SETUP_MOST_VERTICES);
    }
    return false;
}

/* Reads "U V", "U-V" or "U,V". False unless those are two vertices. */
static bool read_ends(const Graph *graph, Span text, Edge *ends) {
    Span first;
    if (span_count(text, '-') || span_count(text, ','))
        span_cut(&text, span_count(text, '-') ? '-' : ',', &first);
    else
        first = span_take_word(&text);
    *ends = (Edge){graph_find_vertex(graph, span_trim(first)),
                   graph_find_vertex(graph, span_trim(text))};
    return ends->from != NO_VERTEX && ends->to != NO_VERTEX;
}

static bool has_tunnel(const Graph *graph, Edge ends) {
    Edge sought = edge_ascending(ends);
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++) {
        Edge other = edge_ascending(graph->edges[tunnel]);
        if (other.from == sought.from && other.to == sought.to)
            return true;
    }
    return false;
}

static void take_tunnel(Console *console, Graph *graph, Span answer) {
    Edge ends;
    if (span_is(answer, "undo")) {
        graph->edge_count -= graph->edge_count > 0;
    } else if (!read_ends(graph, answer, &ends)) {
        console_say(console, INK_RED,
                    "Type two numbers from 1 to %" PRIu32
                    ", such as '1 2', or just Enter when you are done.",
                    graph->vertex_count);
    } else if (ends.from == ends.to) {
        console_say(console, INK_RED, "A tunnel joins two different vertices.");
    } else {
        if (has_tunnel(graph, ends))
            console_say(console, INK_PLAIN,
                        "That is a further tunnel between those two; 'undo' takes it back.");
        graph_add_edge(graph, ends.from, ends.to);
    }
}

static bool ask_tunnels(Console *console, Graph *graph) {
    for (Span answer; ask(console, &answer, "tunnel %" PRIu32 "> ", graph->edge_count + 1);)
        if (answer.length)
            take_tunnel(console, graph, answer);
        else if (graph->edge_count)
            return true;
        else
            console_say(console, INK_RED, "A game needs a tunnel, such as '1 2'.");
    return false;
}

static bool take_terminal(Console *console, const Graph *graph, Span name, uint32_t taken,
                          uint32_t *vertex) {
    Buffer reason = {0};
    uint32_t found = move_parser_find_vertex(graph, name, &reason);
    if (found != NO_VERTEX && found == taken)
        buffer_add_string(&reason, "The hole and the garden must be different vertices.");
    if (reason.length)
        console_say(console, INK_RED, "%s", buffer_string(&reason));
    else
        *vertex = found;
    buffer_destroy(&reason);
    return found != NO_VERTEX && found != taken;
}

/* `vertex` holds the default, and `taken` is the other terminal if that is settled. */
static bool ask_terminal(Console *console, const Graph *graph, const char *what, uint32_t taken,
                         uint32_t *vertex) {
    NameRoom room;
    Span usual = graph_vertex_name(graph, *vertex, &room), answer;
    while (ask(console, &answer, "Which vertex is the %s? [%.*s] ", what, SPAN_SHOWN(usual)))
        if (take_terminal(console, graph, answer.length ? answer : usual, taken, vertex))
            return true;
    return false;
}

/* The built-in garden has terminals of its own, which are kept without a question. */
static bool choose_terminal(Console *console, const Graph *graph, const char *what,
                            const char *given, uint32_t taken, uint32_t *vertex) {
    if (given ? take_terminal(console, graph, span_of(given), taken, vertex)
              : graph->name.length > 0)
        return true;
    return ask_terminal(console, graph, what, taken, vertex);
}

static bool choose_terminals(Console *console, const Source *source, Graph *graph) {
    generate_terminals(graph);
    if (!choose_terminal(console, graph, "woodchuck's hole", source->hole, NO_VERTEX, &graph->hole))
        return false;
    if (graph->garden == graph->hole)
        graph->garden = 0;
    return choose_terminal(console, graph, "garden", source->garden, graph->hole, &graph->garden);
}

static bool woodchuck_has_a_route(const Graph *graph) {
    ShannonPosition position = {.graph = *graph, .hole = graph->hole, .garden = graph->garden};
    Side winner = position_winner(&position);
    union_find_destroy(&position.sets);
    return winner != SIDE_GARDENER;
}

static bool ask_own_graph(Console *console, const Source *source, Graph *graph) {
    console_say(console, INK_PLAIN,
                "The vertices are 1 to %" PRIu32
                ". Type each tunnel as its two ends, such as '1 2'.",
                graph->vertex_count);
    console_say(console, INK_PLAIN,
                "'undo' takes the last one back, and Enter alone ends the list.");
    while (ask_tunnels(console, graph) &&
           (graph->spanning || choose_terminals(console, source, graph))) {
        if (woodchuck_has_a_route(graph))
            return true;
        console_say(console, INK_RED,
                    "No tunnels connect %s yet, so the game would be over. Add some.",
                    graph->spanning ? "all the vertices" : "the hole to the garden");
    }
    return false;
}

bool setup_ask_graph(Console *console, const Source *source, Graph *graph) {
    uint64_t count;
    if (!ask_vertex_count(console, &count))
        return false;
    graph->spanning = source->spanning;
    if (count) {
        graph_count_vertices(graph, (uint32_t)count, 1);
        return ask_own_graph(console, source, graph);
    }
    generate_garden(graph);
    return graph->spanning || choose_terminals(console, source, graph);
}

void setup_list_players(Console *console, ChoiceList *players) {
    console_say(console, INK_PLAIN,
                "The gardener destroys tunnels, and the woodchuck reinforces them. The players:");
    for (size_t at = 0; players(at); at++)
        console_say(console, INK_PLAIN, "  %-11s %s", players(at)->name, players(at)->summary);
}

bool setup_ask_player(Console *console, Side side, ChoiceList *players, Contestant *who) {
    for (Span answer;
         ask(console, &answer, "Who plays the %s? [%s] ", side_name(side), who->name);) {
        int row = choices_find(players, answer);
        if (row >= 0)
            *who = (Contestant){.name = players((size_t)row)->name,
                                .strategy = row ? shannon_strategy_at((size_t)row - 1) : NULL};
        if (row >= 0 || answer.length == 0)
            return true;
        Buffer advice = {0};
        choices_advise(&advice, players, answer);
        console_say(console, INK_RED, "unknown player '%.*s'; %s", SPAN_SHOWN(answer),
                    buffer_string(&advice));
        buffer_destroy(&advice);
    }
    return false;
}
