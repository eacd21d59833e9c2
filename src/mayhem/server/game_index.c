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

static void exit_unless_written(const GameIndex *index, bool written) {
    if (!written)
        exit((int)message_system_error(index->path, "write"));
}

void game_index_add(const GameIndex *index, uint64_t id, uint64_t group) {
    char entry[ENTRY_BYTES];
    for (size_t at = 0; at < ENTRY_BYTES; at++)
        entry[at] = (char)(group >> 8 * at);
    exit_unless_written(index,
                        lseek(index->descriptor, (off_t)(id * ENTRY_BYTES), SEEK_SET) >= 0 &&
                            descriptor_write_all(index->descriptor, (Span){entry, ENTRY_BYTES}));
}

void game_index_clear(const GameIndex *index) {
    exit_unless_written(index, ftruncate(index->descriptor, 0) == 0);
}

void game_index_sync(const GameIndex *index) {
    exit_unless_written(index, file_sync(index->descriptor));
}

uint64_t game_index_bytes(const GameIndex *index) {
    off_t end = lseek(index->descriptor, 0, SEEK_END);
    return end < 0 ? 0 : (uint64_t)end;
}

static bool find_group(const GameIndex *index, uint64_t id, uint64_t *group) {
    uint8_t entry[ENTRY_BYTES] = {0};
    bool readable = pread(index->descriptor, entry, ENTRY_BYTES, (off_t)(id * ENTRY_BYTES)) >= 0;
    *group = 0;
    for (size_t at = ENTRY_BYTES; at--;)
        *group = *group << 8 | entry[at];
    return readable;
}

static HostedGame *find_finished(const PlayerTable *players, Span records, uint64_t id) {
    Buffer start = {0};
    Words words = {0};
    HostedGame *hosted = NULL;
    buffer_format(&start, "finished %" PRIu64 " ", id);
    for (Span record; !hosted && span_cut(&records, '\n', &record);)
        if (span_starts_with(record, buffer_string(&start)) && !words_split(&words, record))
            hosted = record_read_game(players, &words);
    words_destroy(&words);
    buffer_destroy(&start);
    return hosted;
}

bool game_index_fetch(const GameIndex *index, Journal *journal, const ServerState *state,
                      uint64_t id, HostedGame **hosted) {
    Buffer records = {0};
    uint64_t group;
    *hosted = NULL;
    if (id == 0 || id > state->last_id || (find_group(index, id, &group) && group == 0))
        return true;
    if (journal_read_group(journal->file, group, &records))
        *hosted = find_finished(&state->players, buffer_span(&records), id);
    buffer_destroy(&records);
    if (!*hosted)
        message_error(STATUS_INVALID, (Place){journal->path, 0},
                      "game %" PRIu64 " cannot be read after byte %" PRIu64
                      "; 'mayhem-ref export' checks the file",
                      id, group);
    return *hosted != NULL;
}
