/* One hosted game: its seats, its position and the steps that led there. */
#ifndef MAYHEM_SERVER_HOSTED_GAME_H
#define MAYHEM_SERVER_HOSTED_GAME_H

#include "mayhem/rules/game.h"
#include "net/streams.h"

/* The limit on rounds is what bounds a game's memory. */
enum { HOSTED_MOST_ROUNDS = 1000 };

typedef struct ServerPlayer ServerPlayer;
typedef struct BotJob BotJob;

typedef enum { HOSTED_WAITING, HOSTED_PLAYING, HOSTED_OVER, HOSTED_CANCELLED } HostedStatus;

typedef struct {
    Seat seat;
    Action action;
    bool is_timeout; /* a resignation because the turn's time ran out */

    /* hosted_game_play fills in the rest. */
    MonsterKind kind;
    Seat defender; /* NO_SEAT without a fight */
    MonsterKind defender_kind;
    uint8_t fight; /* a FightResult */
} GameStep;

typedef struct {
    uint64_t id, seed;
    uint64_t seatings; /* how often a seat was taken or left */
    HostedStatus status;
    ServerPlayer *seats[SEATS];
    MayhemGame game;
    Seat turn; /* NO_SEAT unless playing */
    SeatSet resigned, timed_out;
    GameStep *steps;
    size_t step_count, step_capacity;

    /* The rest is not stored in the journal. */
    Topic topic;
    double turn_ends;
    double due;  /* when its timer fires: see timers.c */
    BotJob *job; /* the turn that a bot has chosen and is now playing, or NULL */
    bool job_is_queued;
} HostedGame;

HostedGame *hosted_game_create(uint64_t id, MayhemRules rules, uint64_t seed);
void hosted_game_destroy(HostedGame *hosted);

/* The game's sequence number, which rises by one with every change. */
static inline uint64_t hosted_game_seq(const HostedGame *hosted) {
    return hosted->seatings + hosted->step_count;
}

static inline bool hosted_game_has_ended(const HostedGame *hosted) {
    return hosted->status >= HOSTED_OVER;
}

/* The first seat that the player holds, or NO_SEAT. For a NULL player, the first free seat. */
Seat hosted_game_seat_of(const HostedGame *hosted, const ServerPlayer *player);

/* Gives a seat of a waiting game to a player, or frees it. The game starts when it is full. */
void hosted_game_seat(HostedGame *hosted, Seat seat, ServerPlayer *player);

/* Plays a step in a game that has started. */
Refusal hosted_game_play(HostedGame *hosted, GameStep step);

/* A copy of a started game as it stood after `step_count` steps. The caller destroys it. */
HostedGame *hosted_game_rewound(const HostedGame *hosted, size_t step_count);

void hosted_game_write_log(const HostedGame *hosted, Buffer *out);

/* Writes a step as one word: a placing, a move, `end`, `resign` or `timeout`. */
void hosted_game_write_step(Buffer *out, GameStep step);

#endif
