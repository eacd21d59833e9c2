/* The file `index`, which finds a finished game in the journal. For each game id it holds the byte
 * offset of the group with that game's `finished` record. A failure to write it ends the program
 * with status 3. */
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

/* Sets `hosted` to the finished game, which the caller destroys, or to NULL if there is none with
 * this id. Returns false, after a message, if the files are damaged. */
bool game_index_fetch(const GameIndex *index, Journal *journal, const ServerState *state,
                      uint64_t id, HostedGame **hosted);

#endif
