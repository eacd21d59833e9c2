#include "mayhem/server/storage/game_index.h"

#include "base/checksum.h"
#include "base/descriptor.h"
#include "cli/message.h"
#include "store/file.h"

#include <stdlib.h>
#include <unistd.h>

/* Numbers are in the machine's own byte order. On a machine with the other order the checksums
 * fail, and the index is rebuilt. */
typedef struct {
    IndexEntry entry;
    uint64_t checksum;
} StoredEntry;

static void exit_unless_written(const GameIndex *index, bool written) {
    if (!written)
        exit((int)message_system_error(index->path, "write"));
}

/* The id starts the checksum, so that an entry in the wrong place fails. The high bit is set so
 * that an entry of zeros does too. */
static uint64_t checksum_of(uint64_t id, const IndexEntry *entry) {
    return UINT64_C(1) << 63 |
           checksum_add((uint32_t)id, (Span){(const char *)entry, sizeof *entry});
}

static off_t place_of(uint64_t id) {
    return (off_t)(id * sizeof(StoredEntry));
}

void game_index_write(const GameIndex *index, uint64_t id, IndexEntry entry) {
    StoredEntry stored = {entry, checksum_of(id, &entry)};
    Span bytes = {(const char *)&stored, sizeof stored};
    exit_unless_written(index, lseek(index->descriptor, place_of(id), SEEK_SET) >= 0 &&
                                   descriptor_write_all(index->descriptor, bytes));
}

bool game_index_read(const GameIndex *index, uint64_t id, IndexEntry *entry) {
    StoredEntry stored = {0};
    bool whole = pread(index->descriptor, &stored, sizeof stored, place_of(id)) == sizeof stored;
    *entry = stored.entry;
    return whole && stored.checksum == checksum_of(id, entry);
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
