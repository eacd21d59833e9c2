/* The hall as it stood at a mark in the journal, so that a start need replay only what follows. It
 * is derived, and private to one release: whatever cannot be read is made again. */
#ifndef MAYHEM_SERVER_SNAPSHOT_H
#define MAYHEM_SERVER_SNAPSHOT_H

#include "mayhem/server/server_state.h"
#include "store/journal.h"

typedef struct {
    JournalMark mark;
    uint64_t index_bytes; /* that were on disk by then */
} SnapshotBasis;

void snapshot_write(Buffer *out, const ServerState *state, SnapshotBasis basis);

/* Fills a new hall from a snapshot's records. After a failure it is only fit to be destroyed. */
bool snapshot_read(Span records, ServerState *state, SnapshotBasis *basis);

#endif
