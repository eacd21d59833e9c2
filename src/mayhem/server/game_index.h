/* Finds finished games in the journal, through a file with an entry for each id: where the group
 * with its `finished` record starts. A failure to write that file ends the program, with status 3.
 */
#ifndef MAYHEM_SERVER_GAME_INDEX_H
#define MAYHEM_SERVER_GAME_INDEX_H

#include "mayhem/server/server_state.h"
#include "store/journal.h"

typedef struct {
    char *path;
    int descriptor;
} GameIndex;

void game_index_add(const GameIndex *index, uint64_t id, uint64_t group);
void game_index_clear(const GameIndex *index);
void game_index_sync(const GameIndex *index);
uint64_t game_index_bytes(const GameIndex *index);

/* Reads a finished game, for the caller to destroy, or gives NULL. False, with a message, if the
 * files are damaged. */
bool game_index_fetch(const GameIndex *index, Journal *journal, const ServerState *state,
                      uint64_t id, HostedGame **hosted);

#endif
