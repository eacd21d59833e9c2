/* One hosted game: its seats, its position and the steps that led there. */
#ifndef MAYHEM_SERVER_STATE_HOSTED_GAME_H
#define MAYHEM_SERVER_STATE_HOSTED_GAME_H

#include "mayhem/rules/game.h"
#include "net/streams.h"

/* The limit on rounds is what bounds a game's memory. */
enum { HOSTED_MOST_ROUNDS = 1000, HOSTED_LONGEST_CODE = 32 };

typedef struct ServerPlayer ServerPlayer;
typedef struct BotJob BotJob;

typedef enum { HOSTED_WAITING, HOSTED_PLAYING, HOSTED_OVER, HOSTED_CANCELLED } HostedStatus;

/* Steps are most of a game's memory, so seats and kinds are kept in single bytes. */
typedef struct {
    uint8_t seat;
    Action action;
    bool is_timeout; /* a resignation because the turn's time ran out */

    /* hosted_game_play fills in the rest. */
    uint16_t round;
    uint8_t kind;
    uint8_t defender; /* NO_SEAT without a fight */
    uint8_t defender_kind;
    uint8_t fight; /* a FightResult */
} GameStep;

/* A word of letters and digits, or an empty string for none. */
typedef struct {
    char text[HOSTED_LONGEST_CODE + 1];
} GameCode;

/* How a game was opened. All zeros is a public game. */
typedef struct {
    GameCode invitation; /* the secret that lets a player join a private game */
    GameCode request;    /* chosen by the client, so that a repeated request opens no second game */
    uint64_t rematch_of; /* the id of the earlier game */
    ServerPlayer *invited[SEATS]; /* for whom each seat of a rematch is kept */
} GameOpening;

typedef struct {
    uint64_t id, seed;
    uint64_t seatings; /* how often a seat was taken or left */
    HostedStatus status;
    GameOpening opening;
    ServerPlayer *seats[SEATS];
    MayhemGame game;
    Seat turn; /* NO_SEAT unless playing */
    SeatSet resigned, timed_out;
    GameStep *steps;
    size_t step_count, step_capacity;
    uint64_t ended; /* in seconds since 1970; 0 if it is unfinished or the time was not recorded */

    /* The rest is not stored in the journal. */
    uint64_t previous[SEATS]; /* once it is over: the game that each player finished before it */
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

/* Whether anybody may join it, and so whether the lobby lists it. */
static inline bool hosted_game_is_public(const HostedGame *hosted) {
    return !hosted->opening.invitation.text[0] && !hosted->opening.rematch_of;
}

/* False unless the text is 1 to HOSTED_LONGEST_CODE letters and digits. */
bool hosted_game_read_code(Span text, GameCode *code);

/* The seats that people hold, as opposed to bots. */
SeatSet hosted_game_people(const HostedGame *hosted);

static inline bool hosted_game_is_bots_turn(const HostedGame *hosted) {
    return hosted->status == HOSTED_PLAYING &&
           !seats_have(hosted_game_people(hosted), hosted->turn);
}

static inline bool hosted_game_has_only_bots_left(const HostedGame *hosted) {
    return !(hosted_game_people(hosted) & hosted->game.remaining);
}

/* The free seat that is kept for this player in a waiting rematch, or NO_SEAT. */
Seat hosted_game_seat_kept_for(const HostedGame *hosted, const ServerPlayer *player);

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
