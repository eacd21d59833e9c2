/* What shows that a game is over. */
#ifndef SHANNON_RULES_WITNESS_H
#define SHANNON_RULES_WITNESS_H

#include "shannon/rules/position.h"

/* Appends, for the woodchuck, the vertices of a shortest reinforced path from the hole: "a b c".
 * For the gardener, destroyed tunnels that part the terminals, with none to spare and each with its
 * end on the hole's side first: "a b, c d". */
void witness_write(const ShannonPosition *position, Side winner, Buffer *out);

#endif
