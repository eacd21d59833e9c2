/* Gaussian elimination for the rows that sparse_matrix_plan chose, and conjugate gradients for the
 * core. Conjugate gradients are slow on long chains, but those have been eliminated, so a few dozen
 * iterations usually do. Each takes time linear in the core's entries.
 *
 * The inverse costs one solve for each row of the core. Takahashi's recurrence then gives it for
 * the eliminated rows, last to first, and needs it only at the entries that the matrix has. */
#include "arena/sparse_matrix.h"

#include "base/memory.h"

enum { MOST_ITERATIONS = 2000 };

static const double SOLVED = 1e-18;

void sparse_matrix_reset(SparseMatrix *matrix, double diagonal) {
    memset(matrix->values, 0, matrix->entries.count * sizeof(double));
    for (uint32_t row = 0; row < matrix->size; row++)
        matrix->diagonal[row] = diagonal;
}

/* An eliminated row's entry with one of its neighbours, over the row's diagonal. */
static double multiplier(const SparseMatrix *matrix, uint32_t row, uint32_t neighbour) {
    return matrix->values[sparse_matrix_find(matrix, row, neighbour)] / matrix->diagonal[row];
}

/* The place for a row and a column, in a matrix that has the same entries as this one. */
static double *cell(const SparseMatrix *matrix, double *diagonal, double *values, uint32_t row,
                    uint32_t column) {
    return row == column ? &diagonal[row] : &values[sparse_matrix_find(matrix, row, column)];
}

void sparse_matrix_factor(SparseMatrix *matrix) {
    double factors[SPARSE_MOST_NEIGHBOURS];
    for (uint32_t step = 0; step < matrix->eliminated; step++) {
        uint32_t row = matrix->order[step];
        const RowList *list = &matrix->neighbours[row];
        for (size_t at = 0; at < list->count; at++) {
            factors[at] = multiplier(matrix, row, list->rows[at]);
            for (size_t other = 0; other <= at; other++)
                *cell(matrix, matrix->diagonal, matrix->values, list->rows[at],
                      list->rows[other]) -= factors[at] * factors[other] * matrix->diagonal[row];
        }
    }
}

/* The vectors of conjugate gradients, by place in the core. */
typedef struct {
    uint32_t size;
    double *diagonal, *residual, *solution, *direction, *product;
} CoreSolver;

static CoreSolver core_solver_create(const SparseMatrix *matrix) {
    size_t size = matrix->size - matrix->eliminated;
    double *storage = memory_allocate(5 * size, sizeof *storage);
    for (size_t at = 0; at < size; at++)
        storage[at] = matrix->diagonal[matrix->order[matrix->eliminated + at]];
    return (CoreSolver){(uint32_t)size,     storage,           storage + size, storage + 2 * size,
                        storage + 3 * size, storage + 4 * size};
}

static double residual_size(const CoreSolver *solver) {
    double sum = 0;
    for (uint32_t at = 0; at < solver->size; at++)
        sum += solver->residual[at] * solver->residual[at] / solver->diagonal[at];
    return sum;
}

/* Sets `product` to the core times `direction`, and returns the dot product of those two. */
static double multiply_direction(const SparseMatrix *matrix, CoreSolver *solver) {
    double sum = 0;
    for (uint32_t at = 0; at < solver->size; at++)
        solver->product[at] = solver->diagonal[at] * solver->direction[at];
    for (size_t at = 0; at < matrix->core_count; at++) {
        CoreEntry core = matrix->core[at];
        solver->product[core.row] += matrix->values[core.entry] * solver->direction[core.column];
        solver->product[core.column] += matrix->values[core.entry] * solver->direction[core.row];
    }
    for (uint32_t at = 0; at < solver->size; at++)
        sum += solver->direction[at] * solver->product[at];
    return sum;
}

/* Solves core * solution = residual, with the diagonal as preconditioner. */
static void solve_core(const SparseMatrix *matrix, CoreSolver *solver) {
    double size = residual_size(solver), first_size = size, kept = 0;
    memset(solver->solution, 0, solver->size * sizeof(double));
    for (int step = 0; step < MOST_ITERATIONS && size > SOLVED * first_size; step++) {
        for (uint32_t at = 0; at < solver->size; at++)
            solver->direction[at] =
                solver->residual[at] / solver->diagonal[at] + kept * solver->direction[at];
        double length = size / multiply_direction(matrix, solver);
        for (uint32_t at = 0; at < solver->size; at++) {
            solver->solution[at] += length * solver->direction[at];
            solver->residual[at] -= length * solver->product[at];
        }
        double next_size = residual_size(solver);
        kept = next_size / size;
        size = next_size;
    }
}

void sparse_matrix_solve(const SparseMatrix *matrix, double *vector) {
    const uint32_t *core_rows = matrix->order + matrix->eliminated;
    CoreSolver solver = core_solver_create(matrix);
    for (const uint32_t *row = matrix->order; row < core_rows; row++) {
        const RowList *list = &matrix->neighbours[*row];
        for (size_t at = 0; at < list->count; at++)
            vector[list->rows[at]] -= multiplier(matrix, *row, list->rows[at]) * vector[*row];
    }
    for (uint32_t at = 0; at < solver.size; at++)
        solver.residual[at] = vector[core_rows[at]];
    solve_core(matrix, &solver);
    for (uint32_t at = 0; at < solver.size; at++)
        vector[core_rows[at]] = solver.solution[at];
    for (const uint32_t *row = core_rows; row > matrix->order;) {
        const RowList *list = &matrix->neighbours[*--row];
        vector[*row] /= matrix->diagonal[*row];
        for (size_t at = 0; at < list->count; at++)
            vector[*row] -= multiplier(matrix, *row, list->rows[at]) * vector[list->rows[at]];
    }
    free(solver.diagonal);
}

static void invert_core(const SparseMatrix *matrix, double *diagonal, double *values) {
    CoreSolver solver = core_solver_create(matrix);
    for (uint32_t place = 0; place < solver.size; place++) {
        for (uint32_t at = 0; at < solver.size; at++)
            solver.residual[at] = at == place;
        solve_core(matrix, &solver);
        diagonal[matrix->order[matrix->eliminated + place]] = solver.solution[place];
        for (size_t at = 0; at < matrix->core_count; at++)
            if (matrix->core[at].row == place)
                values[matrix->core[at].entry] = solver.solution[matrix->core[at].column];
    }
    free(solver.diagonal);
}

static void invert_row(const SparseMatrix *matrix, uint32_t row, double *diagonal, double *values) {
    const RowList *list = &matrix->neighbours[row];
    diagonal[row] = 1 / matrix->diagonal[row];
    for (size_t at = 0; at < list->count; at++) {
        double *value = cell(matrix, diagonal, values, row, list->rows[at]);
        for (size_t other = 0; other < list->count; other++)
            *value -= multiplier(matrix, row, list->rows[other]) *
                      *cell(matrix, diagonal, values, list->rows[at], list->rows[other]);
        diagonal[row] -= multiplier(matrix, row, list->rows[at]) * *value;
    }
}

void sparse_matrix_inverse_diagonal(const SparseMatrix *matrix, double *diagonal) {
    double *values = memory_allocate(matrix->entries.count, sizeof *values);
    invert_core(matrix, diagonal, values);
    for (uint32_t step = matrix->eliminated; step > 0; step--)
        invert_row(matrix, matrix->order[step - 1], diagonal, values);
    free(values);
}
