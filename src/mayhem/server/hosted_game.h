/* One hosted game: its seats, its position and the steps that led there. */
#ifndef MAYHEM_SERVER_HOSTED_GAME_H
#define MAYHEM_SERVER_HOSTED_GAME_H

#include "mayhem/rules/game.h"
#include "net/streams.h"

/* The limit on rounds is what bounds a game's memory. */
enum { ROOM_MOST_ROUNDS = 1000 };

typedef struct Player Player;
typedef struct Plan Plan;

typedef enum { ROOM_WAITING, ROOM_PLAYING, ROOM_OVER, ROOM_CANCELLED } RoomStatus;

typedef struct {
    Seat seat;
    Action action;
    bool is_timeout; /* a resignation by the clock */

    /* Filled in as it is played. */
    Kind kind;
    Seat defender; /* NO_SEAT without a fight */
    Kind defender_kind;
    uint8_t fight; /* a Fight */
} Step;

typedef struct {
    uint64_t id, seed;
    uint64_t seatings; /* how often a seat was taken or left */
    RoomStatus status;
    Player *seats[SEATS];
    Game game;
    Seat turn; /* NO_SEAT unless playing */
    SeatSet resigned, timed_out;
    Step *steps;
    size_t step_count, step_capacity;

    /* The rest is never stored. */
    Topic topic;
    double turn_ends;
    double due; /* when the server must next act here unasked */
    Plan *plan; /* the rest of a bot's turn */
    bool bot_is_thinking;
} Room;

/* In order of id. Zeroed, it is empty. */
typedef struct {
    Room **all;
    size_t count, capacity;
} RoomList;

Room *room_create(uint64_t id, Rules rules, uint64_t seed);
void room_destroy(Room *room);

/* Rises with every change. */
static inline uint64_t room_seq(const Room *room) {
    return room->seatings + room->step_count;
}

static inline bool room_has_ended(const Room *room) {
    return room->status >= ROOM_OVER;
}

/* The player's first seat, or the first free one for NULL; otherwise NO_SEAT. */
Seat room_seat_of(const Room *room, const Player *player);

/* Gives a seat of a waiting game to a player, or frees it. The game starts when it is full. */
void room_seat(Room *room, Seat seat, Player *player);

/* For a game that has started. */
Refusal room_play(Room *room, Step step);

/* A copy of a started game as it stood after some of its steps. */
Room *room_rewound(const Room *room, size_t step_count);

void room_write_log(const Room *room, Buffer *out);

/* An action as the log has it, `end`, `resign` or `timeout`. */
void step_write(Buffer *out, Step step);

/* Adding a room that is there, or removing one that is not, changes nothing. */
void room_list_add(RoomList *list, Room *room);
void room_list_remove(RoomList *list, const Room *room);
Room *room_list_find(const RoomList *list, uint64_t id);

#endif
