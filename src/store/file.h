/* File operations for data that must survive a crash. A function that returns bool returns false,
 * with errno set, when it fails. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/buffer.h"

#include <sys/stat.h>

/* Waits until the disk itself holds what was written. */
bool file_sync(int descriptor);

/* Appends the bytes from `offset` to the end of the file to `out`. */
bool file_read_from(int descriptor, uint64_t offset, Buffer *out);

/* Closes the descriptor after a step whose result was `succeeded`. True if both succeeded;
 * otherwise errno is that of the first failure. */
bool file_close_after(int descriptor, bool succeeded);

static inline bool file_is_same(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

static inline struct timespec file_modified(const struct stat *file) {
#ifdef __APPLE__
    return file->st_mtimespec;
#else
    return file->st_mtim;
#endif
}

/* The path that a chain of symbolic links ends at, even if no file is there yet. Replacing the file
 * at that path keeps the links. The caller frees it. NULL, with errno set, if the links form a
 * loop. */
char *file_follow_links(const char *path);

/* Whether two paths lead to one regular file, or would once it was created. */
bool file_paths_are_same(const char *first, const char *second);

/* Turns FOLDER/NAME into FOLDER/.NAME.SUFFIX, the path of a working file. The dot keeps it clear of
 * the user's own files and of shell wildcards. The caller frees it. */
char *file_hidden_beside(const char *path, const char *suffix);

/* Makes a creation or renaming inside the file's folder durable. */
bool file_sync_folder_of(const char *path);

/* Replaces a file atomically: after a crash it has either the old content or the new. It keeps the
 * permissions, and the owner where that is allowed. The temporary file is always .NAME.new, so that
 * crashes cannot pile up files. The caller must therefore hold a lock against other writers. */
bool file_replace(const char *path, Span bytes);

/* Like mkdir -p. Only the owner has access to the new folders. */
bool file_make_folders(const char *path);

/* Where a program keeps NAME by default: under $XDG_STATE_HOME, else ~/.local/state. The caller
 * frees it. NULL if neither variable is set. */
char *file_state_path(const char *name);

#endif
