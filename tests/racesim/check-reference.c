/* check-reference rolls|best GAMES: holds the engines, and best play, to the plain rules of
 * reference.h on random games. */
#include "../check.h"

#include "base/memory.h"
#include "race/best/best.h"
#include "random_game.h"

#include <math.h>

enum { ROLLS = 120, MOST_STATES = 4000, MOST_SWEEPS = 3000 };

/* Gives the program the same cards and choices as the reference has. */
typedef struct {
    ChanceSource source;
    unsigned cards, chosen, offered;
} Script;

static uint32_t next_card(ChanceSource *source, const Deck *deck) {
    Script *script = (Script *)source;
    unsigned card = script->cards % CARDS;
    CHECK(deck->count == CARDS);
    script->cards /= CARDS;
    return card;
}

static unsigned next_choice(const Stepper *stepper, const RaceState *state,
                            const RaceChoices *choices) {
    Script *script = (Script *)stepper->chance;
    (void)state;
    script->offered = choices->count;
    return script->chosen % choices->count;
}

static void check_same(const Game *game, const Plain *plain, const RaceState *state,
                       Ending ending) {
    CHECK((int)ending == plain->ending && (int)state->rounds == plain->rounds);
    CHECK((int)state->mover == plain->mover || ending == ENDING_DRAW);
    for (int seat = 0; seat < game->players; seat++) {
        CHECK((int)state->now.points[seat] == plain->now.points[seat]);
        CHECK((int)state->now.debts[seat] == plain->now.debts[seat]);
        for (int piece = 0; piece < game->pieces; piece++)
            CHECK((int)state->now.squares[seat * game->pieces + piece] ==
                  plain->now.at[seat][piece]);
    }
}

static int check_game(const Game *game, const CompiledBoard *compiled, uint64_t seed) {
    Random random = random_from_seed(seed);
    RaceState state = step_first_state(compiled);
    Plain plain = plain_start(game), choices[PIECES];
    Buffer events = {0};
    for (int rolls = 0; rolls < ROLLS && plain.ending == GOING; rolls++) {
        Roll roll = roll_number(game, below(&random, roll_count(game)));
        Script script = {
            {next_card, NULL}, (unsigned)below(&random, 64), (unsigned)below(&random, 6), 1};
        unsigned count = (unsigned)plain_choices(game, &plain, roll, script.cards, choices);
        Stepper stepper = {.compiled = compiled,
                           .chance = &script.source,
                           .choose = next_choice,
                           .log = compiled->follows_links ? &(MoveLog){.events = &events} : NULL};
        Ending ending =
            step_take(&stepper, &state, (Throw){(uint32_t)roll.total, 0, roll.doubles}).ending;
        CHECK(script.offered == count);
        plain = choices[script.chosen % count];
        check_same(game, &plain, &state, ending);
    }
    buffer_destroy(&events);
    return plain.ending;
}

static void check_rolls(uint64_t games) {
    uint64_t endings[DRAWN + 1] = {0};
    RuleSet used = 0;
    for (uint64_t seed = 0; seed < games; seed++) {
        Game game =
            random_game(seed, (GameKind){seed % 5 % 3, 1 + seed % SEATS, SQUARES - 1, PIECES, 3});
        Board board;
        bool may_win = read_game(&board, &game);
        used |= board.rules.used;
        for (CompileMode mode = COMPILE_TABLE; mode <= COMPILE_LIST; mode++) {
            CompiledBoard compiled;
            compiled_board_init(&compiled, &board, (unsigned)game.players, mode);
            int ending = check_game(&game, &compiled, 2 * seed + mode);
            CHECK(may_win || ending != WON);
            endings[ending]++;
            compiled_board_destroy(&compiled);
        }
        board_destroy(&board);
    }
    CHECK(endings[WON] > games && endings[DRAWN] > 10 && endings[GOING] > 10);
    CHECK(used & RULE_BIT(RULE_STREAK) && used & RULE_BIT(RULE_BUST) &&
          used & RULE_BIT(RULE_SHARED));
}

typedef struct {
    double chance;
    int count, next[PIECES], rounds[PIECES];
} Outcome;

/* A's chance to win or, for a lone player, the turns to come. */
typedef struct {
    const Game *game;
    Names numbers;
    Plain states[MOST_STATES];
    Outcome outcomes[MOST_STATES][TOTALS * CARDS];
    double values[MOST_STATES];
} Iteration;

static int number_of(Iteration *iteration, Plain state) {
    state.rounds = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        state.now.points[seat] = (int)fmin(state.now.points[seat], iteration->game->target);
        state.before.points[seat] = (int)fmin(state.before.points[seat], iteration->game->target);
    }
    uint32_t number = names_add(&iteration->numbers, (Span){(const char *)&state, sizeof state});
    if (number < MOST_STATES)
        iteration->states[number] = state;
    return (int)number;
}

/* Each roll is paired with each card that the one drawing square could give. */
static void list_outcomes(Iteration *iteration, uint32_t number) {
    const Game *game = iteration->game;
    double deck = game->copies[0] + game->copies[1] + game->copies[2] + game->copies[3];
    for (int at = 0; at < roll_count(game) * CARDS; at++) {
        int roll = at / CARDS;
        Plain choices[PIECES];
        Outcome *outcome = &iteration->outcomes[number][at];
        outcome->chance = game->copies[at % CARDS] / deck *
                          (game->draws ? game->copies[roll] / deck : 1.0 / roll_count(game));
        outcome->count = plain_choices(game, &iteration->states[number], roll_number(game, roll),
                                       at % CARDS, choices);
        for (int choice = 0; choice < outcome->count; choice++) {
            outcome->next[choice] = number_of(iteration, choices[choice]);
            outcome->rounds[choice] = game->players == 1 ? choices[choice].rounds : 0;
        }
    }
}

static double improved_value(const Iteration *iteration, uint32_t number) {
    const Plain *state = &iteration->states[number];
    bool is_alone = iteration->game->players == 1, wants_more = !is_alone && state->mover == 0;
    double sum = 0;
    if (state->ending != GOING)
        return is_alone ? (state->ending == WON ? 0 : 1e12)
                        : state->ending == WON && state->mover == 0;
    for (int at = 0; at < roll_count(iteration->game) * CARDS; at++) {
        const Outcome *outcome = &iteration->outcomes[number][at];
        double best = wants_more ? 0 : INFINITY;
        for (int choice = 0; choice < outcome->count; choice++) {
            double value = iteration->values[outcome->next[choice]] + outcome->rounds[choice];
            best = (value > best) == wants_more ? value : best;
        }
        sum += outcome->chance * best;
    }
    return sum;
}

/* NAN if the game is too large or too slow. */
static double iterate(Iteration *iteration) {
    number_of(iteration, plain_start(iteration->game));
    for (uint32_t number = 0; number < iteration->numbers.count; number++) {
        iteration->values[number] = 0;
        if (iteration->states[number].ending == GOING)
            list_outcomes(iteration, number);
        if (iteration->numbers.count > MOST_STATES)
            return NAN;
    }
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        double change = 0;
        for (uint32_t number = iteration->numbers.count; number-- > 0;) {
            double value = improved_value(iteration, number);
            change += fabs(value - iteration->values[number]);
            iteration->values[number] = value;
        }
        if (change < 1e-11)
            return iteration->values[0];
    }
    return NAN;
}

/* Every other game is solved roughly, since the bounds must hold however wide they are. */
static void check_best(uint64_t games) {
    Iteration *iteration = memory_allocate(1, sizeof *iteration);
    uint64_t compared[2] = {0};
    for (uint64_t seed = 0; seed < games; seed++) {
        Game game = random_game(
            seed, (GameKind){seed % 3 ? OF_PIECES : OF_BUST, seed % 5 ? 2 : 1, 6, 2, 1});
        Board board;
        BestPlay best;
        Bounds value;
        bool may_win = read_game(&board, &game);
        best_init(&best, &board, (unsigned)game.players);
        if (may_win && !best.obstacle && best.effort.states < 10 * MOST_STATES &&
            !best_solve(&best, &(BestRequest){.precision = seed % 2 ? 1e-10 : 1e-3, .jobs = 1})) {
            iteration->game = &game;
            names_clear(&iteration->numbers);
            double plain = iterate(iteration);
            CHECK(best_value(&best, &best.start, &value));
            CHECK(isnan(plain) || (plain >= value.low - 1e-9 && plain <= value.high + 1e-9));
            CHECK(best.keys.count <= best.effort.states);
            compared[best.is_dense] += !isnan(plain);
        }
        best_destroy(&best);
        board_destroy(&board);
    }
    CHECK(compared[0] > games / 5 && compared[1] > games / 30);
    names_destroy(&iteration->numbers);
    free(iteration);
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    (strcmp(argv[1], "rolls") == 0 ? check_rolls : check_best)(strtoull(argv[2], NULL, 10));
    return 0;
}
