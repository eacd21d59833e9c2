#include "mayhem/server/players.h"

#include "base/hex.h"
#include "base/memory.h"
#include "base/utf8.h"

enum { LONGEST_NAME = 40 };

typedef struct {
    char text[LONGEST_NAME * UTF8_LONGEST];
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
        free(player->name);
        free(player);
    }
    free(players->all);
    names_destroy(&players->folded_names);
    names_destroy(&players->digests);
}

TokenDigest players_digest_token(Span token) {
    uint8_t bytes[SHA256_BYTES];
    TokenDigest digest;
    sha256(token, bytes);
    hex_write(digest.digits, bytes, sizeof bytes);
    return digest;
}

/* Control characters, invisible ones, and those that change the direction of the text around them.
 * The zero-width joiner and non-joiner are allowed, because many scripts need them. */
static bool is_unprintable(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xAD || code == 0x200B ||
           code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF;
}

const char *players_check_name(Span name) {
    if (name.length == 0)
        return "a name is needed, as in name=ann";
    if (span_is(name, ".") || span_is(name, ".."))
        return "a name cannot be . or .., since a URL cannot contain those as a name";
    for (int characters = 1; name.length; characters++) {
        uint32_t code = utf8_take(&name);
        if (code == UTF8_REPLACEMENT)
            return "a name must be UTF-8 text";
        if (is_unprintable(code))
            return "a name cannot hold control or invisible characters";
        if (characters > LONGEST_NAME)
            return "a name may have 40 characters at most";
    }
    return NULL;
}

/* Puts a name in lower case. One that is too long becomes empty, which matches no player. */
static Span fold(Span name, FoldedName *folded) {
    size_t length = name.length <= sizeof folded->text ? name.length : 0;
    for (size_t at = 0; at < length; at++)
        folded->text[at] = ascii_lower(name.text[at]);
    return (Span){folded->text, length};
}

static ServerPlayer *find_in(const PlayerTable *players, const Names *names, Span key) {
    uint32_t number = names_find(names, key);
    return number == NAMES_ABSENT ? NULL : players->all[players->bot_count + number];
}

ServerPlayer *players_find(const PlayerTable *players, Span name) {
    FoldedName folded;
    ServerPlayer *player = find_in(players, &players->folded_names, fold(name, &folded));
    for (size_t at = 0; !player && at < players->bot_count; at++)
        if (span_is(name, players->all[at]->name))
            player = players->all[at];
    return player;
}

ServerPlayer *players_find_token(const PlayerTable *players, Span token) {
    TokenDigest digest = players_digest_token(token);
    return find_in(players, &players->digests, (Span){digest.digits, DIGEST_DIGITS});
}

ServerPlayer *players_add(PlayerTable *players, Span name, Span digest) {
    FoldedName folded;
    Span key = fold(name, &folded);
    if (find_in(players, &players->folded_names, key) ||
        find_in(players, &players->digests, digest))
        return NULL;
    names_add(&players->folded_names, key);
    names_add(&players->digests, digest);
    return append(players, name);
}

void players_add_recent_game(ServerPlayer *player, RecentGame game) {
    memmove(player->recent + 1, player->recent, (RECENT_GAMES - 1) * sizeof game);
    player->recent[0] = game;
    player->recent_count += player->recent_count < RECENT_GAMES;
}
