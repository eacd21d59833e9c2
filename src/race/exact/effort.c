#include "race/exact/effort.h"

#include "race/rules/codec.h"
#include "race/rules/reachability.h"

#include <math.h>
#include <stdlib.h>

static double binomial(double count, unsigned chosen) {
    double ways = 1;
    for (unsigned at = 0; at < chosen; at++)
        ways *= fmax(0, count - at) / (at + 1);
    return ways;
}

static double ways_to_place_pieces(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    bool may_share = rules->stacks || rules_have(rules, RULE_START) ||
                     (compiled->players > 1 && rules->bump && rules->bump < rules->last_shared);
    double ways = may_share ? binomial(compiled->end + rules->pieces, rules->pieces) : 0;
    for (unsigned inside = 0; !may_share && inside <= rules->pieces; inside++)
        ways += binomial(compiled->end - 1, inside) * (rules->pieces - inside + 1);
    return ways * (1.0 + codec_most_debt(compiled->board));
}

SeatStates effort_seat_states(const CompiledBoard *compiled, uint32_t most_points) {
    uint32_t target = compiled->rules.target;
    SeatStates seat = {0};
    if (compiled->rules.pieces > 1)
        return (SeatStates){ways_to_place_pieces(compiled), ways_to_place_pieces(compiled)};
    double *widths = reachability_states_by_points(compiled);
    for (uint32_t points = 0; points <= target; points++) {
        seat.all += widths[points];
        seat.widest = fmax(seat.widest, widths[points]);
    }
    seat.all += widths[target] * (most_points - target);
    free(widths);
    return seat;
}

/* The ways in which a turn can have gone so far, if a streak bounds its length. */
static double turn_histories(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    double rerolls = 0, histories = 0;
    if (!rules->streak || rules_have_effect(rules, EFFECT_REROLL) ||
        rules_have_effect(rules, EFFECT_DRAW))
        return INFINITY;
    for (size_t at = 0; at < compiled->chances.count; at++)
        rerolls += roll_set_has(&rules->rerolls, compiled->chances.items[at].throw);
    for (uint32_t length = 0; length < rules->streak; length++)
        histories += pow(rerolls * rules->pieces, length);
    return histories;
}

double effort_turn_states(const CompiledBoard *compiled, SeatStates seat) {
    const RaceRules *rules = &compiled->rules;
    double streaks = rules->streak ? rules->streak : 1;
    bool rolls_again = rules_have(rules, RULE_REROLL) || rules_have(rules, RULE_BUST) ||
                       rules_have_effect(rules, EFFECT_REROLL);
    if (!compiled->has_voids || !rolls_again)
        return compiled->players * streaks;
    double starts = pow(seat.all, rules->bump || rules->occupied_swaps ? compiled->players : 1);
    return compiled->players * fmin(streaks * starts, turn_histories(compiled));
}

double effort_states(const CompiledBoard *compiled, uint32_t most_points) {
    SeatStates seat = effort_seat_states(compiled, most_points);
    return pow(seat.all, compiled->players) * effort_turn_states(compiled, seat);
}

static double outcomes_of_roll(const CompiledBoard *compiled, uint32_t from, Throw throw) {
    Branches branches;
    double count = 0;
    branches_begin(&branches, compiled->board);
    do {
        compiled_board_move(compiled, from, throw, &branches.source, NULL);
        count++;
    } while (branches_next(&branches));
    return branches.cut_short ? INFINITY : count;
}

/* On a long board, evenly spaced squares stand for all. */
double effort_outcomes(const CompiledBoard *compiled) {
    enum { MOST_SAMPLES = 200 };
    double outcomes = 0, samples = 0;
    if (!rules_have_effect(&compiled->rules, EFFECT_DRAW))
        return (double)compiled->chances.count;
    for (uint32_t from = 0; from < compiled->end; from += compiled->end / MOST_SAMPLES + 1) {
        for (size_t at = 0; at < compiled->chances.count && isfinite(outcomes); at++)
            outcomes += outcomes_of_roll(compiled, from, compiled->chances.items[at].throw);
        samples++;
    }
    return outcomes / samples;
}
