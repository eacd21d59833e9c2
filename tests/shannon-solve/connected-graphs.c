/* connected-graphs N: writes every connected graph on N vertices once, in graph6. It uses Read's
 * orderly method. A graph is canonical if no renumbering makes its adjacency matrix greater, read
 * column by column. Removing the last vertex keeps a graph canonical, so only those are
 * extended. */
#include "../check.h"
#include "cli/output.h"
#include "graph/writer.h"

enum { MOST = 9 };

static bool adjacent[MOST][MOST];

static bool can_be_beaten(uint32_t count, uint32_t *order, uint32_t placed, unsigned used) {
    for (uint32_t next = 0; next < count && placed < count; next++) {
        int gain = used >> next & 1 ? -1 : 0;
        for (uint32_t row = 0; row < placed && gain == 0; row++)
            gain = adjacent[order[row]][next] - adjacent[row][placed];
        order[placed] = next;
        if (gain > 0 || (gain == 0 && can_be_beaten(count, order, placed + 1, used | 1U << next)))
            return true;
    }
    return false;
}

static void print(uint32_t count) {
    Graph graph;
    Buffer out = {0};
    graph_init(&graph);
    graph_count_vertices(&graph, count, 0);
    for (uint32_t to = 0; to < count; to++)
        for (uint32_t from = 0; from < to; from++)
            if (adjacent[from][to])
                graph_add_edge(&graph, from, to);
    graph_write(&graph, FORMAT_GRAPH6, &out, NULL);
    output_drain(&out);
    buffer_destroy(&out);
    graph_destroy(&graph);
}

/* In a connected canonical graph, every vertex but the first has an earlier neighbour. */
static void extend(uint32_t count, uint32_t wanted) {
    uint32_t order[MOST];
    if (count == wanted)
        print(count);
    for (unsigned earlier = 1; count < wanted && earlier < 1U << count; earlier++) {
        for (uint32_t row = 0; row < count; row++)
            adjacent[row][count] = adjacent[count][row] = earlier >> row & 1;
        if (!can_be_beaten(count + 1, order, 0, 0))
            extend(count + 1, wanted);
    }
}

int main(int argc, char **argv) {
    uint32_t count = argc == 2 ? (uint32_t)strtoul(argv[1], NULL, 10) : 0;
    CHECK(count >= 1 && count <= MOST);
    extend(1, count);
    output_close();
    return 0;
}
