/* A batch is the graphs of one file that have been read but not yet solved. It is divided into
 * pieces, each of which is solved by one thread. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_BATCH_H
#define CMD_SHANNON_JUDGE_SOLVE_BATCH_H

#include "cmd/shannon-judge/solve/report.h"

/* A piece holds either undecoded lines of graph6 and sparse6, or graphs that are already loaded. */
typedef struct {
    Buffer lines;
    uint64_t first_line;
    Entry *entries;
    size_t entry_count, entry_capacity, solved_count;
    size_t weight; /* an estimate of the work: bytes of lines, or vertices and edges */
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

/* Both run the batch if that fills it. batch_add_entry moves the entry, and leaves an empty one. */
void batch_add_lines(Batch *batch, Span lines, uint64_t first_line);
void batch_add_entry(Batch *batch, Entry *entry);

/* Solves and prints every graph in the batch, and empties it. */
void batch_run(Batch *batch);

#endif
