#include "cmd/shannon-judge/solve/selection.h"

#include "base/memory.h"
#include "cli/message.h"
#include "shannon/solver/all_pairs.h"

const Option option_select = {
    0, "select", "RESULTS",
    "write only the graphs with one of these results, as in woodchuck,first"};
const Option option_any_pair = {0, "any-pair", NULL,
                                "select a graph if some pair of vertices has the result"};
const Option option_every_pair = {0, "every-pair", NULL,
                                  "select a graph if every pair of vertices has the result"};
const Option option_minimal = {0, "minimal", NULL,
                               "select only graphs that need every tunnel for that result"};

static const Choice *result_choice(size_t index) {
    static const Choice rows[] = {{"woodchuck", NULL, NULL},
                                  {"first", NULL, NULL},
                                  {"gardener", NULL, NULL}}; /* by SolverResult */
    return index < COUNT_OF(rows) ? &rows[index] : NULL;
}

static unsigned read_results(Span list) {
    unsigned results = 0;
    for (bool more = true; more;) {
        Span word;
        more = span_cut(&list, ',', &word);
        Side side = side_from_name(span_trim(word));
        Span name = side == SIDE_NONE ? span_trim(word) : span_of(side_name(side));
        results |= 1U << arguments_row_named(&option_select, result_choice, name);
    }
    return results;
}

Selection selection_read(const Arguments *arguments) {
    static const Option *const refinements[] = {&option_any_pair, &option_every_pair,
                                                &option_minimal};
    for (size_t at = 0; at < COUNT_OF(refinements); at++)
        if (arguments_has(arguments, refinements[at]) && !arguments_has(arguments, &option_select))
            message_exit(STATUS_INVALID, "--%s needs --select, to name the result",
                         refinements[at]->name);
    arguments_exclude(arguments, &option_any_pair, &option_every_pair);
    Selection selection = {
        .results = read_results(
            span_of(arguments_text(arguments, &option_select, "woodchuck,first,gardener"))),
        .pairs = arguments_has(arguments, &option_any_pair)     ? PAIR_ANY
                 : arguments_has(arguments, &option_every_pair) ? PAIR_EVERY
                                                                : PAIR_OF_TERMINALS,
        .minimal = arguments_has(arguments, &option_minimal)};
    if (selection.minimal && selection_wants(selection, RESULT_GARDENER))
        message_notice(NOWHERE,
                       "removing a tunnel never costs the gardener a win, so --minimal finds "
                       "that result only in graphs with no open tunnel");
    return selection;
}

static bool has_pair_with(unsigned results, Network network, Contraction *contraction) {
    AllPairs pairs;
    bool found = false;
    all_pairs_init(&pairs, network);
    for (uint32_t hole = 0; !found && hole + 1 < network.vertex_count; hole++) {
        all_pairs_set_hole(&pairs, contraction_vertex(contraction, hole));
        for (uint32_t garden = hole + 1; !found && garden < network.vertex_count; garden++)
            found =
                results >> all_pairs_result(&pairs, contraction_vertex(contraction, garden)) & 1;
    }
    all_pairs_destroy(&pairs);
    return found;
}

bool selection_wants_pairs(Selection selection, Network network, Contraction *contraction) {
    if (network.vertex_count < 2)
        return false;
    return selection.pairs == PAIR_ANY ? has_pair_with(selection.results, network, contraction)
                                       : !has_pair_with(~selection.results, network, contraction);
}

/* A link is left out by putting the last one in its place. */
bool selection_needs_every_tunnel(Selection selection, Problem problem, Contraction *contraction,
                                  const Graph *graph) {
    if (graph->edge_count == 0)
        return true;
    const Link *whole = problem.network.links;
    uint32_t last = --problem.network.link_count;
    Link *links = memory_copy(whole, graph->edge_count, sizeof(Link));
    problem.network.links = links;
    bool needed = true;
    for (uint32_t tunnel = 0; needed && tunnel <= last; tunnel++) {
        if (graph_state(graph, tunnel) != TUNNEL_OPEN)
            continue;
        links[tunnel] = whole[last];
        needed = selection.pairs == PAIR_OF_TERMINALS
                     ? !selection_wants(selection, problem_result(problem))
                     : !selection_wants_pairs(selection, problem.network, contraction);
        links[tunnel] = whole[tunnel];
    }
    free(links);
    return needed;
}
