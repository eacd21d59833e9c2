/* Large graphs that are hard to solve. Each command writes about EDGES lines "u v", in which the
 * hole is 0 and the garden 1.
 *
 *     shannon_families FAMILY EDGES        with the other numbers and the edges shuffled
 *     shannon_families FAMILY EDGES tidy   numbered as they were made, with the edges sorted */
#include "../../src/base/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Random generator;
static uint32_t (*edges)[2], edge_count, vertex_count, hole, garden = 1;

static void *allocate(size_t count, size_t size) {
    void *items = calloc(count + 1, size);
    if (!items)
        abort();
    return items;
}

static void add(uint32_t from, uint32_t to) {
    edges[edge_count][0] = from;
    edges[edge_count++][1] = to;
    vertex_count = from >= vertex_count ? from + 1 : vertex_count;
    vertex_count = to >= vertex_count ? to + 1 : vertex_count;
}

static uint32_t *ordered(uint32_t count, bool shuffle) {
    uint32_t *order = allocate(count, sizeof *order);
    for (uint32_t at = 0; at < count; at++) {
        uint32_t other = shuffle ? random_below(&generator, at + 1) : at;
        order[at] = order[other];
        order[other] = at;
    }
    return order;
}

/* A grid in which each side and each diagonal is present with the given percentage chance. */
static void add_squares(uint32_t wanted, uint32_t sides, uint32_t diagonals) {
    uint32_t width = (uint32_t)sqrt(wanted * 0.5);
    for (uint32_t row = 0, at = 0; row < width; row++)
        for (uint32_t column = 0; column < width; column++, at++) {
            bool right = column + 1 < width, down = row + 1 < width;
            if (right && random_below(&generator, 100) < sides)
                add(at, at + 1);
            if (down && random_below(&generator, 100) < sides)
                add(at, at + width);
            if (right && down && random_below(&generator, 100) < diagonals)
                add(at, at + width + 1);
        }
    hole = width / 3 * (width + 1);
    garden = 2 * width / 3 * (width + 1);
}

/* A square grid, with the terminals deep inside it. */
static void grid(uint32_t wanted) {
    add_squares(wanted, 100, 0);
}

/* A triangular grid, thinned until rigid sets of every size lie side by side. */
static void lattice(uint32_t wanted) {
    add_squares(wanted, 66, 66);
}

/* Exactly one edge short of two spanning trees. */
static void bridgit(uint32_t wanted) {
    uint32_t size = (uint32_t)sqrt(wanted * 0.5);
    for (uint32_t column = 0; column < size; column++)
        for (uint32_t row = 0; row < size; row++) {
            uint32_t right = 2 + column * size + row;
            add(column ? right - size : hole, column + 1 < size ? right : garden);
            if (column + 1 < size && row + 1 < size)
                add(right, right + 1);
        }
}

/* Two random spanning trees laid over each other: no edge to spare. */
static void trees(uint32_t wanted) {
    for (int tree = 0; tree < 2; tree++) {
        uint32_t *order = ordered(wanted / 2, true);
        for (uint32_t at = 1; at < wanted / 2; at++)
            add(order[at], order[random_below(&generator, at)]);
        free(order);
    }
}

/* A random 4-regular multigraph. */
static void regular(uint32_t wanted) {
    uint32_t count = wanted / 2 * 4, *ends = ordered(count, true);
    for (uint32_t at = 0; at < count; at += 2)
        add(ends[at] / 4, ends[at + 1] / 4);
    free(ends);
}

/* A random graph just past the density (1.794 edges a vertex) where a rigid core appears. */
static void sparse(uint32_t wanted) {
    uint32_t count = (uint32_t)(wanted / 1.82);
    for (uint32_t at = 0; at < wanted; at++) {
        uint32_t from = at < 12 ? at / 6 : random_below(&generator, count);
        add(from, random_below(&generator, count));
    }
}

static int compare_edges(const void *first, const void *second) {
    const uint32_t *one = first, *other = second;
    int end = one[0] == other[0];
    return (one[end] > other[end]) - (one[end] < other[end]);
}

static void print(bool shuffle) {
    uint32_t *number = ordered(vertex_count, shuffle), *order = ordered(edge_count, shuffle);
    if (!shuffle)
        qsort(edges, edge_count, sizeof *edges, compare_edges);
    for (uint32_t name = 0; name < 2; name++)
        for (uint32_t vertex = 0; vertex < vertex_count; vertex++)
            if (number[vertex] == name) {
                number[vertex] = number[name ? garden : hole];
                number[name ? garden : hole] = name;
            }
    for (uint32_t at = 0; at < edge_count; at++)
        printf("%u %u\n", number[edges[order[at]][0]], number[edges[order[at]][1]]);
    free(number);
    free(order);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*make)(uint32_t wanted);
    } families[] = {{"grid", grid},       {"bridgit", bridgit}, {"trees", trees},
                    {"regular", regular}, {"sparse", sparse},   {"lattice", lattice}};
    bool tidy = argc == 4 && strcmp(argv[3], "tidy") == 0;
    for (size_t at = 0; (argc == 3 || tidy) && at < sizeof families / sizeof *families; at++)
        if (strcmp(argv[1], families[at].name) == 0) {
            uint32_t wanted = (uint32_t)strtoul(argv[2], NULL, 10);
            generator = random_from_seed(1);
            edges = allocate(2 * (size_t)wanted, sizeof *edges);
            families[at].make(wanted);
            print(!tidy);
            return fflush(stdout) != 0;
        }
    fputs("usage: shannon_families grid|bridgit|trees|regular|sparse|lattice EDGES [tidy]\n",
          stderr);
    return 2;
}
