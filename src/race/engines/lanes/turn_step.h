/* Steps 5 to 9 and 1 of a move in racesim-board(5), as in race/rules/step.c, for a game in each
 * byte lane.
 *
 * A mask is -1 in the lanes where it holds, and 0 elsewhere. Each seat has a mask of the lanes in
 * which it is to roll. A game that has ended leaves `playing`, and its winner stands on End. */
#ifndef RACE_ENGINES_LANES_TURN_STEP_H
#define RACE_ENGINES_LANES_TURN_STEP_H

#include "race/engines/lane_moves.h"
#include "sim/simd/byte_table.h"

/* Where these are constants, the compiler makes a faster copy of the step. */
typedef struct {
    bool rare;    /* the less usual rules are played, which compile_turn_rules lists */
    bool bare;    /* there is no target, bump or swap */
    bool in_turn; /* all games have one mover, who rolls once; every `is_mover` is set */
    unsigned first_mover, movers; /* the seats that may be to roll */
} TurnFlags;

typedef struct {
    const CompiledBoard *compiled;
    const LaneMoves *table;
    unsigned players;
    bool has_busts, is_endless;
    bool has_rare_rules; /* any that is left out where TurnFlags.rare is false */
    bool in_turn;        /* as in TurnFlags */
    VectorBytes end, target, bump, streak;
    VectorBytes stop_at[BOARD_MOST_PLAYERS];
    ByteSet holds;
    ByteSet closed; /* the squares that a piece may be unable to leave */
} TurnRules;

typedef struct {
    VectorBytes square, lacking; /* the points that it lacks to the target */
    VectorBytes debt, is_mover;
    VectorBytes moves_left;                    /* before the engine must be asked for more */
    VectorBytes square_before, lacking_before; /* as the turn began */
} LaneSeat;

typedef struct {
    LaneSeat seats[BOARD_MOST_PLAYERS];
    VectorBytes playing, last_round; /* masks; the second is for `finish round` */
    VectorBytes streak, rounds;
    VectorBytes from, column, first_die; /* of the roll in hand */
    VectorBytes to, flags, points;       /* its LaneMove */
} TurnGames;

/* What a move came to. */
typedef struct {
    VectorBytes made;    /* the mask of the lanes in which it was not taken back */
    VectorBytes landed;  /* likewise, and it has a square */
    VectorBytes rest;    /* where the mover now stands */
    VectorBytes lacking; /* the mover's */
    VectorBytes won;
} LaneLanding;

VECTOR_INLINE VectorBytes has_flag(VectorBytes flags, int8_t flag) {
    return (flags & flag) == flag;
}

/* The mask of the lanes in which someone other than the mover stands on the square. */
VECTOR_INLINE VectorBytes has_other(const TurnGames *games, unsigned players, VectorBytes square) {
    VectorBytes found = {0};
    for (const LaneSeat *seat = games->seats; seat < games->seats + players; seat++)
        found |= (seat->square == square) & ~seat->is_mover;
    return found;
}

VECTOR_INLINE VectorBytes is_held(const TurnRules *rules, const TurnGames *games,
                                  VectorBytes square) {
    VectorBytes occupants = {0};
    for (const LaneSeat *seat = games->seats; seat < games->seats + rules->players; seat++)
        occupants -= seat->square == square;
    return (occupants == 1) & byte_set_has(&rules->holds, square);
}

/* Lets the points decide what End means. */
VECTOR_INLINE void score_landing(const TurnRules *rules, const TurnGames *games,
                                 LaneLanding *landing, TurnFlags flags) {
    VectorBytes before = {0};
    const LaneSeat *first = games->seats + flags.first_mover;
    for (const LaneSeat *seat = first; seat < first + flags.movers; seat++)
        before |= seat->is_mover & seat->lacking;
    landing->lacking = subtract_to_zero(before, games->points);
    VectorBytes is_short = (games->to == rules->end) & ~(landing->lacking == 0);
    landing->rest &= ~is_short;
    if (rules->compiled->rules.short_resets)
        landing->lacking = select_bytes(is_short, rules->target, landing->lacking);
    landing->won = before == 0;
}

VECTOR_INLINE LaneLanding find_landing(const TurnRules *rules, const TurnGames *games,
                                       TurnFlags flags) {
    const RaceRules *race = &rules->compiled->rules;
    VectorBytes stays = games->to == (int8_t)LANE_NO_SQUARE;
    LaneLanding landing = {.made = games->playing, .rest = games->to};
    if (!flags.bare && race->target)
        score_landing(rules, games, &landing, flags);
    if (flags.rare && race->occupied_returns)
        landing.made &= ~has_other(games, rules->players, landing.rest) |
                        (landing.rest == rules->end) | byte_set_has(&rules->holds, landing.rest);
    landing.landed = landing.made & ~stays;
    landing.rest = select_bytes(landing.landed, landing.rest, games->from);
    if (flags.rare && race->loops && race->target)
        landing.won = select_bytes(landing.made, landing.lacking == 0, landing.won) &
                      games->playing & ~has_flag(games->flags, LANE_VOIDS);
    else
        landing.won = landing.rest == rules->end;
    return landing;
}

VECTOR_INLINE void displace_others(const TurnRules *rules, TurnGames *games,
                                   const LaneLanding *landing) {
    VectorBytes acts = landing->landed & ~((landing->rest == 0) | (landing->rest == rules->end));
    VectorBytes behind = rules->compiled->rules.occupied_swaps
                             ? games->from
                             : subtract_to_zero(landing->rest, rules->bump);
    for (LaneSeat *seat = games->seats; seat < games->seats + rules->players; seat++)
        seat->square = select_bytes(acts & (seat->square == landing->rest), behind, seat->square);
}

VECTOR_INLINE void undo_turns(const TurnRules *rules, TurnGames *games, LaneLanding *landing) {
    VectorBytes voids = has_flag(games->flags, LANE_VOIDS) & games->playing;
    for (LaneSeat *seat = games->seats; seat < games->seats + rules->players; seat++) {
        seat->square = select_bytes(voids, seat->square_before, seat->square);
        seat->lacking = select_bytes(voids, seat->lacking_before, seat->lacking);
        landing->rest = select_bytes(seat->is_mover, seat->square, landing->rest);
    }
}

/* The mask of the lanes in which the mover, under `bust`, chooses to roll on. */
VECTOR_INLINE VectorBytes rolls_on(const TurnRules *rules, const TurnGames *games,
                                   VectorBytes rest) {
    VectorBytes began = {0}, stop_at = {0};
    for (unsigned seat = 0; seat < rules->players; seat++) {
        began |= games->seats[seat].is_mover & games->seats[seat].square_before;
        stop_at |= games->seats[seat].is_mover & rules->stop_at[seat];
    }
    VectorBytes gain = subtract_to_zero(rest, began);
    if (rules->compiled->rules.loops)
        gain |= add_bytes(subtract_bytes(rest, began), rules->end) &
                ~(subtract_to_zero(began, rest) == 0);
    return ~(subtract_to_zero(stop_at, gain) == 0);
}

VECTOR_INLINE VectorBytes rolls_again(const TurnRules *rules, TurnGames *games,
                                      const LaneLanding *landing, TurnFlags flags) {
    VectorBytes acting = games->flags & landing->made, earned = has_flag(games->flags, LANE_EARNS);
    VectorBytes again = earned | has_flag(acting, LANE_REROLLS);
    if (flags.rare && rules->has_busts)
        again |= rolls_on(rules, games, landing->rest);
    again &= (acting & (LANE_STOPS | LANE_DEBT)) == 0;
    if (flags.rare && rules->compiled->rules.streak) {
        games->streak = subtract_bytes(games->streak, earned);
        again &= ~(games->streak == rules->streak);
    }
    if (flags.rare && rules->table->has_holds)
        again &= ~is_held(rules, games, landing->rest);
    return again;
}

VECTOR_INLINE LaneLanding play_move(const TurnRules *rules, TurnGames *games, TurnFlags flags) {
    const RaceRules *race = &rules->compiled->rules;
    LaneLanding landing = find_landing(rules, games, flags);
    VectorBytes debt = games->flags & landing.made & LANE_DEBT;
    VectorBytes square =
        flags.rare ? select_bytes(landing.won, rules->end, landing.rest) : landing.rest;
    if (!flags.bare && (race->bump || race->occupied_swaps))
        displace_others(rules, games, &landing);
    UNROLLED_BY_2
    for (unsigned at = 0; at < flags.movers; at++) {
        LaneSeat *seat = &games->seats[flags.first_mover + at];
        seat->square = select_bytes(seat->is_mover & games->playing, square, seat->square);
        if (!flags.in_turn)
            seat->debt |= seat->is_mover & debt;
        if (!flags.bare && race->target)
            seat->lacking =
                select_bytes(seat->is_mover & landing.made, landing.lacking, seat->lacking);
    }
    if (flags.rare && rules->compiled->has_voids)
        undo_turns(rules, games, &landing);
    return landing;
}

/* Takes the turn once round the seats, from the first. It comes in for the lanes of `arriving`, and
 * leaves each mover in those of `passes`. Returns the lanes in which it goes past the last seat. */
VECTOR_INLINE VectorBytes pass_round(const TurnRules *rules, TurnGames *games, VectorBytes arriving,
                                     VectorBytes passes, TurnFlags flags) {
    UNROLLED_BY_2
    for (LaneSeat *seat = games->seats; seat < games->seats + flags.movers; seat++) {
        VectorBytes waits = arriving & ~(seat->debt == 0), leaves = seat->is_mover & passes;
        seat->debt += waits;
        if (flags.rare && rules->table->has_holds)
            waits |= arriving & is_held(rules, games, seat->square);
        seat->is_mover ^= leaves | (arriving ^ waits);
        arriving = leaves | waits;
    }
    return arriving;
}

VECTOR_INLINE void begin_turns(const TurnRules *rules, TurnGames *games, VectorBytes lanes) {
    games->streak &= ~lanes;
    for (LaneSeat *seat = games->seats;
         rules->compiled->has_voids && seat < games->seats + rules->players; seat++) {
        seat->square_before = select_bytes(lanes, seat->square, seat->square_before);
        seat->lacking_before = select_bytes(lanes, seat->lacking, seat->lacking_before);
    }
}

#endif
