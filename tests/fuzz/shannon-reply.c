/* Any bytes as a strategy's answer: one that is accepted must name an open tunnel. */
#include "../check.h"
#include "fuzz.h"
#include "shannon/format/protocol.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Edge edges[] = {{0, 1}, {1, 0}, {1, 2}, {2, 2}, {0, 2}};
    uint8_t states[] = {TUNNEL_DESTROYED, TUNNEL_OPEN, TUNNEL_REINFORCED, TUNNEL_OPEN, TUNNEL_OPEN};
    Graph graph = {.vertex_count = 4, .edges = edges, .edge_count = COUNT_OF(edges)};
    Words words = {0};
    const char *rule;
    if (!words_split(&words, (Span){(const char *)data, size})) {
        uint32_t tunnel = shannon_protocol_read_reply(
            &words, &(ShannonGame){.graph = &graph, .states = states}, &rule);
        CHECK(tunnel == NO_TUNNEL || (words.count == 2 && states[tunnel] == TUNNEL_OPEN));
    }
    words_destroy(&words);
    return 0;
}
