/* The server's state and the folder that stores it. The file `journal` holds everything. The files
 * `snapshot` and `index` are derived from it, and keep start-up time and memory from growing with
 * the number of finished games. A function that returns a failing Status has already printed the
 * message. */
#ifndef MAYHEM_SERVER_STORAGE_SERVER_STORE_H
#define MAYHEM_SERVER_STORAGE_SERVER_STORE_H

#include "mayhem/server/state/server_state.h"
#include "mayhem/server/storage/game_index.h"
#include "store/journal.h"

typedef struct {
    ServerState state;
    Journal journal;
    GameList ended; /* ended games, kept in memory until their last records are on disk */
    GameIndex index;
    bool index_rebuild_failed; /* a damaged journal stopped an attempt to rebuild it */
    char *journal_path, *snapshot_path;
    uint64_t snapshot_due; /* the journal's size in bytes at which the next snapshot is due */
} ServerStore;

/* Locks the folder and restores the state. The caller destroys the store even after a failure. */
Status server_store_open(ServerStore *store, const char *folder);
void server_store_destroy(ServerStore *store);

/* Puts the journal's pending records on disk. After a failure the server must stop. */
Status server_store_commit(ServerStore *store);

/* Call this only when the journal has no pending records. */
void server_store_snapshot_if_due(ServerStore *store);

/* Sets `hosted` to the game with this id, from memory or from disk, or to NULL if there is none or
 * it was cancelled. Returns false, after a message, if the journal is damaged. The caller passes
 * the game to server_store_release, and may change it only if it has not ended. */
bool server_store_find(ServerStore *store, uint64_t id, HostedGame **hosted);
void server_store_release(const ServerStore *store, HostedGame *hosted);

/* Replays and checks a whole journal without changing any file, and calls `handle` for each game as
 * it finishes. */
typedef void FinishedHandler(void *context, const HostedGame *hosted);
Status server_store_scan(const char *folder, FinishedHandler *handle, void *context);

#endif
