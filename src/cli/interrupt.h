/* Lets SIGINT, SIGTERM and SIGHUP end long work at a point of its own choosing, so that what is
 * finished is not lost. A further signal, a second or more later, is fatal at once. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* `wake`, which may be NULL, is called inside the signal handler to cut a wait short. */
void interrupt_begin(void (*wake)(void));

/* Interrupts every thread's work because one of them has failed, with the cause in errno. */
void interrupt_for_failure(void);

bool interrupt_is_pending(void);

/* Dies of the signal if one came, as the shell expects, so the output must be flushed first.
 * Otherwise returns the errno of the failure, or 0. */
int interrupt_end(void);

#endif
