/* Vertices and tunnels as a person types them in the middle of a game. */
#ifndef SHANNON_FORMAT_MOVE_PARSER_H
#define SHANNON_FORMAT_MOVE_PARSER_H

#include "shannon/rules/game.h"

/* A name in any case, or a start of one that fits no other. NO_VERTEX comes with a reason. */
uint32_t move_parser_find_vertex(const Graph *graph, Span typed, Buffer *reason);

/* An open tunnel, from "U V", "U-V", or either after the mover's "destroy" or "reinforce".
 * The starts of names need only fit one open tunnel. NO_TUNNEL comes with a reason. */
uint32_t move_parser_find_move(const ShannonGame *game, const Span *words, size_t count,
                               Buffer *reason);

#endif
