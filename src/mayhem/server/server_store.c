/* The index is synced only before a snapshot, since a replay writes all later entries again. */
#include "mayhem/server/server_store.h"

#include "base/memory.h"
#include "cli/message.h"
#include "mayhem/server/record.h"
#include "mayhem/server/snapshot.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* The journal grows by this much, and by a snapshot's own size, between two snapshots. */
enum { SNAPSHOT_SPACING = 4 << 20 };

typedef struct {
    Hall *hall;
    FinishedHandler *handle;
    void *context;
    Words words;
} Replay;

const Option option_state = {0, "state", "DIR",
                             "the server's folder (default ~/.local/state/mayhem-ref)"};

char *store_folder(const Arguments *arguments) {
    const char *given = arguments_text(arguments, &option_state, NULL);
    char *folder = given ? span_to_string(span_of(given)) : file_state_path("mayhem-ref");
    if (!folder || !folder[0])
        message_exit(STATUS_INVALID, "no state folder; name one with --state, or set HOME");
    return folder;
}

static char *path_in(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    buffer_string(&path);
    return path.text;
}

static const char *replay_record(void *context, Span record, uint64_t group) {
    Replay *replay = context;
    Room *finished = NULL;
    const char *fault = words_split(&replay->words, record);
    if (!fault)
        fault = record_apply(replay->hall, &replay->words, &finished);
    if (finished) {
        replay->handle(replay->context, finished, group);
        hall_dismiss(replay->hall, finished);
    }
    return fault;
}

static Status replay_journal(Journal *journal, Hall *hall, FinishedHandler *handle, void *context) {
    Replay replay = {.hall = hall, .handle = handle, .context = context};
    Status status = journal_replay(journal, replay_record, &replay);
    words_destroy(&replay.words);
    return status;
}

Status store_scan(const char *folder, FinishedHandler *handle, void *context) {
    char *path = path_in(folder, "journal");
    Journal journal;
    Hall hall;
    hall_init(&hall);
    Status status = journal_open(&journal, path, RECORDS_HEADING, false);
    if (!status)
        status = replay_journal(&journal, &hall, handle, context);
    hall_destroy(&hall);
    journal_destroy(&journal);
    free(path);
    return status;
}

static void archive_game(void *archive, const Room *room, uint64_t group) {
    archive_add(archive, room->id, group);
}

bool store_fetch(Store *store, uint64_t id, Room **room) {
    return archive_fetch(&store->archive, &store->journal, &store->hall, id, room);
}

static bool read_snapshot(Store *store, FILE *file) {
    Buffer records = {0};
    SnapshotBasis basis;
    bool usable = journal_read_group(file, 0, &records) &&
                  snapshot_read(buffer_span(&records), &store->hall, &basis) &&
                  basis.index_bytes <= archive_bytes(&store->archive) &&
                  journal_has_mark(&store->journal, basis.mark);
    if (usable) {
        store->journal.end = basis.mark;
        store->snapshot_due += basis.mark.bytes + records.length;
    }
    buffer_destroy(&records);
    return usable;
}

/* Without a snapshot that fits the other two files, all is derived anew. */
static Status start_from_snapshot(Store *store) {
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
    hall_destroy(&store->hall);
    hall_init(&store->hall);
    if (file && (unlink(store->snapshot_path) != 0 || !file_sync_folder_of(store->snapshot_path)))
        return message_system_error(store->snapshot_path, "remove");
    archive_clear(&store->archive);
    return STATUS_DONE;
}

static Status open_files(Store *store, const char *folder) {
    if (!file_make_folders(folder))
        return message_system_error(folder, "make the folder");
    Status status = journal_open(&store->journal, store->journal_path, RECORDS_HEADING, true);
    if (!status &&
        (store->archive.descriptor = open(store->archive.path, O_RDWR | O_CREAT, 0600)) < 0)
        return message_system_error(store->archive.path, "open");
    return status;
}

Status store_open(Store *store, const char *folder) {
    *store = (Store){.journal_path = path_in(folder, "journal"),
                     .snapshot_path = path_in(folder, "snapshot"),
                     .archive = {path_in(folder, "index"), -1},
                     .snapshot_due = SNAPSHOT_SPACING};
    hall_init(&store->hall);
    Status status = open_files(store, folder);
    if (!status)
        status = start_from_snapshot(store);
    if (!status)
        status = replay_journal(&store->journal, &store->hall, archive_game, &store->archive);
    return status ? status : journal_repair(&store->journal);
}

void store_destroy(Store *store) {
    hall_destroy(&store->hall);
    journal_destroy(&store->journal);
    free(store->ended.all);
    free(store->journal_path);
    free(store->snapshot_path);
    free(store->archive.path);
    if (store->archive.descriptor >= 0)
        close(store->archive.descriptor);
}

Status store_commit(Store *store) {
    uint64_t group = store->journal.end.bytes;
    Status status = store->journal.pending.length ? journal_commit(&store->journal) : STATUS_DONE;
    while (!status && store->ended.count) {
        Room *room = store->ended.all[--store->ended.count];
        if (room->status == ROOM_OVER)
            archive_add(&store->archive, room->id, group);
        hall_dismiss(&store->hall, room);
    }
    return status;
}

/* Without the snapshot a start is only slower, so failing to write it is no reason to stop. */
void store_tidy(Store *store) {
    Buffer text = {0};
    if (store->journal.end.bytes < store->snapshot_due)
        return;
    archive_sync(&store->archive);
    snapshot_write(&text, &store->hall,
                   (SnapshotBasis){store->journal.end, archive_bytes(&store->archive)});
    if (!file_replace(store->snapshot_path, buffer_span(&text)))
        message_notice((Place){store->snapshot_path, 0}, "cannot write: %s", strerror(errno));
    store->snapshot_due = store->journal.end.bytes + text.length + SNAPSHOT_SPACING;
    buffer_destroy(&text);
}
