/* Each game has one time at which it is due: its wait runs out, its turn does, or its bot acts.
 * Only the earliest is remembered, and all games are looked through when that comes. Clocks are
 * not stored, so nobody is charged for the time that a server was down. */
#include "mayhem/server/server.h"

#include <math.h>
#include <stdlib.h>

static bool is_bots_turn(const Room *room) {
    return room->status == ROOM_PLAYING && room->seats[room->turn]->is_bot;
}

static void set_due(Server *server, Room *room, double due) {
    room->due = due;
    server->next_due = fmin(server->next_due, due);
}

void timers_schedule(Server *server, Room *room, bool is_new_turn) {
    double now = server->loop.now;
    if (is_new_turn)
        room->turn_ends = now + server->settings.turn_time;
    if (room->status == ROOM_WAITING)
        set_due(server, room, now + server->settings.wait_time);
    else if (is_bots_turn(room))
        set_due(server, room, now + server->settings.bot_pause);
    else
        set_due(server, room, room_has_ended(room) ? INFINITY : room->turn_ends);
}

static void collect_plans(Server *server) {
    for (Plan *plan = thinker_collect(&server->thinker), *next; plan; plan = next) {
        Room *room = room_list_find(&server->store.hall.rooms, plan->id);
        next = plan->next;
        if (room)
            room->bot_is_thinking = false;
        if (room && is_bots_turn(room)) {
            room->plan = plan;
            set_due(server, room, server->loop.now);
        } else {
            free(plan);
        }
    }
}

static void let_bot_act(Server *server, Room *room) {
    Plan *plan = room->plan;
    if (plan && plan->played < plan->turn.count && plan->seq + plan->played == room_seq(room)) {
        change_play(server, room,
                    (Step){.seat = plan->seat, .action = plan->turn.actions[plan->played++]});
        return;
    }
    free(plan);
    room->plan = NULL;
    room->due = INFINITY;
    if (!room->bot_is_thinking)
        thinker_ask(&server->thinker, room);
    room->bot_is_thinking = true;
}

static void attend(Server *server, Room *room) {
    if (room->status == ROOM_WAITING)
        change_cancel(server, room);
    else if (is_bots_turn(room))
        let_bot_act(server, room);
    else
        change_play(server, room,
                    (Step){.seat = room->turn, .action.type = ACTION_RESIGN, .is_timeout = true});
}

void timers_run(Server *server) {
    const RoomList *rooms = &server->store.hall.rooms;
    collect_plans(server);
    if (server->loop.now < server->next_due)
        return;
    server->next_due = INFINITY;
    for (size_t at = 0; at < rooms->count; at++) {
        Room *room = rooms->all[at];
        if (room->due <= server->loop.now)
            attend(server, room);
        set_due(server, room, room->due);
    }
}
