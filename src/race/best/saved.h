/* A solution as a file, in the format that racesim(1) gives under "Solution files". */
#ifndef RACE_BEST_SAVED_H
#define RACE_BEST_SAVED_H

#include "race/best/best.h"

void best_save(const BestPlay *best, Buffer *out);

/* In place of best_solve. Returns NULL, or why the file is refused. */
const char *best_load(BestPlay *best, Span file);

#endif
