/* SIGINT, SIGTERM and SIGHUP. A signal that the program was started with ignored stays ignored, as
 * nohup and a shell's background jobs expect.
 *
 * Work that must not be cut short runs between interrupt_hold and interrupt_release. A signal in
 * between is only noted, and takes effect on release. A second one, a second or more after the
 * first, takes effect at once. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on a signal writes `farewell` to standard output and exits with status 0, where it would
 * have killed the program. A hold then delays that by two seconds at most. */
void interrupt_exit_cleanly(const char *farewell);

/* `wake`, which may be NULL, is called inside the signal handler to cut a wait short. */
void interrupt_hold(void (*wake)(void));

/* Does not return if a signal came, so flush the output first. Otherwise it returns the errno of
 * interrupt_for_failure, or 0. */
int interrupt_release(void);

/* Interrupts every thread's work because one of them has failed, with the cause in errno. */
void interrupt_for_failure(void);

bool interrupt_is_pending(void);

#endif
