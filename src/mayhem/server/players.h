/* Everybody who has registered, and the built-in bots, who come first. Nobody is ever removed. */
#ifndef MAYHEM_SERVER_PLAYERS_H
#define MAYHEM_SERVER_PLAYERS_H

#include "base/names.h"
#include "base/sha256.h"
#include "mayhem/server/hosted_game.h"
#include "mayhem/strategies/bot.h"

enum { RECENT_GAMES = 10, OUTCOMES = OUTCOME_DRAWN + 1, DIGEST_DIGITS = 2 * SHA256_BYTES };

/* By Outcome; the list ends with NULL. */
extern const char *const outcome_names[];

typedef struct {
    uint64_t id;
    Outcome outcome;
} RecentGame;

struct ServerPlayer {
    char *name;
    bool is_bot;
    Bot bot;
    uint64_t outcomes[OUTCOMES];
    RecentGame recent[RECENT_GAMES]; /* newest first */
    size_t recent_count;
    GameList games; /* unfinished */
    Topic topic;
};

/* A player has one number in all three. */
typedef struct {
    ServerPlayer **all;
    size_t count, capacity;
    Names folded_names, digests;
} PlayerTable;

/* All that is kept of a token, so that a copy of the state folder lets nobody in. */
typedef struct {
    char digits[DIGEST_DIGITS];
} TokenDigest;

void players_init(PlayerTable *players);
void players_destroy(PlayerTable *players);

TokenDigest players_digest_token(Span token);

/* Returns NULL, or why this cannot be a name. */
const char *players_check_name(Span name);

/* NULL if the name or the digest is taken. */
ServerPlayer *players_add(PlayerTable *players, Span name, Span digest);

/* Each is NULL for nobody. The case of ASCII letters makes no difference to a name. */
ServerPlayer *players_find(const PlayerTable *players, Span name);
ServerPlayer *players_find_token(const PlayerTable *players, Span token);

void players_add_recent_game(ServerPlayer *player, RecentGame game);

#endif
