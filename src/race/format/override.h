/* --set and --unset, which change the lines of a board before they are read as rules. */
#ifndef RACE_FORMAT_OVERRIDE_H
#define RACE_FORMAT_OVERRIDE_H

#include "race/format/lines.h"

typedef struct {
    const char *text; /* a line to set, or the first words of the lines to unset */
    bool unsets;
} Override;

/* The text must outlive the lines. False if it fails the reader. */
bool override_apply(Lines *lines, Override override, Reader *reader);

#endif
