/* The index is synced only before a snapshot is written. Entries added after that may be lost in a
 * crash, but the replay at the next start writes them again. */
#include "mayhem/server/server_store.h"

#include "base/memory.h"
#include "cli/message.h"
#include "mayhem/server/record.h"
#include "mayhem/server/snapshot.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* The next snapshot is due when the journal has grown by this many bytes plus the last snapshot's
 * size. */
enum { SNAPSHOT_SPACING = 4 << 20 };

typedef struct {
    ServerState *state;
    FinishedHandler *handle;
    void *context;
    Words words;
} JournalReplay;

static char *path_in(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    buffer_string(&path);
    return path.text;
}

static const char *replay_record(void *context, Span record, uint64_t group) {
    JournalReplay *replay = context;
    HostedGame *finished = NULL;
    const char *fault = words_split(&replay->words, record);
    if (!fault)
        fault = record_apply(replay->state, &replay->words, &finished);
    if (finished) {
        replay->handle(replay->context, finished, group);
        server_state_remove_game(replay->state, finished);
    }
    return fault;
}

static Status replay_journal(Journal *journal, ServerState *state, FinishedHandler *handle,
                             void *context) {
    JournalReplay replay = {.state = state, .handle = handle, .context = context};
    Status status = journal_replay(journal, replay_record, &replay);
    words_destroy(&replay.words);
    return status;
}

Status server_store_scan(const char *folder, FinishedHandler *handle, void *context) {
    char *path = path_in(folder, "journal");
    Journal journal;
    ServerState state;
    server_state_init(&state);
    Status status = journal_open(&journal, path, RECORD_JOURNAL_HEADING, false);
    if (!status)
        status = replay_journal(&journal, &state, handle, context);
    server_state_destroy(&state);
    journal_destroy(&journal);
    free(path);
    return status;
}

static void index_game(void *index, const HostedGame *hosted, uint64_t group) {
    game_index_add(index, hosted->id, group);
}

bool server_store_fetch(ServerStore *store, uint64_t id, HostedGame **hosted) {
    return game_index_fetch(&store->index, &store->journal, &store->state, id, hosted);
}

static bool read_snapshot(ServerStore *store, FILE *file) {
    Buffer records = {0};
    SnapshotBasis basis;
    bool usable = journal_read_group(file, 0, &records) &&
                  snapshot_read(buffer_span(&records), &store->state, &basis) &&
                  basis.index_bytes <= game_index_bytes(&store->index) &&
                  journal_has_mark(&store->journal, basis.mark);
    if (usable) {
        store->journal.end = basis.mark;
        store->snapshot_due += basis.mark.bytes + records.length;
    }
    buffer_destroy(&records);
    return usable;
}

/* If there is no snapshot that matches the journal and the index, this empties the state and the
 * index, so that the whole journal is replayed. */
static Status start_from_snapshot(ServerStore *store) {
    FILE *file = fopen(store->snapshot_path, "r");
    bool usable = file && read_snapshot(store, file);
    if (file)
        fclose(file);
    if (usable)
        return STATUS_DONE;
    if (file)
        message_notice(
            (Place){store->snapshot_path, 0},
            "it is damaged, or does not fit the journal and index; replaying the whole journal");
    server_state_destroy(&store->state);
    server_state_init(&store->state);
    if (file && (unlink(store->snapshot_path) != 0 || !file_sync_folder_of(store->snapshot_path)))
        return message_system_error(store->snapshot_path, "remove");
    game_index_clear(&store->index);
    return STATUS_DONE;
}

static Status open_files(ServerStore *store, const char *folder) {
    if (!file_make_folders(folder))
        return message_system_error(folder, "make the folder");
    Status status =
        journal_open(&store->journal, store->journal_path, RECORD_JOURNAL_HEADING, true);
    if (!status && (store->index.descriptor = open(store->index.path, O_RDWR | O_CREAT, 0600)) < 0)
        return message_system_error(store->index.path, "open");
    return status;
}

Status server_store_open(ServerStore *store, const char *folder) {
    *store = (ServerStore){.journal_path = path_in(folder, "journal"),
                           .snapshot_path = path_in(folder, "snapshot"),
                           .index = {path_in(folder, "index"), -1},
                           .snapshot_due = SNAPSHOT_SPACING};
    server_state_init(&store->state);
    Status status = open_files(store, folder);
    if (!status)
        status = start_from_snapshot(store);
    if (!status)
        status = replay_journal(&store->journal, &store->state, index_game, &store->index);
    return status ? status : journal_repair(&store->journal);
}

void server_store_destroy(ServerStore *store) {
    server_state_destroy(&store->state);
    journal_destroy(&store->journal);
    free(store->ended.all);
    free(store->journal_path);
    free(store->snapshot_path);
    free(store->index.path);
    if (store->index.descriptor >= 0)
        close(store->index.descriptor);
}

Status server_store_commit(ServerStore *store) {
    uint64_t group = store->journal.end.bytes;
    Status status = store->journal.pending.length ? journal_commit(&store->journal) : STATUS_DONE;
    while (!status && store->ended.count) {
        HostedGame *hosted = store->ended.all[--store->ended.count];
        if (hosted->status == HOSTED_OVER)
            game_index_add(&store->index, hosted->id, group);
        server_state_remove_game(&store->state, hosted);
    }
    return status;
}

/* Without the snapshot a start is only slower, so failing to write it is no reason to stop. */
void server_store_snapshot_if_due(ServerStore *store) {
    Buffer text = {0};
    if (store->journal.end.bytes < store->snapshot_due)
        return;
    game_index_sync(&store->index);
    snapshot_write(&text, &store->state,
                   (SnapshotBasis){store->journal.end, game_index_bytes(&store->index)});
    if (!file_replace(store->snapshot_path, buffer_span(&text)))
        message_notice((Place){store->snapshot_path, 0}, "cannot write: %s", strerror(errno));
    store->snapshot_due = store->journal.end.bytes + text.length + SNAPSHOT_SPACING;
    buffer_destroy(&text);
}
