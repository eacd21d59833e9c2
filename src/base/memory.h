/* Allocation that either succeeds or ends the program, so that callers need no failure path.
 * Everything from here is released with free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/compiler.h"

#include <stddef.h>
#include <stdlib.h>

/* The handler must not return. Without one, exhaustion aborts. */
void memory_on_exhaustion(void (*handler)(void));

/* Room for count items, zeroed. */
NEVER_NULL void *memory_allocate(size_t count, size_t item_size);

/* The same for a large array that is read at random. It asks for huge pages, where there are any.
 */
NEVER_NULL void *memory_allocate_large(size_t count, size_t item_size);

/* Like realloc: added room is not zeroed. */
NEVER_NULL void *memory_resize(void *items, size_t count, size_t item_size);

/* Makes room for at least `needed` items, doubling so that appending costs constant time. */
NEVER_NULL void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

NEVER_NULL void *memory_copy(const void *items, size_t count, size_t item_size);

#endif
