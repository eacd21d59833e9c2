#include "mayhem/server/state/players.h"

#include "base/hex.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "mayhem/server/state/player_name.h"

typedef struct {
    char text[LONGEST_PLAYER_NAME * UTF8_LONGEST];
} FoldedName;

static ServerPlayer *append(PlayerTable *players, Span name) {
    ServerPlayer *player = memory_allocate(1, sizeof *player);
    player->name = span_to_string(name);
    players->all =
        memory_grow(players->all, &players->capacity, players->count + 1, sizeof(ServerPlayer *));
    return players->all[players->count++] = player;
}

void players_init(PlayerTable *players) {
    *players = (PlayerTable){0};
    for (const MayhemStrategy *strategy; (strategy = mayhem_strategy_at(players->count));) {
        Buffer name = {0};
        buffer_format(&name, "%s bot", strategy->choice.name);
        append(players, buffer_span(&name))->strategy = strategy;
        buffer_destroy(&name);
    }
    players->bot_count = players->count;
}

void players_destroy(PlayerTable *players) {
    for (size_t at = 0; at < players->count; at++) {
        ServerPlayer *player = players->all[at];
        streams_destroy_topic(&player->topic);
        free(player->games.all);
        free(player->offers.all);
        free(player->name);
        free(player);
    }
    free(players->all);
    names_destroy(&players->folded_names);
    names_destroy(&players->normal_names);
    names_destroy(&players->digests);
    free(players->owners);
}

TokenDigest players_digest_token(Span token) {
    uint8_t bytes[SHA256_BYTES];
    TokenDigest digest;
    sha256(token, bytes);
    hex_write(digest.digits, bytes, sizeof bytes);
    return digest;
}

bool players_is_token(Span text) {
    for (size_t at = 0; at < text.length; at++)
        if (hex_value(text.text[at]) < 0)
            return false;
    return text.length == DIGEST_DIGITS;
}

/* Puts a name in lower case. One that is too long becomes empty, which matches no player. */
static Span fold(Span name, FoldedName *folded) {
    size_t length = name.length <= sizeof folded->text ? name.length : 0;
    for (size_t at = 0; at < length; at++)
        folded->text[at] = ascii_lower(name.text[at]);
    return (Span){folded->text, length};
}

static ServerPlayer *find_person(const PlayerTable *players, Span name) {
    FoldedName folded;
    uint32_t number = names_find(&players->folded_names, fold(name, &folded));
    return number == NAMES_ABSENT ? NULL : players->all[players->bot_count + number];
}

static ServerPlayer *find_owner(const PlayerTable *players, Span digest) {
    uint32_t number = names_find(&players->digests, digest);
    return number == NAMES_ABSENT ? NULL : players->owners[number];
}

ServerPlayer *players_find(const PlayerTable *players, Span name) {
    ServerPlayer *player = find_person(players, name);
    for (size_t at = 0; !player && at < players->bot_count; at++)
        if (span_is(name, players->all[at]->name))
            player = players->all[at];
    return player;
}

ServerPlayer *players_find_token(const PlayerTable *players, Span token) {
    TokenDigest digest = players_digest_token(token);
    return find_owner(players, (Span){digest.digits, DIGEST_DIGITS});
}

bool players_name_is_taken(const PlayerTable *players, Span name) {
    Buffer normal = {0};
    bool taken =
        players_find(players, name) ||
        names_find(&players->normal_names, player_name_normalize(name, &normal)) != NAMES_ABSENT;
    buffer_destroy(&normal);
    return taken;
}

static void add_digest(PlayerTable *players, ServerPlayer *player, Span digest) {
    player->digest_number = names_add(&players->digests, digest);
    players->owners = memory_grow(players->owners, &players->owner_capacity, players->digests.count,
                                  sizeof(ServerPlayer *));
    players->owners[player->digest_number] = player;
}

ServerPlayer *players_add(PlayerTable *players, Span name, Span digest) {
    FoldedName folded;
    Buffer normal = {0};
    if (find_person(players, name) || find_owner(players, digest))
        return NULL;
    ServerPlayer *player = append(players, name);
    names_add(&players->folded_names, fold(name, &folded));
    names_add(&players->normal_names, player_name_normalize(name, &normal));
    add_digest(players, player, digest);
    buffer_destroy(&normal);
    return player;
}

bool players_set_digest(PlayerTable *players, ServerPlayer *player, Span digest) {
    if (find_owner(players, digest))
        return false;
    players->owners[player->digest_number] = NULL;
    add_digest(players, player, digest);
    return true;
}

void players_add_recent_game(ServerPlayer *player, RecentGame game) {
    memmove(player->recent + 1, player->recent, (RECENT_GAMES - 1) * sizeof game);
    player->recent[0] = game;
    player->recent_count += player->recent_count < RECENT_GAMES;
}
