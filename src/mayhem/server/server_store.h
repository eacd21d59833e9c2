/* The state folder. `journal` is the truth; `snapshot` and `index` are derived from it, and keep
 * start-up time and memory from growing with finished games. Every Status here has been reported.
 */
#ifndef MAYHEM_SERVER_SERVER_STORE_H
#define MAYHEM_SERVER_SERVER_STORE_H

#include "mayhem/server/game_index.h"
#include "store/journal.h"

typedef struct {
    ServerState state;
    Journal journal;
    GameList ended; /* they stay in the hall until their last records are on disk */
    GameIndex index;
    char *journal_path, *snapshot_path;
    uint64_t snapshot_due; /* at this length of the journal */
} ServerStore;

/* Locks the folder and restores the hall. The caller destroys the store either way. */
Status server_store_open(ServerStore *store, const char *folder);
void server_store_destroy(ServerStore *store);

/* Puts the journal's pending records on disk. After a failure the server must stop. */
Status server_store_commit(ServerStore *store);

/* Writes a snapshot if one is due. Nothing may be pending. */
void server_store_snapshot_if_due(ServerStore *store);

/* As game_index_fetch. */
bool server_store_fetch(ServerStore *store, uint64_t id, HostedGame **hosted);

/* Replays and checks a whole journal, changing nothing, and shows each game as it finishes. */
typedef void FinishedHandler(void *context, const HostedGame *hosted, uint64_t group);
Status server_store_scan(const char *folder, FinishedHandler *handle, void *context);

#endif
