/* The file that a tournament appends its games to, in their order, and resumes from. After any
 * interruption it holds the first bytes of the unbroken run, so it needs no state beside itself.
 * These functions print their own error messages. */
#ifndef ARENA_GAME_FILE_H
#define ARENA_GAME_FILE_H

#include "base/span.h"
#include "base/status.h"

typedef struct {
    const char *path;
    int descriptor;
    void *mapping;
    size_t mapped_length;
    Span content; /* what earlier runs wrote; valid until game_file_keep */
} GameFile;

/* Opens or creates the file, and refuses one that another run is writing. game_file_close must
 * follow, even if this fails. */
Status game_file_open(GameFile *file, const char *path);

/* Cuts off all but the first `length` bytes of the content. */
Status game_file_keep(GameFile *file, size_t length);

Status game_file_append(GameFile *file, Span games);
Status game_file_close(GameFile *file);

#endif
