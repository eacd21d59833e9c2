/* check-dice even | check-dice apart GAMES: the dice are unbiased, and tell nothing of each other.
 */
#include "../check.h"
#include "base/compiler.h"
#include "race/rules/dice.h"

#include <math.h>

enum { SIDES = 6, RUN = 3, CELLS = 216 * 216, FRACTIONS = 1 << DICE_FRACTION_BITS };

/* The word that random_mix turns into `word`. */
static uint64_t unmix(uint64_t word) {
    word = (word ^ word >> 31 ^ word >> 62) * UINT64_C(0x319642B2D24D8EC3);
    word = (word ^ word >> 27 ^ word >> 54) * UINT64_C(0x96DE1B173F119089);
    return word ^ word >> 30 ^ word >> 60;
}

/* Offers the dice every fraction there is: each run of digits must come equally often. */
static void check_even(uint32_t sides) {
    uint32_t times[DICE_MOST_FACES] = {0};
    Dice dice;
    dice_init(&dice, 1, sides, NULL);
    for (uint64_t fraction = 0; fraction < FRACTIONS; fraction++) {
        uint64_t state = unmix(fraction * UINT64_C(0x0001000100010001));
        DiceStream stream = {.state = state - RANDOM_GOLDEN_STEP};
        uint32_t run = 0;
        for (uint32_t place = 0; place < dice.depth; place++)
            run = run * sides + dice_roll_one(&dice, &stream) - 1;
        times[run] += stream.state == state;
    }
    for (uint32_t run = 0; run < dice.span; run++)
        CHECK(times[run] == FRACTIONS / dice.span);
}

/* Which roll of which game, as steps from a given seed, number of players and game. */
typedef struct {
    uint64_t seed, players, game, roll;
} Offset;

static uint32_t run_at(const Dice *dice, uint64_t seed, uint64_t game, Offset offset) {
    DiceStream stream =
        dice_stream(dice_key(seed + offset.seed, 2 + (unsigned)offset.players), game + offset.game);
    uint32_t run = 0;
    for (uint64_t roll = 0; roll < offset.roll + RUN; roll++)
        run = (run * SIDES + dice_roll_one(dice, &stream) - 1) % (SIDES * SIDES * SIDES);
    return run;
}

/* Pearson's test on the pairs of a game's first three rolls and three others, from both sides:
 * dice that are too even are wrong too. */
static void check_apart(Offset offset, uint64_t games) {
    static uint32_t times[CELLS];
    double expected = (double)games / CELLS, chi_squared = 0;
    Dice dice;
    dice_init(&dice, 1, SIDES, NULL);
    memset(times, 0, sizeof times);
    for (uint64_t at = 0; at < games; at++) {
        uint64_t seed = offset.seed ? at : 1, game = offset.seed ? 0 : at;
        times[run_at(&dice, seed, game, (Offset){0}) * 216 + run_at(&dice, seed, game, offset)]++;
    }
    for (size_t cell = 0; cell < CELLS; cell++)
        chi_squared += (times[cell] - expected) * (times[cell] - expected) / expected;
    double deviations = (chi_squared - (CELLS - 1)) / sqrt(2.0 * (CELLS - 1));
    printf("%+.1f ", deviations);
    CHECK(fabs(deviations) < 4.5);
}

int main(int argc, char **argv) {
    static const uint32_t sides[] = {1, 2, 3, 5, 6, 7, 10, 12, 16, 17, 20, 100, 255, 256};
    static const Offset offsets[] = {{.roll = 3},
                                     {.roll = 6},
                                     {.roll = 9},
                                     {.roll = 12},
                                     {.roll = 23},
                                     {.game = 1},
                                     {.game = 2},
                                     {.game = 64},
                                     {.game = 987},
                                     {.game = 1 << 30},
                                     {.seed = 1},
                                     {.players = 1},
                                     {.game = 1, .roll = 12},
                                     {.seed = 1, .game = 1}};
    for (size_t at = 0; argc == 2 && at < COUNT_OF(sides); at++)
        check_even(sides[at]);
    for (size_t at = 0; argc == 3 && at < COUNT_OF(offsets); at++)
        check_apart(offsets[at], strtoull(argv[2], NULL, 10));
    return argc < 2;
}
