/* One group of the journal's `player` and `game` records, and three of its own:
 *
 *     mayhem-snapshot 2
 *     results NAME WON LOST DRAWN [ID OUTCOME]...     recent games, oldest first
 *     totals LAST_ID PLAYED INDEX_BYTES BYTES LINES GROUPS CHECKSUM
 */
#include "mayhem/server/storage/snapshot.h"

#include "mayhem/server/storage/record.h"

#include <inttypes.h>

#define HEADING "mayhem-snapshot 2"

enum { WORD_OUTCOMES = 2, WORD_RECENT = 5, TOTALS = 7 };

static void write_results(Buffer *out, const ServerPlayer *player) {
    buffer_add_string(out, "results ");
    words_quote(out, span_of(player->name));
    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_DRAWN; outcome++)
        buffer_format(out, " %" PRIu64, player->outcomes[outcome]);
    for (size_t at = player->recent_count; at--;)
        buffer_format(out, " %" PRIu64 " %d", player->recent[at].id,
                      (int)player->recent[at].outcome);
    buffer_add_byte(out, '\n');
}

void snapshot_write(Buffer *out, const ServerState *state, SnapshotBasis basis) {
    const uint64_t totals[TOTALS] = {state->last_id,     state->games_played, basis.index_bytes,
                                     basis.mark.bytes,   basis.mark.lines,    basis.mark.groups,
                                     basis.mark.checksum};
    buffer_add_string(out, HEADING "\n");
    for (uint32_t at = 0; at < state->players.count; at++) {
        const ServerPlayer *player = state->players.all[at];
        if (!player->strategy)
            record_player(out, player, names_get(&state->players.digests, player->digest_number));
        if (player->recent_count)
            write_results(out, player);
    }
    for (size_t at = 0; at < state->games.count; at++)
        record_game(out, state->games.all[at]);
    buffer_add_string(out, "totals");
    for (size_t at = 0; at < TOTALS; at++)
        buffer_format(out, " %" PRIu64, totals[at]);
    buffer_add_byte(out, '\n');
    journal_seal(out, &(JournalMark){0});
}

static bool read_results(ServerState *state, const Words *words) {
    ServerPlayer *player = players_find(&state->players, words->word[1]);
    if (!player || !record_read_numbers(words, WORD_OUTCOMES, player->outcomes + OUTCOME_WON,
                                        WORD_RECENT - WORD_OUTCOMES))
        return false;
    for (size_t at = WORD_RECENT; at < words->count; at += 2) {
        uint64_t pair[2];
        if (!record_read_numbers(words, at, pair, 2) || pair[1] >= OUTCOMES)
            return false;
        players_add_recent_game(player, (RecentGame){pair[0], (Outcome)pair[1]});
    }
    return true;
}

static bool read_totals(ServerState *state, const Words *words, SnapshotBasis *basis) {
    uint64_t totals[TOTALS];
    if (!record_read_numbers(words, 1, totals, TOTALS) || totals[0] < state->last_id)
        return false;
    state->last_id = totals[0];
    state->games_played = totals[1];
    *basis = (SnapshotBasis){{totals[3], totals[4], totals[5], totals[6]}, totals[2]};
    return true;
}

static bool read_record(ServerState *state, const Words *words, SnapshotBasis *basis) {
    HostedGame *ended;
    if (span_is(words->word[0], "results"))
        return read_results(state, words);
    if (span_is(words->word[0], "totals"))
        return read_totals(state, words, basis);
    return !record_apply(state, words, &ended) && !ended;
}

bool snapshot_read(Span records, ServerState *state, SnapshotBasis *basis) {
    Words words = {0};
    Span line;
    *basis = (SnapshotBasis){0};
    bool valid = span_cut(&records, '\n', &line) && span_is(line, HEADING);
    while (valid && span_cut(&records, '\n', &line))
        valid = !words_split(&words, line) && words.count > 1 && read_record(state, &words, basis);
    words_destroy(&words);
    return valid;
}
