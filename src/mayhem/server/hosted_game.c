/* The rules, the seed that breaks ties and the steps decide all else, so only they are stored. */
#include "mayhem/server/hosted_game.h"

#include "base/memory.h"
#include "mayhem/format/log_writer.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"
#include "mayhem/server/players.h"

Room *room_create(uint64_t id, Rules rules, uint64_t seed) {
    Room *room = memory_allocate(1, sizeof *room);
    *room = (Room){.id = id, .seed = seed, .turn = NO_SEAT};
    mayhem_init(&room->game, rules);
    return room;
}

void room_destroy(Room *room) {
    if (!room)
        return;
    topic_destroy(&room->topic);
    free(room->steps);
    free(room->plan);
    free(room);
}

Seat room_seat_of(const Room *room, const Player *player) {
    for (Seat seat = 0; seat < room->game.rules.players; seat++)
        if (room->seats[seat] == player)
            return seat;
    return NO_SEAT;
}

static void find_turn(Room *room) {
    room->turn = mayhem_draw_order(&room->game, room->seed);
    room->status = room->turn == NO_SEAT ? ROOM_OVER : ROOM_PLAYING;
}

void room_seat(Room *room, Seat seat, Player *player) {
    room->seats[seat] = player;
    room->seatings++;
    if (room_seat_of(room, NULL) == NO_SEAT)
        find_turn(room);
}

static void describe(Step *step, const Game *before) {
    Action action = step->action;
    step->kind = NO_KIND;
    step->defender = NO_SEAT;
    if (action.type != ACTION_PLACE && action.type != ACTION_MOVE)
        return;
    step->kind = action.type == ACTION_PLACE ? action.kind : mayhem_kind(before, action.from);
    step->defender = mayhem_owner(before, action.to);
    step->defender_kind = mayhem_kind(before, action.to);
    step->fight = (uint8_t)mayhem_fight(before, action);
}

Refusal room_play(Room *room, Step step) {
    describe(&step, &room->game);
    Refusal refusal = mayhem_act(&room->game, step.seat, step.action);
    if (refusal)
        return refusal;
    if (step.action.type == ACTION_RESIGN)
        *(step.is_timeout ? &room->timed_out : &room->resigned) |= seat_bit(step.seat);
    room->steps = memory_grow(room->steps, &room->step_capacity, room->step_count + 1, sizeof step);
    room->steps[room->step_count++] = step;
    find_turn(room);
    return REFUSAL_NONE;
}

Room *room_rewound(const Room *room, size_t step_count) {
    Room *past = room_create(room->id, room->game.rules, room->seed);
    for (Seat seat = 0; seat < room->game.rules.players; seat++)
        room_seat(past, seat, room->seats[seat]);
    past->seatings = room->seatings;
    for (size_t at = 0; at < step_count; at++)
        room_play(past, room->steps[at]);
    return past;
}

static void write_heading(const Room *room, LogWriter *log) {
    Buffer id = {0};
    Span names[SEATS];
    for (Seat seat = 0; seat < SEATS; seat++)
        names[seat] = span_of(room->seats[seat] ? room->seats[seat]->name : "");
    buffer_add_count(&id, room->id);
    log_write_heading(log, buffer_span(&id), room->game.rules, names);
    buffer_destroy(&id);
}

void room_write_log(const Room *room, Buffer *out) {
    LogWriter log = {.out = out};
    Game game;
    write_heading(room, &log);
    mayhem_init(&game, room->game.rules);
    for (size_t at = 0; at < room->step_count; at++) {
        Step step = room->steps[at];
        mayhem_act(&game, step.seat, step.action);
        if (step.is_timeout)
            log_write_resignation(&log, step.seat, "timeout");
        else
            log_write_action(&log, step.seat, step.action, &game);
    }
    log_write_pause(&log);
}

void step_write(Buffer *out, Step step) {
    if (step.is_timeout)
        buffer_add_string(out, "timeout");
    else
        notation_write_action(out, step.action);
}

/* Where the room with this id is, or would go. */
static size_t place_in(const RoomList *list, uint64_t id) {
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->all[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Room *room_list_find(const RoomList *list, uint64_t id) {
    size_t at = place_in(list, id);
    return at < list->count && list->all[at]->id == id ? list->all[at] : NULL;
}

void room_list_add(RoomList *list, Room *room) {
    if (room_list_find(list, room->id))
        return;
    size_t at = place_in(list, room->id);
    list->all = memory_grow(list->all, &list->capacity, list->count + 1, sizeof(Room *));
    memmove(list->all + at + 1, list->all + at, (list->count++ - at) * sizeof(Room *));
    list->all[at] = room;
}

void room_list_remove(RoomList *list, const Room *room) {
    if (!room_list_find(list, room->id))
        return;
    size_t at = place_in(list, room->id);
    memmove(list->all + at, list->all + at + 1, (--list->count - at) * sizeof(Room *));
}
