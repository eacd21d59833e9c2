/* A copy of the turn engine's roll that keeps its games in registers, and is nearly twice as fast.
 * It is for the commonest games with rerolls and skips: those of two players on a bare track, which
 * has a small table, one die, and no rare rule, target, bump or swap. */
#ifndef RACE_ENGINES_LANES_TURN_BARE_H
#define RACE_ENGINES_LANES_TURN_BARE_H

#include "race/engines/lanes/turn_roll.h"

enum { BARE_PLAYERS = 2 };

VECTOR_INLINE void copy_bare_games(TurnGames *copy, const TurnGames *games) {
    copy->playing = games->playing;
    UNROLLED_BY_2
    for (unsigned at = 0; at < BARE_PLAYERS; at++) {
        copy->seats[at].square = games->seats[at].square;
        copy->seats[at].debt = games->seats[at].debt;
        copy->seats[at].is_mover = games->seats[at].is_mover;
        copy->seats[at].moves_left = games->seats[at].moves_left;
    }
}

VECTOR_INLINE void play_bare_roll(const TurnEngine *engine, TurnGames *games, Vector column,
                                  TurnFlags flags) {
    const TurnRules *rules = &engine->rules;
    find_movers(games, flags);
    games->column = (VectorBytes)column;
    turn_table_read_small(&engine->table, false, games, flags);
    LaneLanding landing = play_move(rules, games, flags);
    games->playing &= ~landing.won;
    VectorBytes passes = games->playing & ~rolls_again(rules, games, &landing, flags);
    VectorBytes wraps = pass_round(rules, games, (VectorBytes){0}, passes, flags);
    do
        wraps = pass_round(rules, games, wraps, (VectorBytes){0}, flags);
    while (lanes_of(wraps));
}

/* The groups take turns, so that one works while the other waits on its chain of look-ups. */
VECTOR_CODE __attribute__((noinline)) static void play_bare_rolls(TurnEngine *engine,
                                                                  unsigned count) {
    TurnFlags flags = {.bare = true, .movers = BARE_PLAYERS};
    TurnGames games[GROUPS];
    UNROLLED_BY_4
    for (unsigned group = 0; group < GROUPS; group++)
        copy_bare_games(&games[group], &engine->groups[group].games);
    for (unsigned at = 0; at < count; at++) {
        UNROLLED_BY_4
        for (unsigned group = 0; group < GROUPS; group++)
            play_bare_roll(engine, &games[group], engine->groups[group].digits[at], flags);
    }
    UNROLLED_BY_4
    for (unsigned group = 0; group < GROUPS; group++)
        copy_bare_games(&engine->groups[group].games, &games[group]);
}

/* The copy does not watch the limit on moves, so every lane must have enough for the batch. */
VECTOR_INLINE bool may_play_bare(const TurnEngine *engine, unsigned count) {
    const RaceRules *race = &engine->rules.compiled->rules;
    VectorBytes lack = {0};
    if (engine->rules.players != BARE_PLAYERS || !engine->table.small_rows || race->target ||
        race->bump || race->occupied_swaps || race->dice.count > 1)
        return false;
    for (const TurnGroup *group = engine->groups; group < engine->groups + GROUPS; group++)
        for (unsigned seat = 0; seat < BARE_PLAYERS; seat++)
            lack |= subtract_to_zero(bytes_of(count), group->games.seats[seat].moves_left);
    return is_all_zero((Vector)lack);
}

#endif
