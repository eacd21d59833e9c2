/* Packs two forests into a network of any size. It is the pebble game played on all links at once
 * and in rounds, much as Arkhipov and Kolmogorov pack forests. One round has four steps.
 *
 * 1. Give a slot to as many links as possible (greedy_orientation.c, then push_relabel.c).
 * 2. Drop links until the rest split into two forests, and colour those (dominators.c).
 * 3. Find the rigid components of the two forests (rigid_components.c).
 * 4. Merge each component into one vertex.
 *
 * A dropped link whose ends are in different components may now find a slot, so it is tried again
 * in the next round. A component that no such link can reach along the arcs will never change
 * again. It is called settled, and is set aside with its arcs until the last round is over.
 *
 * Links in tidy order first go through pebble_game.c. The rounds then start from its merged sets
 * and its arcs, and are needed only if it left some links unplayed.
 *
 * The invariant is that every merged set is rigid. In measurements the whole takes near-linear
 * time, but no such bound is proved. */
#include "shannon/solver/packing/quotient.h"

#include "base/memory.h"
#include "shannon/solver/packing/dominators.h"
#include "shannon/solver/packing/rigid_components.h"

enum { AHEAD = 16 };

/* Settled components are numbered downwards from the number of vertices in the whole network, so
 * their numbers never collide with those of the current orientation. */
typedef struct {
    uint32_t lowest;
    LinkList arcs; /* `from` is the component that holds the arc; `to` is the link's index */
} SettledComponents;

/* Finds the slot that holds this link, returns its colour, and turns the link to point the same way
 * as the arc. Parallel links must not claim the same slot, so the low two bits of a vertex's label
 * say which of its slots are still unclaimed. */
static uint8_t claim_slot(Node *nodes, Link *link) {
    Node *from = &nodes[link->from], *to = &nodes[link->to];
    uint32_t forward = ((from->out[0] == link->to) | (from->out[1] == link->to) << 1) & from->label;
    uint32_t back = ((to->out[0] == link->from) | (to->out[1] == link->from) << 1) & to->label;
    uint32_t slots = forward | back << 2, slot = slots & -slots;
    from->label ^= slot & 3;
    to->label ^= slot >> 2;
    *link = slot >> 2 ? (Link){link->to, link->from} : *link;
    return !slot ? COLOUR_NONE : slot & 5 ? COLOUR_RED : COLOUR_BLUE;
}

static void rename_ends(LinkList *list, const uint32_t *name) {
    for (size_t at = 0; at < list->count; at++)
        list->links[at] = (Link){name[list->links[at].from], name[list->links[at].to]};
}

static void list_all_links(Quotient *quotient) {
    uint32_t count = quotient->whole.link_count;
    quotient->left =
        (LinkList){memory_copy(quotient->whole.links, count, sizeof(Link)), count, count};
    quotient->origin = memory_resize(NULL, count, sizeof *quotient->origin);
    for (uint32_t at = 0; at < count; at++)
        quotient->origin[at] = at;
    rename_ends(&quotient->left, quotient->vertex_of);
}

/* Gives each link in `left` the colour of its slot, and the direction of its arc. */
static void colour_links(Quotient *quotient) {
    LinkList *left = &quotient->left;
    Node *nodes = quotient->orientation.nodes;
    if (!quotient->origin)
        list_all_links(quotient);
    orientation_clear_labels(&quotient->orientation);
    for (size_t at = 0; at < left->count; at++) {
        if (at + AHEAD < left->count) {
            PREFETCH(&nodes[left->links[at + AHEAD].from]);
            PREFETCH(&nodes[left->links[at + AHEAD].to]);
        }
        quotient->colour[quotient->origin[at]] = claim_slot(nodes, &left->links[at]);
    }
}

static uint32_t enqueue(Orientation *orientation, uint32_t vertex, uint32_t tail) {
    if (vertex == NOTHING || orientation->nodes[vertex].label == 0)
        return tail;
    orientation->nodes[vertex].label = 0;
    orientation->queue[tail] = vertex;
    return tail + 1;
}

/* Queues every vertex that can be reached from a dropped link whose ends are in different
 * components. Returns how many there are. */
static uint32_t find_unsettled(Quotient *quotient, const uint32_t *component) {
    Orientation *orientation = &quotient->orientation;
    uint32_t tail = 0;
    orientation_clear_labels(orientation);
    for (size_t at = 0; at < quotient->left.count; at++) {
        Link link = quotient->left.links[at];
        if (quotient->colour[quotient->origin[at]] == COLOUR_NONE &&
            component[link.from] != component[link.to])
            tail = enqueue(orientation, link.to, enqueue(orientation, link.from, tail));
    }
    for (uint32_t head = 0; head < tail; head++) {
        const uint32_t *out = orientation->nodes[orientation->queue[head]].out;
        tail = enqueue(orientation, out[1], enqueue(orientation, out[0], tail));
    }
    return tail;
}

/* Numbers the unsettled components from 0, and returns how many there are. The others are settled.
 */
static uint32_t renumber_components(Quotient *quotient, uint32_t *component, uint32_t count,
                                    SettledComponents *settled) {
    uint32_t *number = memory_resize(NULL, count, sizeof *number), unsettled = 0;
    memset(number, -1, count * sizeof *number);
    for (uint32_t at = find_unsettled(quotient, component); at-- > 0;)
        if (number[component[quotient->orientation.queue[at]]] == NOTHING)
            number[component[quotient->orientation.queue[at]]] = unsettled++;
    for (uint32_t vertex = 0; vertex < quotient->orientation.count; vertex++) {
        if (number[component[vertex]] == NOTHING)
            number[component[vertex]] = --settled->lowest;
        component[vertex] = number[component[vertex]];
    }
    free(number);
    return unsettled;
}

/* Moves the ends of each link to their components. A link inside one component is finished with, a
 * link that a settled component holds is set aside, and the rest stay for the next round. */
static void split_links(Quotient *quotient, const uint32_t *component, SettledComponents *settled) {
    LinkList *left = &quotient->left;
    size_t kept = 0;
    rename_ends(left, component);
    for (size_t at = 0; at < left->count; at++) {
        Link link = left->links[at];
        if (link.from == link.to)
            continue;
        if (link.from >= settled->lowest) {
            link_list_add(&settled->arcs, (Link){link.from, quotient->origin[at]});
        } else {
            quotient->origin[kept] = quotient->origin[at];
            left->links[kept++] = link;
        }
    }
    left->count = kept;
}

/* Updates `vertex_of` after vertex v of the orientation has become number[v]. */
static void rename_vertices(Quotient *quotient, const uint32_t *number) {
    for (uint32_t vertex = 0; vertex < quotient->whole.vertex_count; vertex++)
        if (quotient->vertex_of[vertex] < quotient->orientation.count)
            quotient->vertex_of[vertex] = number[quotient->vertex_of[vertex]];
}

/* Builds the next orientation, with a vertex for each component. Links that had a slot keep one,
 * since at most two arcs leave a component. The others are added to `waiting`. */
static void orient_components(Quotient *quotient, uint32_t component_count, LinkList *waiting) {
    Network network = {component_count, (uint32_t)quotient->left.count, quotient->left.links};
    uint32_t *number = memory_resize(NULL, component_count, sizeof *number);
    orientation_destroy(&quotient->orientation);
    orientation_init(&quotient->orientation, network, number);
    rename_vertices(quotient, number);
    rename_ends(&quotient->left, number);
    for (uint32_t at = 0; at < network.link_count; at++) {
        Link link = network.links[at];
        if (at + AHEAD < network.link_count)
            PREFETCH(&quotient->orientation.nodes[network.links[at + AHEAD].from]);
        if (quotient->colour[quotient->origin[at]] == COLOUR_NONE)
            link_list_add(waiting, link);
        else
            node_hold(&quotient->orientation.nodes[link.from], link.to);
    }
    free(number);
}

/* Once every component is settled, numbers them all from 0 and puts their arcs back in `left`. */
static void restore_settled(Quotient *quotient, const SettledComponents *settled) {
    uint32_t *vertex_of = quotient->vertex_of;
    for (uint32_t vertex = 0; vertex < quotient->whole.vertex_count; vertex++)
        vertex_of[vertex] -= settled->lowest;
    for (size_t at = 0; at < settled->arcs.count; at++) {
        uint32_t from = settled->arcs.links[at].from - settled->lowest;
        Link ends = quotient->whole.links[quotient->origin[at] = settled->arcs.links[at].to];
        quotient->left.links[at] = (Link){from, vertex_of[ends.from] ^ vertex_of[ends.to] ^ from};
    }
    quotient->left.count = settled->arcs.count;
}

/* Steps 1 and 2 of a round. If `may_be_last` and no link was dropped, nothing needs merging, so it
 * skips the colouring and returns false. */
static bool hold_forests(Orientation *orientation, LinkList *waiting, bool may_be_last) {
    Dominators dominators;
    orientation_push_relabel(orientation, waiting);
    dominators_init_repairing(&dominators, orientation);
    bool colouring = orientation->dropped || !may_be_last;
    if (colouring)
        dominators_colour(&dominators);
    dominators_destroy(&dominators);
    return colouring;
}

/* Runs the remaining rounds, given the first round's orientation and its `count` components. */
static void run_rounds(Quotient *quotient, uint32_t *component, uint32_t count, LinkList *waiting) {
    SettledComponents settled = {.lowest = quotient->whole.vertex_count};
    for (;; count = rigid_components_find(&quotient->orientation, component)) {
        colour_links(quotient);
        count = renumber_components(quotient, component, count, &settled);
        split_links(quotient, component, &settled);
        rename_vertices(quotient, component);
        if (count == 0)
            break;
        orient_components(quotient, count, waiting);
        hold_forests(&quotient->orientation, waiting, false);
    }
    restore_settled(quotient, &settled);
    free(settled.arcs.links);
    orient_components(quotient, quotient->whole.vertex_count - settled.lowest, waiting);
}

/* Gives each of the game's sets a number in `vertex_of`, and returns how many there are. */
static uint32_t number_sets(Quotient *quotient, PebbleGame *game) {
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < quotient->whole.vertex_count; vertex++)
        if (pebble_game_set(game, vertex) == vertex)
            quotient->vertex_of[vertex] = count++;
    for (uint32_t vertex = 0; vertex < quotient->whole.vertex_count; vertex++)
        quotient->vertex_of[vertex] = quotient->vertex_of[pebble_game_set(game, vertex)];
    return count;
}

/* Puts the links between the game's sets in `left`. One that is held gets the direction of its arc
 * and, for now, any colour. */
static void list_links_between_sets(Quotient *quotient, PebbleGame *game) {
    uint32_t count = quotient->whole.link_count;
    LinkList *left = &quotient->left;
    *left = (LinkList){memory_resize(NULL, count, sizeof(Link)), 0, count};
    quotient->origin = memory_resize(NULL, count, sizeof *quotient->origin);
    memset(quotient->colour, COLOUR_NONE, count);
    for (uint32_t link = 0; link < count; link++) {
        uint32_t from = pebble_game_set(game, quotient->whole.links[link].from);
        uint32_t to = pebble_game_set(game, quotient->whole.links[link].to);
        if (from == to)
            continue;
        bool backwards = pebble_game_holds(game, to, link);
        if (backwards || pebble_game_holds(game, from, link))
            quotient->colour[link] = COLOUR_RED;
        quotient->origin[left->count] = link;
        left->links[left->count++] = backwards ? (Link){to, from} : (Link){from, to};
    }
    rename_ends(left, quotient->vertex_of);
}

static void allocate(Quotient *quotient, Network network) {
    *quotient = (Quotient){.whole = network,
                           .vertex_of = memory_resize(NULL, network.vertex_count, sizeof(uint32_t)),
                           .colour = memory_resize(NULL, network.link_count, 1)};
}

/* Runs all the rounds, given the first orientation and the links that have no slot in it. */
static void finish(Quotient *quotient, LinkList *waiting, const Link *terminals) {
    const uint32_t *vertex_of = quotient->vertex_of;
    if (!hold_forests(&quotient->orientation, waiting, true))
        return;
    uint32_t *component = memory_resize(NULL, quotient->orientation.count + 1, sizeof *component);
    uint32_t count = rigid_components_find(&quotient->orientation, component);
    if (terminals && component[vertex_of[terminals->from]] == component[vertex_of[terminals->to]])
        rename_vertices(quotient, component);
    else
        run_rounds(quotient, component, count, waiting);
    free(component);
}

void quotient_init_from_game(Quotient *quotient, PebbleGame *game, const Link *terminals) {
    LinkList waiting = {0};
    allocate(quotient, game->network);
    uint32_t count = quotient->orientation.count = number_sets(quotient, game);
    list_links_between_sets(quotient, game);
    if (!terminals && count < game->network.vertex_count)
        pebble_game_colour_sets(game, quotient->colour);
    pebble_game_destroy(game);
    orient_components(quotient, count, &waiting);
    if (waiting.count)
        finish(quotient, &waiting, terminals);
    free(waiting.links);
}

void quotient_init(Quotient *quotient, Network network, const Link *terminals) {
    if (pebble_game_suits(network)) {
        PebbleGame game;
        pebble_game_init(&game, network);
        quotient_init_from_game(quotient, &game, terminals);
        return;
    }
    LinkList waiting = {0};
    allocate(quotient, network);
    orientation_init(&quotient->orientation, network, quotient->vertex_of);
    orientation_fill_greedily(&quotient->orientation, &waiting);
    finish(quotient, &waiting, terminals);
    free(waiting.links);
}

void quotient_destroy(Quotient *quotient) {
    orientation_destroy(&quotient->orientation);
    free(quotient->vertex_of);
    free(quotient->colour);
    free(quotient->left.links);
    free(quotient->origin);
}

void quotient_colour(Quotient *quotient) {
    dominators_colour_forests(&quotient->orientation);
    colour_links(quotient);
}
