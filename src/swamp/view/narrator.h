/* The observer that tells a swamp's events in sentences. */
#ifndef SWAMP_VIEW_NARRATOR_H
#define SWAMP_VIEW_NARRATOR_H

#include "base/buffer.h"
#include "swamp/rules/observer.h"

/* Appends a line to `out` for each event but the steps of enemies, which a picture shows better. */
Observer narrator_of_turns(Buffer *out);

/* The same for deaths alone. */
Observer narrator_of_deaths(Buffer *out);

/* "1 kill", "2 kills". */
void narrator_add_count(Buffer *out, uint64_t count, const char *one, const char *many);

#endif
