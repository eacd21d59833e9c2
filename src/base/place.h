/* Where in its input a fault or a notice belongs. */
#ifndef BASE_PLACE_H
#define BASE_PLACE_H

#include <stdint.h>

typedef struct {
    const char *file; /* NULL where no file is at fault */
    uint64_t line;    /* 0 where no line is */
} Place;

#define NOWHERE ((Place){0})

#endif
