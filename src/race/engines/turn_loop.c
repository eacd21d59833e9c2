#include "race/engines/turn_loop.h"

#include "race/rules/landing.h"

typedef struct {
    const PlainMoves *table;
    const CompiledBoard *compiled;
    RaceState *state;
    Dealer *dealer;
    uint64_t *visits;
    uint32_t moves_left[BOARD_MOST_PLAYERS];
} TurnGame;

/* Constants, by which the compiler makes a loop for each kind of board. */
typedef struct {
    enum { ROLL_DIE, ROLL_DICE, ROLL_CARD } roll;
    bool has_extras;
} LoopKind;

static ALWAYS_INLINE Throw roll(const RaceRules *rules, Dealer *dealer, LoopKind kind) {
    if (kind.roll == ROLL_DICE)
        return dice_throw(&rules->dice, &dealer->dice);
    return (Throw){.value = kind.roll == ROLL_DIE ? dice_roll_one(&rules->dice, &dealer->dice)
                                                  : dealer_deal(dealer, rules->roll_deck)};
}

/* Whether a move that is plain by the table is not so in this state. */
static ALWAYS_INLINE bool needs_step(const PlainMoves *table, const CompiledBoard *compiled,
                                     const RaceState *state, unsigned seat, PlainMove move) {
    if (table->players_meet && landing_has_other(compiled, &state->now, seat, move.square, true))
        return true;
    if (move.flags & PLAIN_MAY_WIN &&
        state->now.points[seat] + move.points >= compiled->rules.target)
        return true;
    return state->streak + 1 == compiled->rules.streak && move.flags & PLAIN_ADDS_TO_STREAK;
}

/* The rest of a plain move on a board with extras. Returns whether the seat rolls again. */
static ALWAYS_INLINE bool play_extras(const PlainMoves *table, const CompiledBoard *compiled,
                                      RaceState *state, unsigned seat, PlainMove move) {
    Position *now = &state->now, *before = &state->before;
    now->points[seat] += move.points;
    if (move.flags & PLAIN_ROLLS_AGAIN) {
        state->streak += !!(move.flags & PLAIN_ADDS_TO_STREAK);
        return true;
    }
    if (move.flags & PLAIN_MAY_ROLL_ON &&
        step_turn_gain(compiled, state, seat, move.square) < table->stop_at[seat])
        return true;
    state->streak = 0;
    if (compiled->has_voids) {
        const Position *kept = move.flags & PLAIN_VOIDS ? before : now;
        now->squares[seat] = before->squares[seat] = kept->squares[seat];
        now->points[seat] = before->points[seat] = kept->points[seat];
    }
    return false;
}

/* Returns the next seat that may roll. */
static ALWAYS_INLINE unsigned pass_turn(const CompiledBoard *compiled, RaceState *state,
                                        unsigned seat, LoopKind kind) {
    for (;;) {
        if (++seat == compiled->players) {
            seat = 0;
            state->rounds++;
        }
        if (state->now.debts[seat])
            state->before.debts[seat] = --state->now.debts[seat];
        else if (!kind.has_extras || !landing_is_held(compiled, &state->now, seat))
            return seat;
    }
}

static ALWAYS_INLINE bool play_moves(TurnGame *restrict game, Throw *pending, LoopKind kind) {
    const PlainMoves *restrict table = game->table;
    const CompiledBoard *restrict compiled = game->compiled;
    RaceState *restrict state = game->state;
    Dealer *restrict dealer = game->dealer;
    for (unsigned seat = state->mover; game->moves_left[seat]-- > 0;) {
        Throw throw = roll(&compiled->rules, dealer, kind);
        PlainMove move = table->moves[plain_moves_index(table, state->now.squares[seat], throw)];
        if (!move.flags || (kind.has_extras && needs_step(table, compiled, state, seat, move))) {
            state->mover = seat;
            *pending = throw;
            return true;
        }
        state->now.squares[seat] = move.square;
        if (kind.has_extras && game->visits)
            game->visits[move.square] += !!(move.flags & PLAIN_VISITS);
        bool rolls_again = kind.has_extras ? play_extras(table, compiled, state, seat, move)
                                           : move.flags & PLAIN_ROLLS_AGAIN;
        if (!rolls_again)
            seat = pass_turn(compiled, state, seat, kind);
    }
    return false;
}

static ALWAYS_INLINE bool play_by_roll(TurnGame *game, Throw *pending, bool has_extras) {
    const RaceRules *rules = &game->compiled->rules;
    return rules->roll_deck        ? play_moves(game, pending, (LoopKind){ROLL_CARD, has_extras})
           : rules->dice.count > 1 ? play_moves(game, pending, (LoopKind){ROLL_DICE, has_extras})
                                   : play_moves(game, pending, (LoopKind){ROLL_DIE, has_extras});
}

/* Plays on until a move is not plain, and stores the roll for that move. False if the mover has no
 * moves left. It is out of line, so that the loops have the registers to themselves. */
__attribute__((noinline)) static bool play_plain_moves(TurnGame *game, Throw *pending) {
    return game->table->has_extras || game->visits ? play_by_roll(game, pending, true)
                                                   : play_by_roll(game, pending, false);
}

static bool roll_once(TurnGame *game, Throw *throw) {
    *throw = dealer_roll(game->dealer);
    return game->moves_left[game->state->mover]-- > 0;
}

/* A plain move knows nothing of the last round, and its void undoes only the mover's square and
 * points. So steps play the last round, and the rest of a turn that can be void once it has had a
 * step. */
RaceResult turn_loop_play(const PlainMoves *table, const Stepper *stepper, RaceState *state,
                          Dealer *dealer, uint32_t max_moves, uint64_t *visits) {
    const CompiledBoard *compiled = stepper->compiled;
    TurnGame game = {table, compiled, state, dealer, visits, {0}};
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        game.moves_left[seat] = max_moves;
    Throw throw;
    for (bool plain = table; plain ? play_plain_moves(&game, &throw) : roll_once(&game, &throw);) {
        unsigned seat = state->mover;
        uint64_t rounds = state->rounds;
        StepResult step = step_take(stepper, state, throw);
        if (visits && step.visited != MOVE_NO_SQUARE)
            visits[step.visited]++;
        if (step.ending != ENDING_NONE)
            return (RaceResult){step.ending,
                                state->mover,
                                {max_moves - game.moves_left[state->mover], state->rounds + 1}};
        if (state->now.squares[seat] == compiled->end)
            table = NULL;
        bool turn_goes_on = state->mover == seat && state->rounds == rounds;
        plain = table && !(compiled->has_voids && turn_goes_on);
    }
    return (RaceResult){.ending = ENDING_UNFINISHED};
}
