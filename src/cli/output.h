/* Standard output, buffered and checked. A failed write ends the program with status 3, and a
 * closed pipe ends it quietly, so no caller can leave a short result behind a status of 0. It does
 * not use stdio, which loses bytes when the descriptor is non-blocking. One thread at a time may
 * call these. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"

void output_write(Span text);
PRINTF_LIKE(1, 2) void output_format(const char *format, ...);

/* Writes the buffer and empties it. */
void output_drain(Buffer *buffer);

void output_flush(void);

/* In characters; 0 unless standard output is a terminal that knows its width. */
size_t output_screen_width(void);

/* The last check: some file systems report a full disk only on closing. */
void output_close(void);

#endif
