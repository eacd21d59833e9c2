/* The state folder. `journal` is the truth; `snapshot` and `index` are derived from it, and keep
 * start-up time and memory from growing with finished games. Every Status here has been reported.
 */
#ifndef MAYHEM_SERVER_SERVER_STORE_H
#define MAYHEM_SERVER_SERVER_STORE_H

#include "cli/arguments.h"
#include "mayhem/server/game_index.h"
#include "store/journal.h"

typedef struct {
    Hall hall;
    Journal journal;
    RoomList ended; /* they stay in the hall until their last records are on disk */
    Archive archive;
    char *journal_path, *snapshot_path;
    uint64_t snapshot_due; /* at this length of the journal */
} Store;

extern const Option option_state;

/* The folder given, or the default. The caller frees it. */
char *store_folder(const Arguments *arguments);

/* Locks the folder and restores the hall. The caller destroys the store either way. */
Status store_open(Store *store, const char *folder);
void store_destroy(Store *store);

/* Puts the journal's pending records on disk. After a failure the server must stop. */
Status store_commit(Store *store);

/* Writes a snapshot if one is due. Nothing may be pending. */
void store_tidy(Store *store);

/* As archive_fetch. */
bool store_fetch(Store *store, uint64_t id, Room **room);

/* Replays and checks a whole journal, changing nothing, and shows each game as it finishes. */
typedef void FinishedHandler(void *context, const Room *room, uint64_t group);
Status store_scan(const char *folder, FinishedHandler *handle, void *context);

#endif
