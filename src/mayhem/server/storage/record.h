/* Writes and replays the journal's records, which mayhem-journal(5) describes. Each writer appends
 * one line. */
#ifndef MAYHEM_SERVER_STORAGE_RECORD_H
#define MAYHEM_SERVER_STORAGE_RECORD_H

#include "mayhem/server/state/server_state.h"
#include "text/words.h"

#define RECORD_JOURNAL_HEADING "mayhem-journal 2\n"

void record_player(Buffer *out, const ServerPlayer *player, Span digest);
void record_token(Buffer *out, const ServerPlayer *player, Span digest);
void record_game(Buffer *out, const HostedGame *hosted);
void record_seat(Buffer *out, const HostedGame *hosted, Seat seat);
void record_last_step(Buffer *out, const HostedGame *hosted);
void record_cancel(Buffer *out, const HostedGame *hosted);
void record_finished(Buffer *out, const HostedGame *hosted);

/* Applies a record to the state. Returns NULL, or what is wrong with the record. After a `finished`
 * or `cancel` record, `ended` is set to its game, which the caller then removes. */
const char *record_apply(ServerState *state, const Words *words, HostedGame **ended);

/* Builds the game in a `game` or `finished` record, for the caller to destroy. NULL if the record
 * is invalid. */
HostedGame *record_read_game(const PlayerTable *players, const Words *words);

/* The id of the game in a `finished` or `cancel` record. It is 0 for any other record. */
uint64_t record_id_of_ending(Span record);

/* Reads `count` words, from the one at `first`, as whole numbers. */
bool record_read_numbers(const Words *words, size_t first, uint64_t *numbers, size_t count);

#endif
