/* A sparse, symmetric and positive definite matrix: solves systems in it, and gives the diagonal of
 * its inverse. */
#ifndef ARENA_SPARSE_MATRIX_H
#define ARENA_SPARSE_MATRIX_H

#include "base/key_set.h"

/* A row with more neighbours than this is not eliminated. */
enum { SPARSE_MOST_NEIGHBOURS = 64 };

typedef struct {
    uint32_t *rows;
    size_t count, capacity;
} RowList;

typedef struct {
    uint32_t row, column, entry;
} CoreEntry;

typedef struct {
    uint32_t size;
    KeySet entries; /* numbers the places above the diagonal that may be other than zero */
    /* For each row, the rows that it shares an entry with. An eliminated row keeps only those that
     * were still there when it was eliminated. */
    RowList *neighbours;
    uint32_t *order;     /* the eliminated rows in their order, and then the core */
    uint32_t eliminated; /* how many rows are eliminated */
    CoreEntry *core;     /* the entries within the core, by their rows' places in the core */
    size_t core_count;
    double *diagonal, *values; /* by row, and by entry; for the caller to set before factoring */
} SparseMatrix;

void sparse_matrix_init(SparseMatrix *matrix, uint32_t size);
void sparse_matrix_destroy(SparseMatrix *matrix);

/* The number of the entry that two different rows share. It is added if it is new. */
uint32_t sparse_matrix_entry(SparseMatrix *matrix, uint32_t row, uint32_t other);

static inline uint64_t sparse_matrix_key(uint32_t row, uint32_t other) {
    return row < other ? (uint64_t)row << 32 | other : (uint64_t)other << 32 | row;
}

/* UINT32_MAX if the two rows share no entry. */
static inline uint32_t sparse_matrix_find(const SparseMatrix *matrix, uint32_t row,
                                          uint32_t other) {
    return *key_set_slot(&matrix->entries, sparse_matrix_key(row, other)) - 1;
}

/* Chooses the order of elimination. Call it once, after the entries are added. */
void sparse_matrix_plan(SparseMatrix *matrix);

/* Sets the whole matrix to `diagonal` times the identity. */
void sparse_matrix_reset(SparseMatrix *matrix, double diagonal);

/* Overwrites the values with their factors, which the two functions below need. */
void sparse_matrix_factor(SparseMatrix *matrix);

/* Multiplies the vector by the inverse, in place. */
void sparse_matrix_solve(const SparseMatrix *matrix, double *vector);

void sparse_matrix_inverse_diagonal(const SparseMatrix *matrix, double *diagonal);

#endif
