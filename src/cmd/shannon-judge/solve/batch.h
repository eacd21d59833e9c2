/* Graphs of one file that have been read and wait to be solved. Threads take them a piece at a
 * time, and report in the order of the pieces. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_BATCH_H
#define CMD_SHANNON_JUDGE_SOLVE_BATCH_H

#include "cmd/shannon-judge/solve/report.h"

/* Either lines of graph6 and sparse6, which a thread can decode for itself, or loaded graphs. */
typedef struct {
    Buffer lines;
    uint64_t first_line;
    Entry *entries;
    size_t entry_count, entry_capacity, solved_count;
    size_t weight; /* bytes of lines, or vertices and edges */
} BatchPiece;

typedef struct {
    Source *source;
    SolveReport *report;
    unsigned threads;
    const char *file;
    Status status; /* once it is above STATUS_NO, the rest of the file is dropped */

    BatchPiece *pieces;
    size_t count, capacity, weight;
} Batch;

void batch_init(Batch *batch, Source *source, SolveReport *report, unsigned threads);
void batch_destroy(Batch *batch);

/* Each runs the batch if it is then full. The entry is taken over, and an empty one left. */
void batch_add_lines(Batch *batch, Span lines, uint64_t first_line);
void batch_add_entry(Batch *batch, Entry *entry);

/* Solves and reports all that waits. */
void batch_run(Batch *batch);

#endif
