/* The one line on standard error that gives the share done and the time left. It shows only on a
 * terminal, and only once the work has taken half a second. Any thread may call these. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

/* `unit` is what is counted, such as "games". A total of 0 means that it is not known. Pairs of
 * begin and end may nest, and the outer pair then keeps its unit, total and count. */
void progress_begin(const char *unit, uint64_t total);
void progress_end(void);

void progress_add(uint64_t done);

/* Corrects the total, for work that learns its size as it goes. */
void progress_set_remaining(uint64_t remaining);

/* Sets the text that ends the line, such as the score. It is copied, and must be safe to print. */
void progress_set_note(const char *note);

/* Wipes the line until it is next drawn. Messages and standard output do this by themselves. */
void progress_hide(void);

#endif
