/* A random family of graphs for each seed: one small tile repeated along a line, a square or a
 * cube, thinned to about two edges a vertex with a drift, and sometimes tied to earlier vertices.
 * The edges come in tidy order, which suits the textbook pebble game.   usage: shannon_tiles SEED
 * EDGES */
#undef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int below(int bound) {
    return (int)(random() % bound);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return fputs("usage: shannon_tiles SEED EDGES\n", stderr), 2;
    srandom((unsigned)strtoul(argv[1], NULL, 10));
    int size = 1 + below(5), dimensions = 1 + below(3),
        tiles = (int)strtol(argv[2], NULL, 10) / 2 / size;
    int width = dimensions == 1 ? 1 : dimensions == 2 ? sqrt(tiles) : cbrt(tiles);
    int edges = 2 * size + below(3), drift = below(5), tied = below(4) == 0;
    int from[16], to[16], ahead[16];
    for (int edge = 0; edge < edges; edge++) {
        from[edge] = below(size);
        to[edge] = below(size);
        ahead[edge] = (int[]){0, 1, width, dimensions == 3 ? width * width : width + 1}[below(4)];
        ahead[edge] += !ahead[edge] && from[edge] == to[edge];
    }
    double swing = (double[]){0, .02, .2, .5}[below(4)];
    for (int tile = 0; tile < tiles; tile++) {
        double x = (double)tile / tiles;
        double shapes[] = {.5 - x, x - .5, sin(20 * x), fabs(x - .5) - .25,
                           tile % width / (double)width - .5};
        for (int edge = 0; edge < edges; edge++)
            if (random() / 2147483648. < 2. * size / edges + swing * shapes[drift])
                printf("%d %d\n", tile * size + from[edge],
                       tied && edge == 0 ? below(tile * size + 1)
                                         : (tile + ahead[edge]) * size + to[edge]);
    }
}
