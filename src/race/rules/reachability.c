#include "race/rules/reachability.h"

#include "base/key_set.h"
#include "base/memory.h"

/* Beyond this much work the search gives up, and everything counts as reachable. */
enum { MOST_STEPS = 1 << 24, MOST_STATES = 1 << 21 };

typedef struct {
    const CompiledBoard *compiled;
    KeySet states; /* points in the high half, and the square in the low */
    Reachability reachability;
} ReachSearch;

static void reach(ReachSearch *search, uint32_t square, uint32_t points) {
    uint32_t target = search->compiled->rules.target;
    key_set_add(&search->states, (uint64_t)(points < target ? points : target) << 32 | square);
}

static void reach_end(ReachSearch *search, uint32_t points) {
    const RaceRules *rules = &search->compiled->rules;
    Reachability *reachability = &search->reachability;
    reachability->most_points =
        points > reachability->most_points ? points : reachability->most_points;
    /* Points that are kept add up, lap after lap. */
    reachability->may_win |= points >= rules->target || (points > 0 && !rules->short_resets);
    reach(search, 0, rules->short_resets ? 0 : points);
}

static void expand_state(ReachSearch *search, uint64_t state) {
    const CompiledBoard *compiled = search->compiled;
    uint32_t square = (uint32_t)state, points = (uint32_t)(state >> 32),
             bump = compiled->rules.bump;
    if (compiled->players > 1)
        reach(search, square > bump ? square - bump : 0, points);
    else if (compiled->squares[square].hold)
        return;
    for (size_t at = 0; at < compiled->chances.count; at++) {
        uint32_t to = compiled_board_route(compiled, square, compiled->chances.items[at].throw);
        if (to == MOVE_NOT_PLAYED)
            continue;
        search->reachability.furthest =
            to > search->reachability.furthest ? to : search->reachability.furthest;
        if (to == compiled->end)
            reach_end(search, points);
        else
            reach(search, to, points + compiled->squares[to].points);
    }
}

/* False if it stops with states still to be looked at. */
static bool run_search(ReachSearch *search, bool until_win) {
    reach(search, 0, 0);
    for (size_t done = 0; done < search->states.count; done++) {
        if ((until_win && search->reachability.may_win) || search->states.count > MOST_STATES ||
            done * search->compiled->chances.count > MOST_STEPS)
            return false;
        expand_state(search, search->states.keys[done]);
    }
    return true;
}

static Reachability find_reachability(const CompiledBoard *compiled) {
    ReachSearch search = {.compiled = compiled};
    bool complete = run_search(&search, true);
    search.reachability.may_win |= !complete;
    key_set_destroy(&search.states);
    return search.reachability;
}

/* End is looked for first without points, which is quick however high the target is. */
Reachability reachability_of(const Board *board, unsigned players) {
    CompiledBoard compiled;
    compiled_board_init(&compiled, board, players);
    compiled.rules.target = 0;
    Reachability reachability = find_reachability(&compiled);
    compiled.rules.target = board->rules.target;
    if (reachability.may_win && compiled.rules.target)
        reachability = find_reachability(&compiled);
    compiled_board_destroy(&compiled);
    return reachability;
}

static uint32_t states_on_square(const CompiledBoard *compiled, uint32_t square) {
    /* A bump can carry a player who owes a turn to any square. */
    return 1 + (compiled->squares[square].skip || (compiled->rules.bump && compiled->has_skips));
}

uint32_t *reachability_states_by_points(const CompiledBoard *compiled) {
    uint32_t *widths = memory_allocate(compiled->rules.target + 1, sizeof *widths);
    ReachSearch search = {.compiled = compiled};
    if (run_search(&search, false))
        for (const uint64_t *state = search.states.keys;
             state < search.states.keys + search.states.count; state++)
            widths[*state >> 32] += states_on_square(compiled, (uint32_t)*state);
    else
        for (uint32_t points = 0; points <= compiled->rules.target; points++)
            widths[points] = compiled->end * (1 + compiled->has_skips);
    key_set_destroy(&search.states);
    return widths;
}
