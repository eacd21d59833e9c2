/* Reads the vertices and moves that a person types during a game. */
#ifndef SHANNON_FORMAT_MOVE_PARSER_H
#define SHANNON_FORMAT_MOVE_PARSER_H

#include "shannon/rules/game.h"

/* Accepts a name in any case, or a prefix of exactly one name. On failure it returns NO_VERTEX and
 * explains in `reason`. */
uint32_t move_parser_find_vertex(const Graph *graph, Span typed, Buffer *reason);

/* Finds the open tunnel for "U V" or "U-V", which may follow the mover's "destroy" or "reinforce".
 * Prefixes of names are enough if they match only one open tunnel. On failure it returns NO_TUNNEL
 * and explains in `reason`. */
uint32_t move_parser_find_move(const ShannonGame *game, const Span *words, size_t count,
                               Buffer *reason);

#endif
