#include "race/best/best.h"

#include "race/best/dense.h"
#include "race/best/sparse.h"

#include <math.h>
#include <stdlib.h>

/* A gap this small comes from rounding, and is accepted even if less was asked for. */
static const double ROUNDING_GAP = 1e-8;

static bool is_symmetric(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    uint32_t ring = rules->last_shared - rules->first_shared + 1;
    return compiled->players == 2 && !rules->finishes_round && 2 * rules->offset % ring == 0;
}

static const char *obstacle_of(const Board *board, unsigned players) {
    if (board_dealt_deck(board) != NAMES_ABSENT)
        return "a deck is dealt, and the nearest game that can be solved has 'shuffle DECK always'";
    if (players > 2)
        return "it is known only for one or two players";
    if (rules_are_endless(&board->rules))
        return "nobody wins on a loop without a target";
    return codec_needs_high_totals(&board->rules) ? "points can both fall and grow without limit"
                                                  : NULL;
}

void best_init(BestPlay *best, const Board *board, unsigned players) {
    *best = (BestPlay){.obstacle = obstacle_of(board, players)};
    compiled_board_init(&best->compiled, board, players, COMPILE_TABLE);
    best->start = step_first_state(&best->compiled);
    if (best->obstacle)
        return;
    best->is_symmetric = is_symmetric(&best->compiled);
    best->is_dense = best->is_symmetric && numbering_init(&best->numbering, &best->compiled);
    best->effort = best->is_dense ? dense_effort(&best->numbering) : sparse_effort(&best->compiled);
    if (!best->is_dense && !codec_init(&best->codec, &best->compiled, board->rules.target))
        best->effort.bytes = INFINITY;
}

void best_destroy(BestPlay *best) {
    compiled_board_destroy(&best->compiled);
    numbering_destroy(&best->numbering);
    key_set_destroy(&best->keys);
    free(best->packed);
    free(best->bounds);
}

const char *best_solve(BestPlay *best, const BestRequest *request) {
    Bounds value = {0};
    if (best->is_dense)
        dense_solve(best, request);
    else if (!sparse_solve(best, request))
        return "one move can draw too many cards";
    best_value(best, &best->start, &value);
    return value.high - value.low <= fmax(2 * request->precision, ROUNDING_GAP)
               ? NULL
               : "good play can lead to a draw, or go on for too long";
}

static void swap_seats(const Position *position, unsigned pieces, Position *swapped) {
    for (unsigned seat = 0; seat < 2; seat++) {
        swapped->points[seat] = position->points[!seat];
        swapped->debts[seat] = position->debts[!seat];
        for (unsigned piece = 0; piece < pieces; piece++)
            swapped->squares[seat * pieces + piece] = position->squares[!seat * pieces + piece];
    }
}

uint64_t best_key(const BestPlay *best, const RaceState *state) {
    RaceState swapped;
    if (!best->is_symmetric || state->mover == 0)
        return codec_pack(&best->codec, state);
    swapped.mover = 0;
    swapped.streak = state->streak;
    swap_seats(&state->now, best->compiled.rules.pieces, &swapped.now);
    if (best->compiled.has_voids)
        swap_seats(&state->before, best->compiled.rules.pieces, &swapped.before);
    return codec_pack(&best->codec, &swapped);
}

bool best_value(const BestPlay *best, const RaceState *state, Bounds *value) {
    if (best->is_dense) {
        const Numbering *numbering = &best->numbering;
        const uint32_t *squares = state->now.squares, pieces = best->compiled.rules.pieces;
        const SideNumbers *mover = numbering_side(numbering, squares + state->mover * pieces);
        const SideNumbers *other = numbering_side(numbering, squares + !state->mover * pieces);
        *value = dense_unpack(best->packed[numbering_index(numbering, mover, other)]);
        return true;
    }
    uint32_t slot = *key_set_slot(&best->keys, best_key(best, state));
    if (slot)
        *value = best->bounds[slot - 1];
    return slot;
}

Bounds best_evaluate(const BestPlay *best, const RaceState *state, const RaceChoices *choices,
                     unsigned chosen) {
    const CompiledBoard *compiled = &best->compiled;
    bool is_alone = compiled->players == 1;
    Bounds value = is_alone ? (Bounds){INFINITY, INFINITY} : (Bounds){0, 1};
    RaceState after;
    compiled_board_copy_state(compiled, &after, state);
    Ending ending = step_apply(&(Stepper){.compiled = compiled}, &after, choices, chosen).ending;
    if (ending == ENDING_WON)
        value = (Bounds){!is_alone, !is_alone};
    else if (ending == ENDING_NONE)
        best_value(best, &after, &value);
    double turns = (double)(after.rounds - state->rounds);
    if (is_alone)
        return (Bounds){value.low + turns, value.high + turns};
    return after.mover == state->mover ? value : (Bounds){1 - value.high, 1 - value.low};
}

unsigned best_choose(const BestPlay *best, const RaceState *state, const RaceChoices *choices) {
    unsigned chosen = 0;
    double most = -INFINITY;
    for (unsigned at = 0; at < choices->count; at++) {
        double worth = bounds_middle(best_evaluate(best, state, choices, at));
        worth = best->compiled.players == 1 ? -worth : worth;
        if (worth > most) {
            chosen = at;
            most = worth;
        }
    }
    return chosen;
}
