#include "mayhem/server/game_index.h"

#include "base/descriptor.h"
#include "cli/message.h"
#include "mayhem/server/record.h"
#include "store/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

/* An entry is little-endian, and 0 for a game that never finished. */
enum { ENTRY_BYTES = 8 };

static void insist(const Archive *archive, bool written) {
    if (!written)
        exit((int)message_system_error(archive->path, "write"));
}

void archive_add(const Archive *archive, uint64_t id, uint64_t group) {
    char entry[ENTRY_BYTES];
    for (size_t at = 0; at < ENTRY_BYTES; at++)
        entry[at] = (char)(group >> 8 * at);
    insist(archive, lseek(archive->descriptor, (off_t)(id * ENTRY_BYTES), SEEK_SET) >= 0 &&
                        descriptor_write_all(archive->descriptor, (Span){entry, ENTRY_BYTES}));
}

void archive_clear(const Archive *archive) {
    insist(archive, ftruncate(archive->descriptor, 0) == 0);
}

void archive_sync(const Archive *archive) {
    insist(archive, file_sync(archive->descriptor));
}

uint64_t archive_bytes(const Archive *archive) {
    off_t end = lseek(archive->descriptor, 0, SEEK_END);
    return end < 0 ? 0 : (uint64_t)end;
}

static bool find_group(const Archive *archive, uint64_t id, uint64_t *group) {
    uint8_t entry[ENTRY_BYTES] = {0};
    bool readable = pread(archive->descriptor, entry, ENTRY_BYTES, (off_t)(id * ENTRY_BYTES)) >= 0;
    *group = 0;
    for (size_t at = ENTRY_BYTES; at--;)
        *group = *group << 8 | entry[at];
    return readable;
}

static Room *find_finished(const Players *players, Span records, uint64_t id) {
    Buffer start = {0};
    Words words = {0};
    Room *room = NULL;
    buffer_format(&start, "finished %" PRIu64 " ", id);
    for (Span record; !room && span_cut(&records, '\n', &record);)
        if (span_starts_with(record, buffer_string(&start)) && !words_split(&words, record))
            room = record_read_room(players, &words);
    words_destroy(&words);
    buffer_destroy(&start);
    return room;
}

bool archive_fetch(const Archive *archive, Journal *journal, const Hall *hall, uint64_t id,
                   Room **room) {
    Buffer records = {0};
    uint64_t group;
    *room = NULL;
    if (id == 0 || id > hall->last_id || (find_group(archive, id, &group) && group == 0))
        return true;
    if (journal_read_group(journal->file, group, &records))
        *room = find_finished(&hall->players, buffer_span(&records), id);
    buffer_destroy(&records);
    if (!*room)
        message_error(STATUS_INVALID, (Place){journal->path, 0},
                      "game %" PRIu64 " cannot be read after byte %" PRIu64
                      "; 'mayhem-ref export' checks the file",
                      id, group);
    return *room != NULL;
}
