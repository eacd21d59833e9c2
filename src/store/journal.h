/* An append-only file of one-line records. Records are written in groups, each closed by the line
 *
 *     commit NUMBER BYTES CHECKSUM
 *
 * A group is on disk before the next is begun, so a crash can spoil only the last group. Invalid
 * bytes at the end are therefore a torn tail, which is safe to cut off. Invalid bytes with a valid
 * group after them are damage, and the journal is refused. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "base/buffer.h"
#include "base/status.h"

#include <stdio.h>

/* A position between two groups, given as counts of all that comes before it. */
typedef struct {
    uint64_t bytes, lines, groups;
    uint64_t checksum; /* of the group just before */
} JournalMark;

typedef struct {
    const char *path;
    const char *heading; /* the first line: the format, a version of one digit, and a newline */
    bool is_older;       /* the file has a lower version, whose records must still be valid */
    FILE *file;
    JournalMark end; /* of what has been replayed or committed */
    Buffer pending;  /* records for the next group, each ending in \n */
} Journal;

/* Handles a record that starts at byte `offset`. Returns NULL, or what is wrong with it. */
typedef const char *RecordHandler(void *context, Span record, uint64_t offset);

/* With `writing`, this creates the file if need be and locks it against other writers. Here and
 * below, a function that returns a failing Status has already printed the message. */
Status journal_open(Journal *journal, const char *path, const char *heading, bool writing);
void journal_destroy(Journal *journal);

/* Calls `handle` for each record of each valid group after `end`, and moves `end` past them. */
Status journal_replay(Journal *journal, RecordHandler *handle, void *context);

/* A writer calls this after the replay. It moves a torn tail to PATH.torn, raises an older
 * version in the heading, and syncs the file. */
Status journal_repair(Journal *journal);

/* A journal that shares this one's file, placed before the first group for another replay. It must
 * not be destroyed. */
Journal journal_rewound(const Journal *journal);

/* Writes the pending records as a group, even if there are none, and waits for the disk. After a
 * failure nothing is known of what the disk holds, so the caller must stop. */
Status journal_commit(Journal *journal);

/* Appends the commit line that makes `records` the group after `mark`, and moves the mark past
 * it. */
void journal_seal(Buffer *records, JournalMark *mark);

/* Whether the journal has a group that ends at the mark. */
bool journal_has_mark(Journal *journal, JournalMark mark);

/* Reads the records of the group at byte offset `start`. False if no valid group starts there. */
bool journal_read_group(FILE *file, uint64_t start, Buffer *records);

#endif
