#include "race/rules/compiled_board.h"

#include "base/memory.h"

static uint32_t step_back(uint32_t square, uint32_t steps) {
    return square > steps ? square - steps : 0;
}

static uint32_t bounce(const Course *course, uint32_t excess, uint32_t steps) {
    uint32_t square = step_back(course->end, excess);
    while (course->spots[square].again)
        square = step_back(square, steps);
    return course->spots[square].leads_to;
}

static ALWAYS_INLINE uint32_t route(const Course *course, uint32_t from, Throw throw) {
    const Rules *rules = &course->rules;
    uint32_t opening = rules->opening_count && from == 0 ? rules_opening(rules, throw) : 0;
    if (opening || throw.value == 0)
        return opening ? opening : COURSE_NOT_PLAYED;
    uint32_t square = from + throw.value;
    for (; square <= course->end; square += throw.value)
        if (!course->spots[square].again)
            return course->spots[square].leads_to;
    if (rules->overshoot == OVERSHOOT_BOUNCE)
        return bounce(course, square - course->end, throw.value);
    return rules->overshoot == OVERSHOOT_STOP ? course->end : COURSE_NOT_PLAYED;
}

uint32_t course_route(const Course *course, uint32_t from, Throw throw) {
    return route(course, from, throw);
}

static bool has_other(const Course *course, const Position *position, unsigned seat,
                      uint32_t square) {
    bool found = false;
    for (unsigned other = 0; other < course->players; other++)
        found |= (other != seat) & (position->squares[other] == square);
    return found;
}

static ALWAYS_INLINE bool is_blocked(const Course *course, const Position *position, unsigned seat,
                                     uint32_t square) {
    return course->rules.occupied_returns && !course->spots[square].hold &&
           has_other(course, position, seat, square);
}

static bool is_held(const Course *course, const Position *position, unsigned seat) {
    uint32_t square = position->squares[seat];
    return course->spots[square].hold && !has_other(course, position, seat, square);
}

static uint32_t resting_place(const Course *course, uint32_t points, uint32_t landed) {
    return landed == course->end && points < course->rules.target ? 0 : landed;
}

static bool can_move(const Course *course, const Position *position, unsigned seat) {
    uint32_t from = position->squares[seat];
    if (course->spots[from].open || is_held(course, position, seat))
        return course->spots[from].open;
    bool would_bump = course->rules.bump && from > 0 && has_other(course, position, seat, from);
    for (size_t at = 0; at < course->chances.count; at++) {
        uint32_t to = resting_place(course, position->points[seat],
                                    course_route(course, from, course->chances.items[at].throw));
        if (to != COURSE_NOT_PLAYED && !is_blocked(course, position, seat, to) &&
            (to != from || would_bump))
            return true;
    }
    return false;
}

static bool anyone_can_move(const Course *course, const Position *position) {
    for (unsigned seat = 0; seat < course->players; seat++)
        if (can_move(course, position, seat))
            return true;
    return false;
}

/* False if the move is taken back. */
static ALWAYS_INLINE bool land(const Course *course, Position *position, uint32_t landed) {
    const Rules *rules = &course->rules;
    unsigned seat = position->mover;
    uint32_t points = position->points[seat], square = resting_place(course, points, landed);
    if (is_blocked(course, position, seat, square))
        return false;
    uint32_t behind = step_back(square, rules->bump);
    for (unsigned other = 0; rules->bump && other < course->players; other++)
        position->squares[other] -= (position->squares[other] == square) * (square - behind);
    points = rules->short_resets && square != landed ? 0 : points + course->spots[square].points;
    position->squares[seat] = square;
    position->points[seat] = points < rules->target ? points : rules->target;
    position->owing |= (unsigned)course->spots[square].skip << seat;
    return true;
}

static unsigned next_seat(const Course *course, unsigned seat) {
    return seat + 1 == course->players ? 0 : seat + 1;
}

static bool may_roll(const Course *course, const Position *position, unsigned seat) {
    return !(position->owing >> seat & 1) && !is_held(course, position, seat);
}

static Ending pass_irregular_turn(const Course *course, Position *position, Throw throw) {
    unsigned seat = position->mover;
    if (!course->spots[position->squares[seat]].open && !anyone_can_move(course, position))
        return ENDING_DRAW;
    if (course->rules.rerolls[throw.value] && may_roll(course, position, seat))
        return ENDING_NONE;
    for (seat = next_seat(course, seat); !may_roll(course, position, seat);
         seat = next_seat(course, seat))
        position->owing &= ~(1U << seat);
    position->mover = seat;
    return ENDING_NONE;
}

static ALWAYS_INLINE Ending step(const Course *course, Position *position, Throw throw,
                                 uint32_t *landed) {
    *landed = route(course, position->squares[position->mover], throw);
    if (*landed != COURSE_NOT_PLAYED && !land(course, position, *landed))
        *landed = COURSE_NOT_PLAYED;
    if (position->squares[position->mover] == course->end)
        return ENDING_WON;
    if (!course->regular)
        return pass_irregular_turn(course, position, throw);
    position->mover = next_seat(course, position->mover);
    return ENDING_NONE;
}

Ending course_step(const Course *course, Position *position, Throw throw, uint32_t *landed) {
    return step(course, position, throw, landed);
}

Result course_play(const Course *course, DiceStream stream, uint32_t max_moves, uint64_t *visits) {
    Position position = {0};
    uint32_t moves[BOARD_MOST_PLAYERS] = {0}, landed = 0;
    while (moves[position.mover]++ < max_moves) {
        Ending ending = step(course, &position, dice_throw(&course->rules.dice, &stream), &landed);
        if (visits && landed != COURSE_NOT_PLAYED)
            visits[landed]++;
        if (ending != ENDING_NONE)
            return (Result){ending, position.mover, moves[position.mover]};
    }
    return (Result){.ending = ENDING_UNFINISHED};
}

/* Whether the square has more ways out than the other players can block. A wrong "no" costs only
 * time, so `again` squares, whose routes can be long, are not looked at. */
static bool is_open(const Course *course, uint32_t from) {
    uint32_t exits[BOARD_MOST_PLAYERS];
    unsigned count = 0, needed = course->rules.occupied_returns ? course->players : 1;
    if (course->spots[from].hold || course->spots[from].again)
        return false;
    for (size_t at = 0; at < course->chances.count && count < needed; at++) {
        uint32_t landed = course_route(course, from, course->chances.items[at].throw);
        uint32_t to = resting_place(course, 0, landed);
        bool counts = to != COURSE_NOT_PLAYED && to != from;
        for (unsigned known = 0; known < count; known++)
            counts &= exits[known] != to;
        if (counts)
            exits[count++] = to;
    }
    return count == needed;
}

static bool is_regular(const Course *course) {
    bool regular = !memchr(course->rules.rerolls, true, sizeof course->rules.rerolls);
    for (uint32_t square = 0; square < course->end; square++)
        regular &= course->spots[square].open;
    return regular && !course->has_skips;
}

void course_init(Course *course, const Board *board, unsigned players) {
    *course = (Course){.end = board->end->number, .players = players, .rules = board->rules};
    course->chances = rules_chances(&board->rules);
    course->spots = memory_allocate(course->end + 1, sizeof(Spot));
    for (const Square *square = board->start; square; square = square->next)
        course->spots[square->number] = (Spot){
            .leads_to = (square->jump ? square->jump : square)->number,
            .points = square->points,
            .again = square->again,
            .skip = square->skip,
            .hold = square->hold,
        };
    for (uint32_t square = 0; square < course->end; square++) {
        course->spots[square].open = is_open(course, square);
        course->has_skips |= course->spots[square].skip;
    }
    course->regular = is_regular(course);
}

void course_destroy(Course *course) {
    free(course->spots);
    free(course->chances.items);
}
