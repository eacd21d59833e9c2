/* The records of the journal, as mayhem-journal(5) gives them. Each writer appends one line. */
#ifndef MAYHEM_SERVER_RECORD_H
#define MAYHEM_SERVER_RECORD_H

#include "mayhem/server/server_state.h"
#include "text/words.h"

#define RECORD_JOURNAL_HEADING "mayhem-journal 1\n"

void record_player(Buffer *out, const ServerPlayer *player, Span digest);
void record_game(Buffer *out, const HostedGame *hosted);
void record_seat(Buffer *out, const HostedGame *hosted, Seat seat);
void record_last_step(Buffer *out, const HostedGame *hosted);
void record_cancel(Buffer *out, const HostedGame *hosted);
void record_finished(Buffer *out, const HostedGame *hosted);

/* Makes the change that a record stands for, and returns NULL or what is wrong. A `finished`
 * record only points `finished` at its game, for the caller to dismiss. */
const char *record_apply(ServerState *state, const Words *words, HostedGame **finished);

/* The whole game of a `game` or `finished` record, for the caller to destroy; NULL if it is wrong.
 */
HostedGame *record_read_game(const PlayerTable *players, const Words *words);

/* Reads `count` words, from the one at `first`, as whole numbers. */
bool record_read_numbers(const Words *words, size_t first, uint64_t *numbers, size_t count);

#endif
