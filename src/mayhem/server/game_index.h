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
} Archive;

void archive_add(const Archive *archive, uint64_t id, uint64_t group);
void archive_clear(const Archive *archive);
void archive_sync(const Archive *archive);
uint64_t archive_bytes(const Archive *archive);

/* Reads a finished game, for the caller to destroy, or gives NULL. False, with a message, if the
 * files are damaged. */
bool archive_fetch(const Archive *archive, Journal *journal, const Hall *hall, uint64_t id,
                   Room **room);

#endif
