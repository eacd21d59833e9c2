#include "race/rules/reachability.h"

#include "base/key_set.h"
#include "base/memory.h"
#include "race/rules/codec.h"

/* Beyond this much work the search gives up, and everything counts as reachable. */
enum { MOST_STEPS = 1 << 24, MOST_STATES = 1 << 21 };

typedef struct {
    const CompiledBoard *compiled;
    uint32_t target;
    KeySet states; /* points in the high half, and the square in the low */
    uint64_t steps;
    bool is_cut_short;
    Reachability reachability;
} ReachSearch;

static void reach(ReachSearch *search, uint32_t square, uint64_t points) {
    key_set_add(&search->states,
                (points < search->target ? points : search->target) << 32 | square);
}

static void note_points(ReachSearch *search, uint64_t points) {
    Reachability *reachability = &search->reachability;
    reachability->may_win |= points >= search->target;
    if (points > reachability->most_points && points < search->target)
        reachability->most_points = (uint32_t)points;
}

static void follow_move(ReachSearch *search, uint32_t from, uint32_t before, const Move *move) {
    const CompiledBoard *compiled = search->compiled;
    const RaceRules *rules = &compiled->rules;
    uint32_t to = move->square == MOVE_NO_SQUARE ? from : move->square;
    uint64_t points = move_points_after(move, before);
    if (move->voids)
        return;
    if (before == search->target && codec_needs_high_totals(rules) && points < before)
        points = before; /* the true total may be far above the target */
    points += move->square == MOVE_NO_SQUARE ? 0 : compiled->squares[to].points;
    if (to > search->reachability.furthest)
        search->reachability.furthest = to;
    if (to == compiled->end || rules->loops)
        note_points(search, points);
    if (to != compiled->end) {
        reach(search, to, points);
        return;
    }
    /* Points that are kept add up, lap after lap. */
    search->reachability.may_win |=
        points > 0 && !rules->short_resets && compiled->simple && !rules_have(rules, RULE_START);
    reach(search, 0, rules->short_resets ? 0 : points);
}

/* Follows a roll or, if `throw` is NULL, the streak. */
static void follow_roll(ReachSearch *search, uint32_t from, uint32_t points, const Throw *throw) {
    const CompiledBoard *compiled = search->compiled;
    Branches branches;
    branches_begin(&branches, compiled->board);
    do {
        Move move =
            throw ? compiled_board_move(compiled, from, *throw, &branches.source, NULL)
                  : move_by_streak(&(Walker){compiled->board, false, &branches.source, NULL}, from);
        follow_move(search, from, points, &move);
        search->steps++;
    } while (branches.draws && search->steps <= MOST_STEPS && branches_next(&branches));
    search->is_cut_short |= branches.cut_short;
}

static void expand_state(ReachSearch *search, uint64_t state) {
    const CompiledBoard *compiled = search->compiled;
    const RaceRules *rules = &compiled->rules;
    uint32_t square = (uint32_t)state, points = (uint32_t)(state >> 32);
    if (compiled->players > 1)
        reach(search, square > rules->bump ? square - rules->bump : 0, points);
    else if (compiled->squares[square].hold)
        return;
    for (size_t at = 0; at < compiled->chances.count; at++) {
        const Throw *throw = &compiled->chances.items[at].throw;
        if (rules->roll_deck || !roll_set_has(&rules->busts, *throw))
            follow_roll(search, square, points, throw);
    }
    if (rules->streak)
        follow_roll(search, square, points, NULL);
}

/* False if it stops with states still to be looked at. */
static bool run_search(ReachSearch *search, bool until_win) {
    const CompiledBoard *compiled = search->compiled;
    for (unsigned seat = 0; seat < compiled->players; seat++)
        reach(search, compiled->rules.starts[seat].squares[0], compiled->rules.starts[seat].points);
    for (size_t done = 0; done < search->states.count; done++) {
        if ((until_win && search->reachability.may_win) || search->states.count > MOST_STATES)
            return false;
        expand_state(search, search->states.keys[done]);
        if (search->is_cut_short || search->steps > MOST_STEPS)
            return false;
    }
    return true;
}

/* A swap can carry a player's points to any square that another player reaches. */
static bool may_swap(const CompiledBoard *compiled) {
    return compiled->rules.occupied_swaps && compiled->players > 1;
}

static Reachability find_reachability(const CompiledBoard *compiled, uint32_t target) {
    ReachSearch search = {.compiled = compiled, .target = target};
    bool complete = run_search(&search, true);
    search.reachability.may_win |= !complete;
    for (uint32_t state = 0; may_swap(compiled) && state < search.states.count; state++)
        search.reachability.may_win |= search.states.keys[state] >> 32 > 0;
    key_set_destroy(&search.states);
    return search.reachability;
}

/* End is looked for first without points, which is quick however high the target is. */
Reachability reachability_of(const Board *board, unsigned players) {
    CompiledBoard compiled;
    compiled_board_init(&compiled, board, players, COMPILE_TABLE);
    Reachability reachability = find_reachability(&compiled, 0);
    if (reachability.may_win && board->rules.target)
        reachability = find_reachability(&compiled, board->rules.target);
    compiled_board_destroy(&compiled);
    return reachability;
}

double *reachability_states_by_points(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    double *widths = memory_allocate(rules->target + 1, sizeof *widths);
    double debts = 1.0 + codec_most_debt(compiled->board);
    ReachSearch search = {.compiled = compiled, .target = rules->target};
    /* A bump can carry a player who owes a turn to any square, and so can effects. */
    bool owes_anywhere = rules->bump || !compiled->simple;
    if (!may_swap(compiled) && !codec_needs_high_totals(rules) && run_search(&search, false))
        for (const uint64_t *state = search.states.keys;
             state < search.states.keys + search.states.count; state++)
            widths[*state >> 32] +=
                owes_anywhere || compiled->squares[(uint32_t)*state].skip ? debts : 1;
    else
        for (uint32_t points = 0; points <= rules->target; points++)
            widths[points] = compiled->end * debts;
    widths[rules->target] += rules->finishes_round ? debts : 0;
    key_set_destroy(&search.states);
    return widths;
}
