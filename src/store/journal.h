/* A file of one-line records that only grows. Records are written in groups, each closed by
 *
 *     commit NUMBER BYTES CHECKSUM
 *
 * and a group is on disk before the next is begun. So a crash can spoil only the last group, and a
 * spoiled one with a sound later one after it is damage. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "base/buffer.h"
#include "base/status.h"

#include <stdio.h>

/* A place between two groups, by all that lies before it. */
typedef struct {
    uint64_t bytes, lines, groups;
    uint64_t checksum; /* of the group just before */
} JournalMark;

typedef struct {
    const char *path;
    const char *heading; /* the first line, with its end: the format and its version */
    FILE *file;
    JournalMark end; /* of what has been replayed or committed */
    Buffer pending;  /* records for the next group, each ending in \n */
} Journal;

/* Takes a record from the group that starts at byte `group`. Returns NULL, or what is wrong. */
typedef const char *RecordHandler(void *context, Span record, uint64_t group);

/* A writer makes the file if need be, and locks it against other writers. Every Status here has
 * been reported. */
Status journal_open(Journal *journal, const char *path, const char *heading, bool writing);
void journal_destroy(Journal *journal);

/* Hands over the records of each sound group after `end`, and moves that on. */
Status journal_replay(Journal *journal, RecordHandler *handle, void *context);

/* After a writer's replay: moves a torn tail to PATH.torn, and makes the rest durable. */
Status journal_repair(Journal *journal);

/* Writes the pending records as a group, even if there are none, and waits for the disk. After a
 * failure nothing is known of what the disk holds, so the caller must stop. */
Status journal_commit(Journal *journal);

/* Closes `records` as the group after `mark`, and moves the mark past it. */
void journal_seal(Buffer *records, JournalMark *mark);

/* Whether the journal has a group that ends at the mark. */
bool journal_has_mark(Journal *journal, JournalMark mark);

/* Reads the records of the group that starts at a byte of the file. False if it is not sound. */
bool journal_read_group(FILE *file, uint64_t start, Buffer *records);

#endif
