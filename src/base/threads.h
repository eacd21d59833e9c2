/* Starts threads. Games and other numbered work go through sim/runner.h, which is built on this. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdint.h>

enum { THREADS_MOST = 1024 };

/* The numbers from `first` up to, and without, `end`. */
typedef struct {
    uint64_t first, end;
} Range;

unsigned threads_online(void);

/* Calls work(context) on this thread and on up to count - 1 more, then waits for them. The system
 * may grant fewer, so they must share the work out as they go. */
void threads_run(unsigned count, void (*work)(void *context), void *context);

#endif
