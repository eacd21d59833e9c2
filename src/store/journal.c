/* A commit line gives the length of its group, so a valid group can be recognised after any kind of
 * damage, even where bytes were lost or added before it. */
#include "store/journal.h"

#include "base/checksum.h"
#include "base/descriptor.h"
#include "base/number.h"
#include "cli/message.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_COMMIT_LINE = 64 };

typedef struct {
    uint64_t number, length, checksum;
} Commit;

/* The group's number starts the checksum, so that damage to the number is detected too. */
static uint32_t group_checksum(uint64_t number, Span records) {
    return checksum_add((uint32_t)number, records);
}

static void pass_group(JournalMark *mark, Span group, uint64_t checksum) {
    *mark = (JournalMark){mark->bytes + group.length, mark->lines + span_count(group, '\n'),
                          mark->groups + 1, checksum};
}

void journal_seal(Buffer *records, JournalMark *mark) {
    uint32_t checksum = group_checksum(mark->groups + 1, buffer_span(records));
    buffer_format(records, "commit %" PRIu64 " %zu %" PRIu32 "\n", mark->groups + 1,
                  records->length, checksum);
    pass_group(mark, buffer_span(records), checksum);
}

static bool take_number(Span *rest, char ending, uint64_t *value) {
    Span digits;
    return span_cut(rest, ending, &digits) && number_read_unsigned(digits, value);
}

static bool read_commit(Span line, Commit *commit) {
    Span keyword;
    return span_cut(&line, ' ', &keyword) && span_equals(keyword, span_of("commit")) &&
           take_number(&line, ' ', &commit->number) && take_number(&line, ' ', &commit->length) &&
           take_number(&line, '\n', &commit->checksum);
}

/* Appends lines to `text`, up to and including the next commit line. Returns the offset of that
 * line in `text`, or SIZE_MAX if the file ends first. */
static size_t read_to_commit(FILE *file, Buffer *text, Commit *commit) {
    size_t start = text->length;
    for (int byte; (byte = getc_unlocked(file)) != EOF;) {
        buffer_add_byte(text, (char)byte);
        if (byte != '\n')
            continue;
        if (read_commit(span_after(buffer_span(text), start), commit))
            return start;
        start = text->length;
    }
    return SIZE_MAX;
}

static bool ends_valid_group(const Buffer *text, size_t end, Commit commit) {
    return commit.length <= end &&
           commit.checksum == group_checksum(commit.number, (Span){text->text + end - commit.length,
                                                                   (size_t)commit.length});
}

/* The flush discards what stdio has read ahead, since the file may have been cut and rewritten
 * since. */
static bool seek(FILE *file, uint64_t byte) {
    fflush(file);
    return byte <= INT64_MAX && fseeko(file, (off_t)byte, SEEK_SET) == 0;
}

bool journal_read_group(FILE *file, uint64_t start, Buffer *records) {
    Commit commit;
    records->length = 0;
    size_t end = seek(file, start) ? read_to_commit(file, records, &commit) : SIZE_MAX;
    if (end == SIZE_MAX || commit.length != end || !ends_valid_group(records, end, commit))
        return false;
    records->length = end;
    return true;
}

bool journal_has_mark(Journal *journal, JournalMark mark) {
    Buffer text = {0};
    Commit commit;
    uint64_t start = mark.bytes > LONGEST_COMMIT_LINE ? mark.bytes - LONGEST_COMMIT_LINE : 0;
    bool found = false;
    if (seek(journal->file, start))
        while (start + text.length < mark.bytes &&
               read_to_commit(journal->file, &text, &commit) != SIZE_MAX)
            found = start + text.length == mark.bytes && commit.number == mark.groups &&
                    commit.checksum == mark.checksum;
    buffer_destroy(&text);
    return found;
}

static Status replay_group(const Journal *journal, Span records, RecordHandler *handle,
                           void *context) {
    Place place = {journal->path, journal->end.lines + 1};
    const char *start = records.text;
    for (Span record; span_cut(&records, '\n', &record); place.line++) {
        const char *fault =
            handle(context, record, journal->end.bytes + (size_t)(record.text - start));
        if (fault)
            return message_error(STATUS_INVALID, place, "cannot replay '%.*s': %s",
                                 SPAN_SHOWN(record), fault);
    }
    return STATUS_DONE;
}

static Status refuse_damage(const Journal *journal) {
    return message_error(STATUS_INVALID, (Place){journal->path, journal->end.lines + 1},
                         "the group that starts here, after byte %" PRIu64
                         ", is damaged, and later ones are intact; "
                         "restore the file, or cut it to that many bytes to give up what follows",
                         journal->end.bytes);
}

Status journal_replay(Journal *journal, RecordHandler *handle, void *context) {
    Buffer text = {0};
    Commit commit;
    Status status = seek(journal->file, journal->end.bytes)
                        ? STATUS_DONE
                        : message_system_error(journal->path, "read");
    for (size_t end;
         !status && (end = read_to_commit(journal->file, &text, &commit)) != SIZE_MAX;) {
        /* Skips what is not a valid group. It also skips an old group, which can reappear after a
         * crash if the file system has reused a disk block. */
        if (!ends_valid_group(&text, end, commit) || commit.number <= journal->end.groups)
            continue;
        status = commit.length == end && commit.number == journal->end.groups + 1
                     ? replay_group(journal, (Span){text.text, end}, handle, context)
                     : refuse_damage(journal);
        pass_group(&journal->end, buffer_span(&text), commit.checksum);
        text.length = 0;
    }
    buffer_destroy(&text);
    return !status && ferror(journal->file) ? message_system_error(journal->path, "read") : status;
}

static JournalMark after_heading(const Journal *journal) {
    return (JournalMark){.bytes = strlen(journal->heading), .lines = 1};
}

Journal journal_rewound(const Journal *journal) {
    return (Journal){.path = journal->path, .file = journal->file, .end = after_heading(journal)};
}

static size_t version_offset(const Journal *journal) {
    return strlen(journal->heading) - 2;
}

/* Only one byte changes, so a crash leaves either version. On Linux, pwrite ignores its offset
 * while O_APPEND is set. A second descriptor would not do, since closing it releases the lock. */
static bool raise_version(const Journal *journal) {
    int descriptor = fileno(journal->file), flags = fcntl(descriptor, F_GETFL);
    size_t offset = version_offset(journal);
    return fcntl(descriptor, F_SETFL, flags & ~O_APPEND) == 0 &&
           pwrite(descriptor, journal->heading + offset, 1, (off_t)offset) == 1 &&
           fcntl(descriptor, F_SETFL, flags) == 0;
}

static void save_tail(Journal *journal) {
    Buffer tail = {0}, path = {0};
    if (seek(journal->file, journal->end.bytes))
        for (int byte; (byte = getc_unlocked(journal->file)) != EOF;)
            buffer_add_byte(&tail, (char)byte);
    buffer_format(&path, "%s.torn", journal->path);
    if (tail.length) {
        bool saved = file_replace(buffer_string(&path), buffer_span(&tail));
        message_notice((Place){journal->path, journal->end.lines + 1},
                       "cut off a torn tail: %zu bytes of a write that a crash left unfinished%s%s",
                       tail.length, saved ? "; they are kept in " : "", saved ? path.text : "");
    }
    chmod(buffer_string(&path), 0600);
    buffer_destroy(&tail);
    buffer_destroy(&path);
}

/* The file is synced even if nothing was cut, because a killed writer may have left a whole group
 * that is not yet on disk. */
Status journal_repair(Journal *journal) {
    int descriptor = fileno(journal->file);
    if (journal->end.bytes)
        save_tail(journal);
    bool repaired = ftruncate(descriptor, (off_t)journal->end.bytes) == 0;
    if (repaired && journal->end.bytes == 0) {
        journal->end = after_heading(journal);
        repaired = descriptor_write_all(descriptor, span_of(journal->heading));
    } else if (repaired && journal->is_older) {
        repaired = raise_version(journal);
    }
    return repaired && file_sync(descriptor) && file_sync_folder_of(journal->path)
               ? STATUS_DONE
               : message_system_error(journal->path, "write");
}

Status journal_commit(Journal *journal) {
    int descriptor = fileno(journal->file);
    journal_seal(&journal->pending, &journal->end);
    if (!descriptor_write_all(descriptor, buffer_span(&journal->pending)) || !file_sync(descriptor))
        return message_system_error(journal->path, "write");
    journal->pending.length = 0;
    return STATUS_DONE;
}

static bool fits_heading(Journal *journal, size_t offset, int byte) {
    if (offset == version_offset(journal))
        journal->is_older = byte >= '1' && byte < journal->heading[offset];
    return byte == journal->heading[offset] ||
           (offset == version_offset(journal) && journal->is_older);
}

/* A file with only the start of its heading counts as empty: a crash came while it was being
 * created. */
static Status read_heading(Journal *journal) {
    size_t matched = 0;
    int byte = EOF;
    while (journal->heading[matched] && fits_heading(journal, matched, byte = getc(journal->file)))
        matched++;
    if (!journal->heading[matched])
        journal->end = after_heading(journal);
    else if (ferror(journal->file))
        return message_system_error(journal->path, "read");
    else if (byte != EOF)
        return message_error(
            STATUS_INVALID, (Place){journal->path, 1},
            "expected '%.*s' and LF; the file is damaged, edited or from a later release",
            (int)strlen(journal->heading) - 1, journal->heading);
    return STATUS_DONE;
}

static Status lock(const Journal *journal) {
    if (fcntl(fileno(journal->file), F_SETLK,
              &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) == 0)
        return STATUS_DONE;
    if (errno != EACCES && errno != EAGAIN)
        return message_system_error(journal->path, "lock");
    return message_error(STATUS_SYSTEM, (Place){journal->path, 0},
                         "in use by another server; stop that one, or choose another folder");
}

Status journal_open(Journal *journal, const char *path, const char *heading, bool writing) {
    *journal = (Journal){.path = path, .heading = heading};
    int descriptor = open(path, writing ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY, 0600);
    if (descriptor < 0 || !(journal->file = fdopen(descriptor, "r")))
        return message_system_error(path, "open");
    Status status = writing ? lock(journal) : STATUS_DONE;
    return status ? status : read_heading(journal);
}

void journal_destroy(Journal *journal) {
    if (journal->file)
        fclose(journal->file);
    buffer_destroy(&journal->pending);
}
