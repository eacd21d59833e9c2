/* check-sparse: holds the sparse solver to Gauss-Jordan inversion, on seeded graphs. */
#include "../check.h"
#include "arena/sparse_matrix.h"

#include <math.h>

enum { SIZE = 60, MOST_LINKS = 8 };

typedef double Dense[SIZE][SIZE];

static void invert(Dense matrix) {
    for (int pivot = 0; pivot < SIZE; pivot++) {
        double scale = 1 / matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (int column = 0; column < SIZE; column++)
            matrix[pivot][column] *= scale;
        for (int row = 0; row < SIZE; row++) {
            if (row == pivot)
                continue;
            double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (int column = 0; column < SIZE; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

/* Each row is linked to up to `links` of the `reach` rows before it. */
static void fill(SparseMatrix *sparse, Dense dense, uint32_t links, uint32_t reach,
                 Random *random) {
    for (uint32_t at = 0; at < SIZE * links; at++) {
        uint32_t row = at / links, back = 1 + random_below(random, reach);
        double weight = 1 + random_below(random, 50);
        if (back > row)
            continue;
        sparse_matrix_entry(sparse, row, row - back);
        dense[row - back][row] = dense[row][row - back] -= weight;
        dense[row][row] += weight;
        dense[row - back][row - back] += weight;
    }
    sparse_matrix_plan(sparse);
    for (uint32_t row = 0; row < SIZE; row++) {
        sparse->diagonal[row] = dense[row][row] += 0.01;
        for (uint32_t column = 0; column < row; column++)
            if (dense[row][column] != 0)
                sparse->values[sparse_matrix_find(sparse, row, column)] = dense[row][column];
    }
}

/* Returns how many rows were eliminated. */
static uint32_t check_graph(uint32_t links, uint32_t reach, Random *random) {
    Dense dense = {{0}};
    double diagonal[SIZE], column[SIZE] = {[SIZE / 2] = 1};
    SparseMatrix sparse;
    sparse_matrix_init(&sparse, SIZE);
    fill(&sparse, dense, links, reach, random);
    sparse_matrix_factor(&sparse);
    sparse_matrix_inverse_diagonal(&sparse, diagonal);
    sparse_matrix_solve(&sparse, column);
    invert(dense);
    for (int row = 0; row < SIZE; row++)
        CHECK(fabs(diagonal[row] - dense[row][row]) < 1e-6 &&
              fabs(column[row] - dense[row][SIZE / 2]) < 1e-6);
    uint32_t eliminated = sparse.eliminated;
    sparse_matrix_destroy(&sparse);
    return eliminated;
}

int main(void) {
    Random random = random_from_seed(1);
    int with_core = 0;
    for (uint32_t links = 1; links <= MOST_LINKS; links++)
        for (uint32_t reach = 1; reach < SIZE; reach *= 2) {
            uint32_t eliminated = check_graph(links, reach, &random);
            CHECK(eliminated == SIZE || (links > 1 && reach > 4));
            with_core += eliminated > 0 && eliminated < SIZE;
        }
    CHECK(with_core >= 5);
    return 0;
}
