/* A snapshot is the server's state at one place in the journal, so that a start need replay only
 * what follows that place. Its format may change between releases, since a snapshot that cannot be
 * read is rebuilt from the journal. */
#ifndef MAYHEM_SERVER_STORAGE_SNAPSHOT_H
#define MAYHEM_SERVER_STORAGE_SNAPSHOT_H

#include "mayhem/server/state/server_state.h"
#include "store/journal.h"

typedef struct {
    JournalMark mark;
    uint64_t index_bytes; /* the size of the index when the snapshot was written */
} SnapshotBasis;

void snapshot_write(Buffer *out, const ServerState *state, SnapshotBasis basis);

/* Fills a freshly initialised state from a snapshot's records. After a failure, the caller must
 * destroy that state. */
bool snapshot_read(Span records, ServerState *state, SnapshotBasis *basis);

#endif
