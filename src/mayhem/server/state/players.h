/* The server's players: the built-in bots and everybody who has registered. None is ever
 * removed. */
#ifndef MAYHEM_SERVER_STATE_PLAYERS_H
#define MAYHEM_SERVER_STATE_PLAYERS_H

#include "base/names.h"
#include "base/sha256.h"
#include "mayhem/server/state/game_list.h"
#include "mayhem/strategies/strategies.h"

enum { RECENT_GAMES = 10, OUTCOMES = OUTCOME_DRAWN + 1, DIGEST_DIGITS = 2 * SHA256_BYTES };

typedef struct {
    uint64_t id;
    Outcome outcome;
} RecentGame;

struct ServerPlayer {
    char *name;
    const MayhemStrategy *strategy; /* NULL unless it is a built-in bot */
    uint64_t outcomes[OUTCOMES];
    RecentGame recent[RECENT_GAMES]; /* newest first */
    size_t recent_count;
    GameList games;         /* the player's unfinished games */
    GameList offers;        /* the rematches that wait for the player's answer */
    uint32_t digest_number; /* of a person's present token */
    Topic topic;
    bool has_changed; /* since the last event on `topic` */
    ServerPlayer *next_changed;
};

typedef struct {
    ServerPlayer **all; /* a bot for each strategy, in their order, and then the people */
    size_t count, capacity, bot_count;
    Names folded_names; /* of the people alone: number N is all[bot_count + N] */
    Names normal_names; /* see player_name_normalize; names in old journals may share one */
    Names digests;
    ServerPlayer **owners; /* of each digest; NULL once its token has been replaced */
    size_t owner_capacity;
} PlayerTable;

/* A token's SHA-256. Only this is stored, so a copy of the state folder reveals no token. */
typedef struct {
    char digits[DIGEST_DIGITS];
} TokenDigest;

void players_init(PlayerTable *players);
void players_destroy(PlayerTable *players);

TokenDigest players_digest_token(Span token);

/* Whether the text has the form of a token or a digest: 64 hexadecimal digits. */
bool players_is_token(Span text);

/* Adds a person. NULL if another person has the name or the digest. A bot's name is accepted, since
 * a journal may hold a person who took that name before the bot existed. */
ServerPlayer *players_add(PlayerTable *players, Span name, Span digest);

/* Gives a person another token in place of the old. False if that token is in use. */
bool players_set_digest(PlayerTable *players, ServerPlayer *player, Span digest);

/* Whether a player has this name, or one that is only written in another way. */
bool players_name_is_taken(const PlayerTable *players, Span name);

/* Both give NULL if there is no such player. Names match in any case of their ASCII letters, and a
 * person comes before a bot of the same name. */
ServerPlayer *players_find(const PlayerTable *players, Span name);
ServerPlayer *players_find_token(const PlayerTable *players, Span token);

void players_add_recent_game(ServerPlayer *player, RecentGame game);

#endif
