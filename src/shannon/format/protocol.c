#include "shannon/format/protocol.h"

#include "base/number.h"
#include "base/random.h"

#include <inttypes.h>

static void write_tunnel(Buffer *out, TunnelState state, Edge ends) {
    buffer_add_string(out, state == TUNNEL_OPEN ? "open " : "reinforced ");
    buffer_add_count(out, ends.from);
    buffer_add_byte(out, ' ');
    buffer_add_count(out, ends.to);
    buffer_add_byte(out, '\n');
}

/* Seeds are kept to 31 bits, so that a bot in any language can hold one in an integer. */
void shannon_protocol_write_request(Buffer *out, const ShannonGame *game, uint64_t game_number,
                                    uint64_t game_seed) {
    buffer_format(out, "turn %s\ngame %" PRIu64 "\nseed %" PRIu64 "\n", side_name(game->turn),
                  game_number, random_derive(game_seed, game->played_count) & INT32_MAX);
    buffer_format(out, "vertices %" PRIu32 "\n", game->graph->vertex_count);
    if (game->graph->spanning)
        buffer_add_string(out, "spanning\n");
    else
        buffer_format(out, "hole %" PRIu32 "\ngarden %" PRIu32 "\n", game->start->hole,
                      game->start->garden);
    for (uint32_t tunnel = 0; tunnel < game->graph->edge_count; tunnel++)
        if (game->states[tunnel] != TUNNEL_DESTROYED)
            write_tunnel(out, (TunnelState)game->states[tunnel], game->graph->edges[tunnel]);
    buffer_add_string(out, "go\n");
}

uint32_t shannon_protocol_read_reply(const Words *words, const ShannonGame *game,
                                     const char **rule) {
    uint64_t from, to;
    *rule = NULL;
    if (words->count != 2 || !number_read_unsigned(words->word[0], &from) ||
        !number_read_unsigned(words->word[1], &to))
        return NO_TUNNEL;
    *rule = from < game->graph->vertex_count && to < game->graph->vertex_count ? "no such tunnel"
                                                                               : "no such vertex";
    for (uint32_t tunnel = 0; tunnel < game->graph->edge_count; tunnel++) {
        Edge ends = game->graph->edges[tunnel];
        if (!(ends.from == from && ends.to == to) && !(ends.from == to && ends.to == from))
            continue;
        if (game->states[tunnel] == TUNNEL_OPEN)
            return tunnel;
        *rule = "the tunnel is not open";
    }
    return NO_TUNNEL;
}
