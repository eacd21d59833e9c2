#include "race/strategies/strategy.h"

#include "base/number.h"
#include "race/best/best.h"

#include <inttypes.h>

typedef struct {
    Choice choice;
    Chooser *choose;
    bool fits_pieces, fits_bust;
} StrategyRow;

static const Strategies *strategies_of(const Stepper *stepper) {
    return stepper->strategies;
}

static unsigned choose_best(const Stepper *stepper, const RaceState *state,
                            const RaceChoices *choices) {
    return best_choose(strategies_of(stepper)->best, state, choices);
}

static unsigned choose_random(const Stepper *stepper, const RaceState *state,
                              const RaceChoices *choices) {
    (void)state;
    return stepper->chance->pick(stepper->chance, choices->count);
}

static unsigned choose_end(const Stepper *stepper, const RaceState *state,
                           const RaceChoices *choices) {
    bool is_front = strategies_of(stepper)->seats[state->mover].kind == STRATEGY_FRONT;
    return is_front ? choices->count - 1 : 0;
}

int64_t strategy_turn_gain(const Stepper *stepper, const RaceState *state,
                           const RaceChoices *choices) {
    const CompiledBoard *compiled = stepper->compiled;
    RaceState after;
    compiled_board_copy_state(compiled, &after, state);
    StepResult step = step_apply(&(Stepper){.compiled = compiled}, &after, choices, 0);
    return step_turn_gain(compiled, state, state->mover, step.to);
}

static unsigned choose_hold(const Stepper *stepper, const RaceState *state,
                            const RaceChoices *choices) {
    return strategy_turn_gain(stepper, state, choices) <
           strategies_of(stepper)->seats[state->mover].squares;
}

static const StrategyRow rows[STRATEGY_COUNT] = {
    [STRATEGY_GREEDY] = {{"greedy", NULL, "a rule of thumb: gain ground, bump, and avoid risk"},
                         strategy_greedy,
                         true,
                         true},
    [STRATEGY_BEST] = {{"best", NULL, "by the solved game, for one or two players"},
                       choose_best,
                       true,
                       true},
    [STRATEGY_RANDOM] = {{"random", NULL, "evenly among the choices"}, choose_random, true, true},
    [STRATEGY_FRONT] = {{"front", NULL, "the foremost piece that can move"},
                        choose_end,
                        true,
                        false},
    [STRATEGY_REAR] = {{"rear", NULL, "the hindmost piece that can move"}, choose_end, true, false},
    [STRATEGY_HOLD] = {{"hold", NULL, "as hold:N, stop once this turn has gained N squares"},
                       choose_hold,
                       false,
                       true},
};

const Choice *strategy_names(size_t index) {
    return index < STRATEGY_COUNT ? &rows[index].choice : NULL;
}

static bool read_strategy(Strategy *strategy, Span text, Buffer *fault) {
    Span name;
    uint64_t squares = 0;
    bool has_number = span_cut(&text, ':', &name);
    int kind = choices_find(strategy_names, name);
    if (kind < 0) {
        buffer_format(fault, "unknown strategy '%.*s'; ", SPAN_SHOWN(name));
        choices_advise(fault, strategy_names, name);
        return false;
    }
    if (kind == STRATEGY_HOLD
            ? !number_read_unsigned(text, &squares) || squares < 1 || squares > BOARD_MOST_SQUARES
            : has_number) {
        buffer_format(fault,
                      "only 'hold' takes a number, and it needs one from 1 to %d, as in hold:20",
                      BOARD_MOST_SQUARES);
        return false;
    }
    *strategy = (Strategy){(StrategyKind)kind, (uint32_t)squares};
    return true;
}

bool strategies_read(Strategies *strategies, Span text, Buffer *fault) {
    bool more = true;
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++) {
        Span item;
        if (!more) {
            strategies->seats[seat] = strategies->seats[seat - 1];
            continue;
        }
        more = span_cut(&text, ',', &item);
        if (!read_strategy(&strategies->seats[seat], span_trim(item), fault))
            return false;
    }
    if (more)
        buffer_format(fault, "there are only %d seats", BOARD_MOST_PLAYERS);
    return !more;
}

void strategies_write(const Strategies *strategies, Buffer *out) {
    const Strategy *seats = strategies->seats, *last = seats + BOARD_MOST_PLAYERS - 1;
    while (last > seats && last->kind == last[-1].kind && last->squares == last[-1].squares)
        last--;
    for (const Strategy *seat = seats; seat <= last; seat++) {
        buffer_format(out, "%s%s", seat > seats ? "," : "", rows[seat->kind].choice.name);
        if (seat->kind == STRATEGY_HOLD)
            buffer_format(out, ":%" PRIu32, seat->squares);
    }
}

unsigned strategies_count(const Strategies *strategies, unsigned players, StrategyKind kind) {
    unsigned count = 0;
    for (unsigned seat = 0; seat < players; seat++)
        count += strategies->seats[seat].kind == kind;
    return count;
}

const char *strategies_misfit(const Strategies *strategies, const RaceRules *rules,
                              unsigned players) {
    bool has_pieces = rules_have(rules, RULE_PIECES), has_bust = rules_have(rules, RULE_BUST);
    if (!has_pieces && !has_bust)
        return "this game has no choices, which come with 'pieces' or 'bust'";
    for (unsigned seat = 0; seat < players; seat++) {
        const StrategyRow *row = &rows[strategies->seats[seat].kind];
        if (has_pieces && !row->fits_pieces)
            return "'hold' is for a game with 'bust'; choose best, greedy, random, front or rear";
        if (has_bust && !row->fits_bust)
            return "'front' and 'rear' are for a game with 'pieces'; choose best, greedy, random "
                   "or hold:N";
    }
    return NULL;
}

static unsigned choose(const Stepper *stepper, const RaceState *state, const RaceChoices *choices) {
    return rows[strategies_of(stepper)->seats[state->mover].kind].choose(stepper, state, choices);
}

Stepper strategies_stepper(const Strategies *strategies, const CompiledBoard *compiled,
                           ChanceSource *chance, const MoveLog *log) {
    return (Stepper){.compiled = compiled,
                     .chance = chance,
                     .choose = choose,
                     .strategies = strategies,
                     .log = log};
}
