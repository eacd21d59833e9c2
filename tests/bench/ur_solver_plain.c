/* The Royal Game of Ur under best play, by the textbook method, written for this one game: value
 * iteration in place, a layer for each pair of scores, on one thread. It stops when a sweep changes
 * little, which proves no bound.   usage: ur_solver_plain PIECES [TOLERANCE] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A side is a bit for each of its squares 1 to 14, and a score. 5 to 12 are shared. */
enum {
    END = 15,
    SHARED = 0xFF << 5,
    ROSETTES = 1 << 4 | 1 << 8 | 1 << 14,
    SAFE = 1 << 8,
    MOST = 7
};
static const double chances[] = {1 / 16., 4 / 16., 6 / 16., 4 / 16., 1 / 16.};

typedef struct {
    unsigned
        *first; /* for the mover's squares and the other's shared ones, where their values begin */
    float *values; /* the mover's chance to win */
} Layer;

static int pieces;
static Layer layers[MOST][MOST];
static int own_rank[64], own_order[64],
    own_up_to[7]; /* sets of the six private squares, smallest first */

static int count(unsigned bits) {
    return __builtin_popcount(bits);
}
static unsigned own_bits(unsigned side) {
    return (side >> 1 & 15) | (side >> 13) << 4;
}
static unsigned own_squares(unsigned bits) {
    return (bits & 15) << 1 | (bits >> 4) << 13;
}
static unsigned key(unsigned me, unsigned you) {
    return me << 7 | (you & SHARED) >> 5;
}
static int sets_that_fit(int room) {
    return room < 0 ? 0 : own_up_to[room > 6 ? 6 : room];
}

static float *value(unsigned me, int my_score, unsigned you, int your_score) {
    Layer *layer = &layers[my_score][your_score];
    return &layer->values[layer->first[key(me, you)] + own_rank[own_bits(you)]];
}

static double backup(unsigned me, int mine, unsigned you, int yours) {
    double pass = 1 - *value(you, yours, me, mine), sum = chances[0] * pass;
    unsigned movers = me | (count(me) + mine < pieces);
    for (int throw = 1; throw <= 4; throw ++) {
        double best = -1;
        for (unsigned left = movers; left; left &= left - 1) {
            unsigned from = left & -left, to = from << throw, rest = me & ~from;
            double worth;
            if (to > 1u << END || to & me || to & you & SAFE)
                continue;
            if (to == 1u << END)
                worth = mine + 1 == pieces ? 1 : 1 - *value(you, yours, rest, mine + 1);
            else if (to & ROSETTES)
                worth = *value(rest | to, mine, you, yours);
            else
                worth = 1 - *value(you & ~(to & SHARED), yours, rest | to, mine);
            best = worth > best ? worth : best;
        }
        sum += chances[throw] * (best < 0 ? pass : best);
    }
    return sum;
}

/* Lays the layer out if `change` is NULL, and otherwise sweeps it. Returns its positions. */
static unsigned visit(int mine, int yours, double *change) {
    Layer *layer = &layers[mine][yours];
    unsigned total = 0;
    for (int me = (1 << END) - 2; me >= 0; me -= 2) {
        if (count(me) + mine > pieces)
            continue;
        for (int shared = SHARED; shared >= 0; shared -= 1 << 5) {
            int sets = shared & me ? 0 : sets_that_fit(pieces - yours - count(shared));
            if (!change)
                layer->first[key(me, shared)] = total;
            for (int set = sets - 1; change && set >= 0; set--) {
                float next = backup(me, mine, shared | own_squares(own_order[set]), yours);
                double moved = fabsf(next - layer->values[total + set]);
                *change = moved > *change ? moved : *change;
                layer->values[total + set] = next;
            }
            total += sets;
        }
    }
    return total;
}

static unsigned lay_out(int mine, int yours) {
    layers[mine][yours].first = calloc(1 << 22, sizeof(unsigned));
    unsigned total = visit(mine, yours, NULL);
    layers[mine][yours].values = malloc(total * sizeof(float));
    for (unsigned at = 0; at < total; at++)
        layers[mine][yours].values[at] = 0.5;
    return total;
}

int main(int argc, char **argv) {
    pieces = argc > 1 ? atoi(argv[1]) : 0;
    if (pieces < 1 || pieces > MOST)
        return fputs("usage: ur_solver_plain PIECES [TOLERANCE]\n", stderr), 2;
    double tolerance = argc > 2 ? atof(argv[2]) : 3e-7, positions = 0;
    for (int size = 0, rank = 0; size <= 6; own_up_to[size++] = rank)
        for (int bits = 0; bits < 64; bits++)
            if (count(bits) == size)
                own_order[own_rank[bits] = rank++] = bits;
    for (int low = pieces - 1; low >= 0; low--)
        for (int high = pieces - 1; high >= low; high--) {
            positions += lay_out(low, high) + (low < high ? lay_out(high, low) : 0);
            for (double change = 1; change > tolerance;) {
                change = 0;
                visit(low, high, &change);
                if (low < high)
                    visit(high, low, &change);
            }
        }
    printf("%d pieces, %.0f positions: A wins %.6f\n", pieces, positions, *value(0, 0, 0, 0));
}
