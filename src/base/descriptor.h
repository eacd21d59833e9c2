#ifndef BASE_DESCRIPTOR_H
#define BASE_DESCRIPTOR_H

#include "base/span.h"

/* Writes every byte, and waits for room if the descriptor is non-blocking. False, with errno set,
 * on failure. */
bool descriptor_write_all(int descriptor, Span bytes);

#endif
