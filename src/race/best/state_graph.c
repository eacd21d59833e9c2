#include "race/best/state_graph.h"

#include "base/memory.h"

static void add_edge(StateGraph *graph, BestPlay *best, const RaceState *state,
                     const RaceChoices *choices, unsigned chosen) {
    const CompiledBoard *compiled = &best->compiled;
    RaceState after;
    compiled_board_copy_state(compiled, &after, state);
    Ending ending = step_apply(&(Stepper){.compiled = compiled}, &after, choices, chosen).ending;
    uint32_t node = ending == ENDING_NONE
                        ? BACKUP_ENDINGS + key_set_add(&best->keys, best_key(best, &after))
                    : ending == ENDING_WON ? BACKUP_WON
                                           : BACKUP_DRAW;
    if (graph->edge_count == graph->edge_capacity) {
        graph->edges =
            memory_grow(graph->edges, &graph->edge_capacity, graph->edge_count + 1, sizeof node);
        if (compiled->players == 1)
            graph->turns = memory_resize(graph->turns, graph->edge_capacity, sizeof *graph->turns);
    }
    if (graph->turns)
        graph->turns[graph->edge_count] = (uint32_t)after.rounds;
    graph->edges[graph->edge_count++] = backup_edge(node, after.mover != state->mover) |
                                        (chosen + 1 == choices->count ? BACKUP_LAST : 0);
}

static bool add_roll(StateGraph *graph, BestPlay *best, const RaceState *state, ThrowChance roll) {
    Branches branches;
    branches_begin(&branches, best->compiled.board);
    do {
        RaceChoices choices;
        step_list_choices(&(Stepper){.compiled = &best->compiled, .chance = &branches.source},
                          state, roll.throw, &choices);
        for (unsigned chosen = 0; chosen < choices.count; chosen++)
            add_edge(graph, best, state, &choices, chosen);
        graph->chances = memory_grow(graph->chances, &graph->outcome_capacity,
                                     graph->outcome_count + 1, sizeof(double));
        graph->chances[graph->outcome_count++] = roll.chance * branches.chance;
    } while (branches_next(&branches));
    return !branches.cut_short;
}

bool state_graph_init(StateGraph *graph, BestPlay *best) {
    const ThrowChances *chances = &best->compiled.chances;
    RaceState state = best->start;
    *graph = (StateGraph){0};
    key_set_add(&best->keys, best_key(best, &state));
    for (uint32_t number = 0;; number++) {
        graph->starts =
            memory_grow(graph->starts, &graph->start_capacity, number + 1, sizeof(StateStart));
        graph->starts[number] = (StateStart){graph->edge_count, graph->outcome_count};
        if (number == best->keys.count)
            break;
        codec_unpack(&best->codec, best->keys.keys[number], &state);
        for (size_t at = 0; at < chances->count; at++)
            if (!add_roll(graph, best, &state, chances->items[at]))
                return false;
    }
    graph->edges =
        memory_resize(graph->edges, graph->edge_count + BACKUP_LOOKAHEAD, sizeof *graph->edges);
    memset(graph->edges + graph->edge_count, 0, BACKUP_LOOKAHEAD * sizeof *graph->edges);
    return true;
}

void state_graph_destroy(StateGraph *graph) {
    free(graph->starts);
    free(graph->edges);
    free(graph->turns);
    free(graph->chances);
}

typedef struct {
    uint32_t state;
    uint32_t place; /* on the stack */
    size_t edge;    /* the next to follow */
} Frame;

/* Tarjan's algorithm without recursion. A state's link is 0 before it is met, then one more than
 * the lowest place on the stack that it is known to reach, and UINT32_MAX once it is in a
 * component. */
typedef struct {
    const StateGraph *graph;
    uint32_t *links, *stack, height;
    Frame *frames;
    size_t depth;
} Search;

static void enter(Search *search, uint32_t state) {
    search->frames[search->depth++] =
        (Frame){state, search->height, search->graph->starts[state].edge};
    search->stack[search->height++] = state;
    search->links[state] = search->height;
}

/* An edge to a new state is looked at again when the search comes back from it. */
static void follow_edge(Search *search, Frame *frame) {
    uint32_t node = (search->graph->edges[frame->edge] & ~BACKUP_LAST) / 2;
    uint32_t link = node < BACKUP_ENDINGS ? UINT32_MAX : search->links[node - BACKUP_ENDINGS];
    if (link == 0) {
        enter(search, node - BACKUP_ENDINGS);
        return;
    }
    if (link < search->links[frame->state])
        search->links[frame->state] = link;
    frame->edge++;
}

void state_graph_visit(const StateGraph *graph, uint32_t state_count, ComponentVisitor *visit,
                       void *context) {
    Search search = {graph,
                     memory_allocate(state_count, sizeof(uint32_t)),
                     memory_allocate(state_count, sizeof(uint32_t)),
                     0,
                     memory_allocate(state_count, sizeof(Frame)),
                     0};
    for (enter(&search, 0); search.depth > 0;) {
        Frame *frame = &search.frames[search.depth - 1];
        if (frame->edge < graph->starts[frame->state + 1].edge) {
            follow_edge(&search, frame);
            continue;
        }
        search.depth--;
        if (search.links[frame->state] != frame->place + 1)
            continue;
        visit(context, search.stack + frame->place, search.height - frame->place);
        while (search.height > frame->place)
            search.links[search.stack[--search.height]] = UINT32_MAX;
    }
    free(search.links);
    free(search.stack);
    free(search.frames);
}
