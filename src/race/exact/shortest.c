#include "race/exact/shortest.h"

#include "base/memory.h"

/* A node that has not been reached has round 0. */
static bool is_shorter(ShortestWin one, ShortestWin other) {
    return other.round == 0 || one.length < other.length ||
           (one.length == other.length && one.round < other.round);
}

/* Returns whether any path became shorter. */
static bool relax_edges(const Chain *chain, unsigned seat, LengthUnit unit, ShortestWin *paths) {
    bool changed = false;
    for (size_t index = 0; index < chain->inner_count; index++) {
        ShortestWin from = paths[chain->inner[index]];
        Edges edges = chain_edges(chain, index);
        for (size_t at = 0; from.round && at < edges.count; at++) {
            uint32_t taken =
                unit == LENGTH_TURNS ? edges.rounds[at] : chain_mover(chain, index) == seat;
            ShortestWin path = {from.length + taken, from.round + edges.rounds[at]};
            if (is_shorter(path, paths[edges.nodes[at]])) {
                paths[edges.nodes[at]] = path;
                changed = true;
            }
        }
    }
    return changed;
}

ShortestWin shortest_win(const Chain *chain, uint32_t start, unsigned seat, LengthUnit unit) {
    ShortestWin *paths = memory_allocate(chain->nodes.count, sizeof *paths);
    paths[start] = (ShortestWin){unit == LENGTH_TURNS, 1};
    while (relax_edges(chain, seat, unit, paths))
        continue;
    ShortestWin win = paths[seat];
    free(paths);
    return win;
}
