/* Writes the witness of a finished game: the path, tree or cut that shows who has won. */
#ifndef SHANNON_RULES_WITNESS_H
#define SHANNON_RULES_WITNESS_H

#include "shannon/rules/position.h"

/* For the woodchuck, appends the vertices of a shortest reinforced path from the hole: "a b c". For
 * the gardener, appends a minimal set of destroyed tunnels that separates the terminals, each with
 * its end on the hole's side first: "a b, c d".
 *
 * In the spanning game both are such lists of tunnels: a reinforced spanning tree, or a minimal
 * cut. */
void witness_write(const ShannonPosition *position, Side winner, Buffer *out);

#endif
