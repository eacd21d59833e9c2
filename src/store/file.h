/* Writes that must survive a crash. Each function is false, with errno set, when it fails. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/buffer.h"

#include <sys/stat.h>

/* Waits until the disk itself holds what was written. */
bool file_sync(int descriptor);

/* Appends everything from `offset` to the end. */
bool file_read_from(int descriptor, uint64_t offset, Buffer *out);

/* Closes the descriptor, and keeps errno for whichever step failed first. */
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

/* The file that symbolic links lead to, even if it does not exist yet. Replacing that one keeps the
 * links. The caller frees it. NULL, with errno set, if they go round in a circle. */
char *file_follow_links(const char *path);

/* FOLDER/.NAME.SUFFIX, for a working file that neither a user's name nor a * should meet. The
 * caller frees it. */
char *file_hidden_beside(const char *path, const char *suffix);

/* Makes a creation or renaming inside the file's folder durable. */
bool file_sync_folder_of(const char *path);

/* Leaves the old content or the new, whole, and keeps the permissions, and the owner if it may.
 * The draft is always .NAME.new, so that crashes cannot pile up files; the caller's lock keeps
 * other writers away. */
bool file_replace(const char *path, Span bytes);

/* Like mkdir -p, for the owner alone. */
bool file_make_folders(const char *path);

/* Where a program keeps NAME by default: under $XDG_STATE_HOME, else ~/.local/state. The caller
 * frees it. NULL if neither variable is set. */
char *file_state_path(const char *name);

#endif
