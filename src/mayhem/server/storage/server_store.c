/* The index is synced only before a snapshot is written. Entries added after that may be lost in a
 * crash, but the replay at the next start writes them again. */
#include "mayhem/server/storage/server_store.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "cli/message.h"
#include "mayhem/server/storage/record.h"
#include "mayhem/server/storage/snapshot.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

/* The next snapshot is due when the journal has grown by this many bytes plus the last snapshot's
 * size. */
enum { SNAPSHOT_SPACING = 4 << 20 };

typedef struct {
    ServerState *state;
    const GameIndex *index;  /* gets an entry for each game that ends; may be NULL */
    FinishedHandler *handle; /* may be NULL */
    void *context;
    Words words;
} JournalReplay;

static char *path_in(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    buffer_string(&path);
    return path.text;
}

static void index_game(const GameIndex *index, const HostedGame *hosted, Span record,
                       uint64_t offset) {
    IndexEntry entry = {0};
    if (hosted->status == HOSTED_OVER)
        entry = (IndexEntry){offset, record.length, checksum_add(0, record), {0}};
    memcpy(entry.previous, hosted->previous, sizeof entry.previous);
    game_index_write(index, hosted->id, entry);
}

static const char *replay_record(void *context, Span record, uint64_t offset) {
    JournalReplay *replay = context;
    HostedGame *ended = NULL;
    const char *fault = words_split(&replay->words, record);
    if (!fault)
        fault = record_apply(replay->state, &replay->words, &ended);
    if (!ended)
        return fault;
    if (replay->index)
        index_game(replay->index, ended, record, offset);
    if (replay->handle && ended->status == HOSTED_OVER)
        replay->handle(replay->context, ended);
    server_state_remove_game(replay->state, ended);
    return NULL;
}

static Status replay_journal(Journal *journal, JournalReplay replay) {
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
        status = replay_journal(
            &journal, (JournalReplay){.state = &state, .handle = handle, .context = context});
    server_state_destroy(&state);
    journal_destroy(&journal);
    free(path);
    return status;
}

/* Writes every entry again, from a replay of the whole journal into a state of its own. */
static bool rebuild_index(ServerStore *store) {
    Journal journal = journal_rewound(&store->journal);
    ServerState state;
    message_notice((Place){store->index.path, 0}, "it is damaged; rebuilding it from the journal");
    server_state_init(&state);
    Status status =
        replay_journal(&journal, (JournalReplay){.state = &state, .index = &store->index});
    server_state_destroy(&state);
    store->index_rebuild_failed = status != STATUS_DONE;
    return !store->index_rebuild_failed;
}

static bool find_entry(ServerStore *store, uint64_t id, IndexEntry *entry) {
    if (game_index_read(&store->index, id, entry))
        return true;
    if (store->index_rebuild_failed || !rebuild_index(store))
        return false;
    /* A journal may skip an id. An empty entry saves rebuilding the index for it again. */
    if (!game_index_read(&store->index, id, entry))
        game_index_write(&store->index, id, *entry = (IndexEntry){0});
    return true;
}

static HostedGame *read_finished(ServerStore *store, const IndexEntry *entry) {
    char *text = memory_allocate((size_t)entry->length, 1);
    Span record = {text, (size_t)entry->length};
    Words words = {0};
    HostedGame *hosted = NULL;
    if (pread(fileno(store->journal.file), text, record.length, (off_t)entry->offset) >= 0 &&
        checksum_add(0, record) == entry->checksum && !words_split(&words, record))
        hosted = record_read_game(&store->state.players, &words);
    if (hosted)
        memcpy(hosted->previous, entry->previous, sizeof hosted->previous);
    words_destroy(&words);
    free(text);
    return hosted;
}

bool server_store_find(ServerStore *store, uint64_t id, HostedGame **hosted) {
    HostedGame *live = game_list_find(&store->state.games, id);
    IndexEntry entry;
    *hosted = live && live->status != HOSTED_CANCELLED ? live : NULL;
    if (live || id == 0 || id > store->state.last_id)
        return true;
    if (find_entry(store, id, &entry) &&
        (entry.length == 0 || (*hosted = read_finished(store, &entry))))
        return true;
    message_error(STATUS_INVALID, (Place){store->journal_path, 0},
                  "game %" PRIu64 " cannot be read; 'mayhem-ref export' checks the file", id);
    return false;
}

void server_store_release(const ServerStore *store, HostedGame *hosted) {
    if (hosted && game_list_find(&store->state.games, hosted->id) != hosted)
        hosted_game_destroy(hosted);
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
            "it is damaged, is from another release, or does not fit the journal and index; "
            "replaying the whole journal");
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
        status = replay_journal(&store->journal,
                                (JournalReplay){.state = &store->state, .index = &store->index});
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

/* Reads the records of the group that starts at `offset`, and indexes the games that end in it. */
static void index_group(ServerStore *store, Span records, uint64_t offset) {
    for (Span line; span_cut(&records, '\n', &line); offset += line.length + 1) {
        const HostedGame *hosted = game_list_find(&store->ended, record_id_of_ending(line));
        if (hosted)
            index_game(&store->index, hosted, line, offset);
    }
}

/* The index is written first. If the commit then fails, its new entries are for games that have not
 * ended, and are never read. */
Status server_store_commit(ServerStore *store) {
    Journal *journal = &store->journal;
    if (store->ended.count)
        index_group(store, buffer_span(&journal->pending), journal->end.bytes);
    Status status = journal->pending.length ? journal_commit(journal) : STATUS_DONE;
    while (!status && store->ended.count)
        server_state_remove_game(&store->state, store->ended.all[--store->ended.count]);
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
