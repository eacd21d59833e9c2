#include "race/rules/move.h"

#include "base/key_set.h"

#include <inttypes.h>

enum { LISTED_SQUARES = 16 };

/* A move in the making. */
typedef struct {
    const Walker *walker;
    const Board *board;
    const Square *square;
    bool landed; /* since step 4 last began */
    bool backwards;
    Move move;
} Walk;

/* The squares whose `on` has acted in a move. Nearly always the short list holds them all. */
typedef struct {
    uint32_t listed[LISTED_SQUARES], count;
    KeySet more;
} ActedSquares;

void move_tell(const MoveLog *log, const char *format, ...) {
    if (!log || !log->events)
        return;
    va_list values;
    va_start(values, format);
    buffer_add_string(log->events, log->events->length ? ", " : "");
    buffer_format_list(log->events, format, values);
    va_end(values);
}

static void count_act(const Walk *walk, size_t act) {
    const MoveLog *log = walk->walker->log;
    if (log && log->acts)
        log->acts[act] += log->weight;
}

static void score(Move *move, int64_t points) {
    move->gain += points;
    move->least = move->least + points > 0 ? move->least + points : 0;
}

static void walk_back(Walk *walk, uint32_t steps) {
    if (!walk->walker->follows_links)
        walk->square -= steps < walk->square->number ? steps : walk->square->number;
    else
        for (; steps > 0 && walk->square->previous; steps--)
            walk->square = walk->square->previous;
}

/* Goes no further than End, and returns the steps that are left. */
static uint32_t walk_on(Walk *walk, uint32_t steps) {
    uint32_t room = walk->board->end->number - walk->square->number;
    uint32_t taken = steps < room ? steps : room;
    if (!walk->walker->follows_links)
        walk->square += taken;
    else
        for (uint32_t step = 0; step < taken; step++)
            walk->square = walk->square->next;
    return steps - taken;
}

static void walk_round(Walk *walk, uint32_t steps) {
    while (steps = walk_on(walk, steps), walk->square == walk->board->end) {
        walk->square = walk->board->start;
        score(&walk->move, walk->board->rules.lap_points);
        move_tell(walk->walker->log, steps ? "passes Start" : "reaches Start");
    }
}

/* Moves as a throw does. False, with the piece where it was, if `overshoot stay` forbids that. */
static bool advance(Walk *walk, uint32_t steps) {
    const RaceRules *rules = &walk->board->rules;
    const Square *from = walk->square;
    if (rules->loops) {
        walk_round(walk, steps);
        return true;
    }
    uint32_t excess = walk_on(walk, steps);
    if (excess == 0 || rules->overshoot == OVERSHOOT_STOP)
        return true;
    walk->backwards = rules->overshoot == OVERSHOOT_BOUNCE;
    move_tell(walk->walker->log, walk->backwards ? "bounces" : "overshoots and stays");
    if (walk->backwards)
        walk_back(walk, excess);
    else
        walk->square = from;
    return walk->backwards;
}

/* Step 3. False if the throw is not played. On a loop, `again` squares can go round for ever. */
static bool follow_throw(Walk *walk, uint32_t steps) {
    for (uint32_t repeats = 0; repeats <= 2 * walk->board->end->number; repeats++) {
        if (walk->backwards)
            walk_back(walk, steps);
        else if (!advance(walk, steps))
            return false;
        if (!walk->square->again)
            return true;
        move_tell(walk->walker->log, "again from %" PRIu32, walk->square->number);
    }
    return false;
}

static void apply_action(Walk *walk, uint32_t index);

static void play_card(Walk *walk, const Deck *deck, uint32_t card) {
    const Board *board = walk->board;
    const Action *action = &board->actions[deck->cards[card]];
    if (walk->walker->log)
        move_tell(walk->walker->log, "draws %.*s:%" PRIu32 " (%s)",
                  SPAN_SHOWN(names_get(&board->deck_names, (uint32_t)(deck - board->decks))),
                  card + 1, action->line + action->effects_from);
    apply_action(walk, deck->cards[card]);
}

static void apply_effect(Walk *walk, Effect effect) {
    const Board *board = walk->board;
    ChanceSource *chance = walk->walker->chance;
    uint32_t value = (uint32_t)effect.value;
    switch (effect.kind) {
    case EFFECT_FORWARD:
        walk->landed |= advance(walk, value);
        break;
    case EFFECT_BACK:
        walk_back(walk, value);
        walk->landed = true;
        break;
    case EFFECT_GOTO:
        walk->square = board_square(board, value);
        walk->landed = true;
        break;
    case EFFECT_NEXT:
        walk->landed |= advance(walk, board->steps_to_mark[value][walk->square->number]);
        break;
    case EFFECT_SCORE:
        score(&walk->move, effect.value);
        break;
    case EFFECT_SKIP:
        walk->move.debt += value;
        break;
    case EFFECT_DRAW:
        play_card(walk, &board->decks[value], chance->draw_card(chance, &board->decks[value]));
        break;
    default:
        walk->move.rerolls |= effect.kind == EFFECT_REROLL;
        walk->move.stops |= effect.kind == EFFECT_STOP;
        walk->move.voids |= effect.kind == EFFECT_VOID;
    }
}

static void apply_action(Walk *walk, uint32_t index) {
    const Action *action = &walk->board->actions[index];
    count_act(walk, move_act_of_action(walk->board, index));
    for (uint32_t at = 0; at < action->count && !walk->move.voids; at++)
        apply_effect(walk, action->effects[at]);
}

/* False if the square is there already. */
static bool add_acted(ActedSquares *acted, uint32_t square) {
    for (uint32_t at = 0; at < acted->count; at++)
        if (acted->listed[at] == square)
            return false;
    if (acted->count < LISTED_SQUARES) {
        acted->listed[acted->count++] = square;
        return true;
    }
    uint32_t count = acted->more.count;
    return key_set_add(&acted->more, square) == count;
}

static void take_jump(Walk *walk) {
    move_tell(walk->walker->log, "jumps from %" PRIu32, walk->square->number);
    count_act(walk, walk->square->number);
    walk->square = walk->square->jump;
}

static void apply_on(Walk *walk) {
    const Action *action = &walk->board->actions[walk->square->on - 1];
    if (action->count > 1 || action->effects[0].kind != EFFECT_DRAW)
        move_tell(walk->walker->log, "on %" PRIu32 " %s", walk->square->number,
                  action->line + action->effects_from);
    apply_action(walk, walk->square->on - 1);
}

/* Step 4, as often as the piece lands anew. */
static Move settle(Walk *walk) {
    ActedSquares acted;
    acted.count = 0;
    acted.more = (KeySet){0};
    while (walk->landed && !walk->move.voids) {
        walk->landed = false;
        if (walk->square->jump)
            take_jump(walk);
        walk->move.square = walk->square->number;
        if (walk->square->on && add_acted(&acted, walk->square->number))
            apply_on(walk);
    }
    if (acted.more.count)
        key_set_destroy(&acted.more);
    return walk->move;
}

static bool meets_need(const Board *board, const Square *square, Throw throw) {
    const RollSet *need = &board->needs[square->need - 1];
    const Deck *deck = board->rules.roll_deck;
    if (!deck)
        return roll_set_has(need, throw);
    Effect first = board->actions[deck->cards[throw.value]].effects[0];
    return first.kind == EFFECT_NEXT && need->marks >> first.value & 1;
}

static Walk begin_walk(const Walker *walker, uint32_t from) {
    return (Walk){.walker = walker,
                  .board = walker->board,
                  .square = board_square(walker->board, from),
                  .move = {.square = MOVE_NO_SQUARE}};
}

Move move_by_roll(const Walker *walker, uint32_t from, Throw throw) {
    const RaceRules *rules = &walker->board->rules;
    Walk walk = begin_walk(walker, from);
    uint32_t opening = from == 0 ? rules_opening(rules, throw) : 0;
    if (walk.square->need && !meets_need(walk.board, walk.square, throw)) {
        move_tell(walker->log, "needs another roll");
    } else if (rules->roll_deck) {
        play_card(&walk, rules->roll_deck, throw.value);
    } else if (opening) {
        move_tell(walker->log, "opening");
        walk.move.square = opening;
    } else if (throw.value && from == 0 && rules->entry) {
        walk.square = board_square(walk.board, rules->entry);
        walk.landed = true;
    } else if (throw.value && !(walk.landed = follow_throw(&walk, throw.value))) {
        return (Move){.square = MOVE_NO_SQUARE};
    }
    return settle(&walk);
}

Move move_by_streak(const Walker *walker, uint32_t from) {
    Walk walk = begin_walk(walker, from);
    const Action *action = &walk.board->actions[walk.board->rules.streak_action];
    move_tell(walker->log, "%s", action->line);
    apply_action(&walk, walk.board->rules.streak_action);
    walk.move.stops = true;
    return settle(&walk);
}
