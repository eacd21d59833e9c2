/* A table whose rows a user picks by name, such as formats, strategies and keywords. Look-up, the
 * advice after a slip and the list in --help all read the table, so a new row reaches each. */
#ifndef TEXT_CHOICES_H
#define TEXT_CHOICES_H

#include "base/buffer.h"

typedef struct {
    const char *name;
    const char *values;  /* what follows the name, as in "FROM TO", or NULL */
    const char *summary; /* for --help */
} Choice;

/* Gives row `index`, from 0. Past the last row it gives NULL. */
typedef const Choice *ChoiceList(size_t index);

/* The index of the row with this name, in any case, or -1. */
int choices_find(ChoiceList *list, Span name);

/* The name that was probably meant, or NULL if none is near. */
const char *choices_nearest(ChoiceList *list, Span typed);

/* Appends "did you mean 'x'?" or, if no name is near, "expected x, y or z". */
void choices_advise(Buffer *out, ChoiceList *list, Span typed);

#endif
