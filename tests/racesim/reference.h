/* The rules of racesim-board(5) once more, as plainly as they can be written, on arrays. It shares
 * no code with the program, which is held to it roll for roll. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include <stdbool.h>
#include <string.h>

enum { SEATS = 4, PIECES = 3, SQUARES = 24, CARDS = 4, TOTALS = 10, DOUBLES = TOTALS, NONE = -1 };
enum { FORWARD, BACK, GOTO, NEXT, SCORE, SKIP, REROLL, STOP, VOID, DRAW, NOTHING };
enum { GOING, WON, DRAWN };

typedef struct {
    int count, kind[2], value[2];
} Effects;

/* There is one deck and one mark. Sets of rolls have a bit for each total, and one for doubles;
 * where a roll is a card, any bit stands for the mark. */
typedef struct {
    int players, end, dice, sides, target, bump, lap, streak, pieces, enter;
    int first_shared, last_shared, offset, reroll, bust;
    bool loop, stay, bounce, reset, returns, swaps, finish_round, stack, draws;
    int points[SQUARES], jump[SQUARES], need[SQUARES], start[SEATS], start_points[SEATS];
    bool again[SQUARES], skip[SQUARES], hold[SQUARES], safe[SQUARES], mark[SQUARES];
    Effects on[SQUARES], cards[CARDS], streak_effects;
    int copies[CARDS];
} Game;

typedef struct {
    int at[SEATS][PIECES], points[SEATS], debts[SEATS];
} Places;

typedef struct {
    Places now, before;
    int mover, streak, ending, rounds;
} Plain;

typedef struct {
    int total; /* or the card */
    bool doubles;
} Roll;

/* One piece's move. The cards that it draws are the digits of `cards`, in base CARDS. */
typedef struct {
    int at, points, debt;
    unsigned cards;
    bool landed, anew, backwards, reroll, stop, voids;
} Trip;

static inline bool lists(int set, Roll roll) {
    return set >> roll.total & 1 || (roll.doubles && set >> DOUBLES & 1);
}

static inline bool go_forward(const Game *game, Trip *trip, int steps) {
    int to = trip->at + steps;
    if (game->loop)
        trip->points += to / game->end * game->lap;
    else if (to > game->end && game->stay)
        return false;
    trip->backwards = !game->loop && to > game->end && game->bounce;
    to = game->loop        ? to % game->end
         : trip->backwards ? 2 * game->end - to
         : to > game->end  ? game->end
                           : to;
    trip->at = to < 0 ? 0 : to;
    return true;
}

static inline int steps_to_mark(const Game *game, int from) {
    int steps = 1;
    while (game->loop ? !game->mark[(from + steps) % game->end]
                      : from + steps < game->end && !game->mark[from + steps])
        steps++;
    return from == game->end ? 0 : steps;
}

static inline void act(const Game *game, Trip *trip, const Effects *effects) {
    for (int at = 0; at < effects->count && !trip->voids; at++) {
        int kind = effects->kind[at], value = effects->value[at];
        if (kind == FORWARD || kind == NEXT)
            trip->anew |=
                go_forward(game, trip, kind == NEXT ? steps_to_mark(game, trip->at) : value);
        if (kind == BACK || kind == GOTO) {
            trip->at = kind == GOTO ? value : trip->at > value ? trip->at - value : 0;
            trip->anew = true;
        }
        if (kind == SCORE)
            trip->points = trip->points + value < 0 ? 0 : trip->points + value;
        trip->debt += kind == SKIP ? value : 0;
        trip->reroll |= kind == REROLL;
        trip->stop |= kind == STOP;
        trip->voids |= kind == VOID;
        if (kind == DRAW) {
            unsigned card = trip->cards % CARDS;
            trip->cards /= CARDS;
            act(game, trip, &game->cards[card]);
        }
    }
}

static inline bool throw_piece(const Game *game, Trip *trip, int total) {
    if (trip->at == 0 && game->enter) {
        trip->at = game->enter;
        return true;
    }
    for (int hops = 0; hops < 100; hops++) {
        if (trip->backwards)
            trip->at = trip->at > total ? trip->at - total : 0;
        else if (!go_forward(game, trip, total))
            return false;
        if (!game->again[trip->at])
            return true;
    }
    return false;
}

static inline Trip travel(const Game *game, Trip from, Roll roll, bool is_streak) {
    const Effects *card = &game->cards[game->draws ? roll.total : 0];
    int need = game->need[from.at];
    bool acted[SQUARES] = {false};
    Trip trip = from;
    trip.voids = !is_streak && lists(game->bust, roll);
    if (is_streak)
        act(game, &trip, &game->streak_effects);
    else if (trip.voids || (need && !(game->draws ? card->kind[0] == NEXT : lists(need, roll))))
        return trip;
    else if (game->draws)
        act(game, &trip, card);
    else if (!(trip.anew = throw_piece(game, &trip, roll.total)))
        return from;
    while (trip.anew && !trip.voids) {
        trip.anew = false;
        trip.landed = true;
        trip.at = game->jump[trip.at] == NONE ? trip.at : game->jump[trip.at];
        int square = trip.at;
        if (!acted[square])
            act(game, &trip, &game->on[square]);
        acted[square] = true;
    }
    return trip;
}

/* Equal for two seats' squares just where they are one square. */
static inline int place_of(const Game *game, int seat, int square) {
    int ring = game->last_shared - game->first_shared + 1;
    if (square < game->first_shared || square > game->last_shared)
        return 100 * (seat + 1) + square;
    return (square - game->first_shared + seat * game->offset) % ring;
}

static inline bool has_other(const Game *game, const Places *places, int seat, int square) {
    for (int other = 0; other < game->players; other++)
        for (int piece = 0; other != seat && piece < game->pieces; piece++)
            if (place_of(game, other, places->at[other][piece]) == place_of(game, seat, square))
                return true;
    return false;
}

static inline bool is_held(const Game *game, const Places *places, int seat) {
    return game->hold[places->at[seat][0]] && !has_other(game, places, seat, places->at[seat][0]);
}

static inline bool is_blocked(const Game *game, const Places *places, int seat, int from, int to) {
    for (int piece = 0; piece < game->pieces; piece++)
        if (!game->stack && places->at[seat][piece] == to && to != from && to != 0 &&
            to != game->end)
            return true;
    return ((game->returns && !game->hold[to]) || (game->safe[to] && !game->stack)) &&
           has_other(game, places, seat, to);
}

static inline void sort_pieces(const Game *game, int *at) {
    for (int pass = 0; pass < PIECES; pass++)
        for (int piece = 1; piece < game->pieces; piece++)
            if (at[piece - 1] > at[piece]) {
                int larger = at[piece - 1];
                at[piece - 1] = at[piece];
                at[piece] = larger;
            }
}

/* Steps 5 to 7. False if the move is taken back. */
static inline bool land(const Game *game, Places *places, int seat, int piece, Trip trip) {
    bool is_short = trip.at == game->end && trip.points < game->target;
    int from = places->at[seat][piece], to = is_short ? 0 : trip.at;
    if (trip.landed && is_blocked(game, places, seat, from, to))
        return false;
    for (int other = 0; trip.landed && to != 0 && !game->safe[to] && other < game->players;
         other++) {
        for (int *at = places->at[other]; other != seat && at < places->at[other] + game->pieces;
             at++)
            if (place_of(game, other, *at) == place_of(game, seat, to))
                *at = game->swaps ? from : *at > game->bump ? *at - game->bump : 0;
        sort_pieces(game, places->at[other]);
    }
    places->points[seat] =
        (is_short && game->reset ? 0 : trip.points) + (trip.landed ? game->points[to] : 0);
    places->debts[seat] += trip.debt + (trip.landed && game->skip[to]);
    places->at[seat][piece] = to;
    sort_pieces(game, places->at[seat]);
    return true;
}

static inline int roll_count(const Game *game) {
    return game->draws ? CARDS : game->dice == 2 ? game->sides * game->sides : game->sides;
}

static inline Roll roll_number(const Game *game, int number) {
    int first = number % game->sides + 1, second = number / game->sides + 1;
    if (game->draws)
        return (Roll){number, false};
    return game->dice == 2 ? (Roll){first + second, first == second} : (Roll){first, false};
}

static inline bool can_move(const Game *game, const Places *places, int seat, int piece, Roll roll,
                            bool is_streak) {
    int from = places->at[seat][piece];
    for (unsigned cards = 0; cards < CARDS * CARDS * CARDS; cards++) {
        Trip trip = travel(game, (Trip){.at = from, .points = places->points[seat], .cards = cards},
                           roll, is_streak);
        Places after = *places;
        if (!trip.voids && land(game, &after, seat, piece, trip) &&
            (memcmp(after.at, places->at, sizeof after.at) != 0 ||
             trip.points != places->points[seat] ||
             (game->loop && after.points[seat] != places->points[seat])))
            return true;
    }
    return false;
}

static inline bool anybody_can_move(const Game *game, const Places *places) {
    for (int seat = 0; seat < game->players; seat++)
        for (int piece = 0; piece < game->pieces && !is_held(game, places, seat); piece++)
            for (int number = 0; places->at[seat][piece] < game->end && number < roll_count(game);
                 number++) {
                Roll roll = roll_number(game, number);
                bool listed = game->streak && lists(game->reroll, roll);
                if ((listed && can_move(game, places, seat, piece, roll, true)) ||
                    (!(listed && game->streak == 1) &&
                     can_move(game, places, seat, piece, roll, false)))
                    return true;
            }
    return false;
}

static inline void end_roll(const Game *game, Plain *state, bool again) {
    Places *now = &state->now;
    int finishers = 0, finisher = 0;
    for (int seat = 0; seat < game->players; seat++)
        if (now->at[seat][0] == game->end) {
            finishers++;
            finisher = seat;
        }
    state->ending = finishers                     ? (game->finish_round ? GOING : WON)
                    : anybody_can_move(game, now) ? GOING
                                                  : DRAWN;
    if (state->ending || (again && now->at[state->mover][0] < game->end &&
                          !now->debts[state->mover] && !is_held(game, now, state->mover)))
        return;
    for (bool misses = true; misses;) {
        if (finishers && state->mover == game->players - 1) {
            state->ending = finishers == 1 ? WON : DRAWN;
            state->mover = finisher;
            return;
        }
        state->mover = (state->mover + 1) % game->players;
        state->rounds += state->mover == 0;
        misses = now->debts[state->mover] || is_held(game, now, state->mover);
        now->debts[state->mover] -= now->debts[state->mover] > 0;
    }
    state->streak = 0;
    state->before = *now;
}

static inline Plain after_trip(const Game *game, Plain state, int piece, Trip trip, Roll roll,
                               bool rolls_on) {
    bool listed = lists(game->reroll, roll);
    bool made = !trip.voids && land(game, &state.now, state.mover, piece, trip);
    state.streak += game->streak && listed;
    if (trip.voids)
        state.now = state.before;
    else if (game->loop && game->target && state.now.points[state.mover] >= game->target)
        state.now.at[state.mover][0] = game->end;
    bool ends = trip.voids || (made && trip.stop) || (game->streak && state.streak == game->streak);
    end_roll(game, &state, !ends && (listed || rolls_on || (made && trip.reroll)));
    return state;
}

/* Lists the states that the player can choose from after a roll, and returns how many they are. */
static inline int plain_choices(const Game *game, const Plain *state, Roll roll, unsigned cards,
                                Plain *choices) {
    const int *at = state->now.at[state->mover];
    bool is_streak = lists(game->reroll, roll) && state->streak + 1 == game->streak;
    Trip idle = {.at = at[0], .points = state->now.points[state->mover], .cards = cards},
         rest = idle;
    int count = 0, idle_piece = 0;
    for (int piece = 0; piece < game->pieces && at[piece] < game->end; piece++) {
        rest.at = at[piece];
        Trip trip = travel(game, rest, roll, is_streak);
        if (piece > 0 && at[piece] == at[piece - 1])
            continue;
        if (game->pieces == 1 ||
            (trip.landed &&
             (trip.voids || !is_blocked(game, &state->now, state->mover, at[piece], trip.at))))
            choices[count++] = after_trip(game, *state, piece, trip, roll, false);
        else if (!trip.landed && (trip.debt || trip.reroll || trip.stop || trip.voids)) {
            idle = trip;
            idle_piece = piece;
        }
        if (game->bust && !trip.voids)
            choices[count++] = after_trip(game, *state, piece, trip, roll, true);
    }
    if (count == 0)
        choices[count++] = after_trip(game, *state, idle_piece, idle, roll, false);
    return count;
}

static inline Plain plain_start(const Game *game) {
    Plain state = {0};
    for (int seat = 0; seat < game->players; seat++) {
        state.now.at[seat][game->pieces - 1] = game->start[seat];
        state.now.points[seat] = game->start_points[seat];
    }
    state.before = state.now;
    return state;
}

#endif
