/* The pattern of a sparse matrix, and its order of elimination. sparse_solve.c has the arithmetic.
 *
 * Eliminating a row gives every two of its neighbours an entry. A row is eliminated only if that
 * adds about as many entries as it removes, so the matrix stays sparse. This eliminates chains,
 * trees and bands in linear time. The rows that remain are called the core. */
#include "arena/sparse_matrix.h"

#include "base/memory.h"

enum { SPARE_ENTRIES = 4 };

void sparse_matrix_init(SparseMatrix *matrix, uint32_t size) {
    *matrix = (SparseMatrix){.size = size,
                             .neighbours = memory_allocate(size, sizeof(RowList)),
                             .order = memory_allocate(size, sizeof(uint32_t)),
                             .diagonal = memory_allocate(size, sizeof(double))};
}

void sparse_matrix_destroy(SparseMatrix *matrix) {
    for (uint32_t row = 0; row < matrix->size; row++)
        free(matrix->neighbours[row].rows);
    key_set_destroy(&matrix->entries);
    free(matrix->neighbours);
    free(matrix->order);
    free(matrix->core);
    free(matrix->diagonal);
    free(matrix->values);
}

static void append_row(RowList *list, uint32_t row) {
    list->rows = memory_grow(list->rows, &list->capacity, list->count + 1, sizeof row);
    list->rows[list->count++] = row;
}

uint32_t sparse_matrix_entry(SparseMatrix *matrix, uint32_t row, uint32_t other) {
    uint32_t known = matrix->entries.count,
             entry = key_set_add(&matrix->entries, sparse_matrix_key(row, other));
    if (entry == known) {
        append_row(&matrix->neighbours[row], other);
        append_row(&matrix->neighbours[other], row);
    }
    return entry;
}

typedef struct {
    bool *eliminated;
    uint32_t *dropped; /* how many rows in each row's list of neighbours are eliminated */
    RowList waiting;   /* the rows to consider, as a stack */
} Planner;

static void drop_eliminated(RowList *list, const bool *eliminated) {
    size_t kept = 0;
    for (size_t at = 0; at < list->count; at++)
        if (!eliminated[list->rows[at]])
            list->rows[kept++] = list->rows[at];
    list->count = kept;
}

static bool adds_few_entries(const SparseMatrix *matrix, const RowList *list) {
    size_t added = 0, allowed = list->count + SPARE_ENTRIES;
    for (size_t at = 0; at < list->count && added <= allowed; at++)
        for (size_t other = 0; other < at; other++)
            added += sparse_matrix_find(matrix, list->rows[at], list->rows[other]) == UINT32_MAX;
    return added <= allowed;
}

static void consider_row(SparseMatrix *matrix, Planner *planner, uint32_t row) {
    RowList *list = &matrix->neighbours[row];
    if (planner->eliminated[row] || list->count - planner->dropped[row] > SPARSE_MOST_NEIGHBOURS)
        return;
    drop_eliminated(list, planner->eliminated);
    planner->dropped[row] = 0;
    if (!adds_few_entries(matrix, list))
        return;
    planner->eliminated[row] = true;
    matrix->order[matrix->eliminated++] = row;
    for (size_t at = 0; at < list->count; at++) {
        planner->dropped[list->rows[at]]++;
        append_row(&planner->waiting, list->rows[at]);
        for (size_t other = 0; other < at; other++)
            sparse_matrix_entry(matrix, list->rows[at], list->rows[other]);
    }
}

static void list_core(SparseMatrix *matrix, const bool *eliminated) {
    uint32_t *place = memory_allocate(matrix->size, sizeof *place), count = 0;
    for (uint32_t row = 0; row < matrix->size; row++)
        if (!eliminated[row]) {
            matrix->order[matrix->eliminated + count] = row;
            place[row] = count++;
        }
    matrix->core = memory_allocate(matrix->entries.count, sizeof *matrix->core);
    for (uint32_t entry = 0; entry < matrix->entries.count; entry++) {
        uint64_t key = matrix->entries.keys[entry];
        uint32_t row = (uint32_t)(key >> 32), column = (uint32_t)key;
        if (!eliminated[row] && !eliminated[column])
            matrix->core[matrix->core_count++] = (CoreEntry){place[row], place[column], entry};
    }
    free(place);
}

void sparse_matrix_plan(SparseMatrix *matrix) {
    Planner planner = {.eliminated = memory_allocate(matrix->size, sizeof(bool)),
                       .dropped = memory_allocate(matrix->size, sizeof(uint32_t))};
    for (uint32_t row = 0; row < matrix->size; row++)
        for (append_row(&planner.waiting, row); planner.waiting.count;)
            consider_row(matrix, &planner, planner.waiting.rows[--planner.waiting.count]);
    list_core(matrix, planner.eliminated);
    matrix->values = memory_allocate(matrix->entries.count, sizeof(double));
    free(planner.eliminated);
    free(planner.dropped);
    free(planner.waiting.rows);
}
