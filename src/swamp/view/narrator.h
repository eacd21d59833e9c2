/* The observer that describes a swamp's events in sentences. */
#ifndef SWAMP_VIEW_NARRATOR_H
#define SWAMP_VIEW_NARRATOR_H

#include "base/buffer.h"
#include "swamp/rules/observer.h"

/* Appends a line to `out` for each event, except the enemies' steps, which the grid
 * shows better. */
Observer narrator_of_turns(Buffer *out);

/* Appends a line only when Hek dies. */
Observer narrator_of_deaths(Buffer *out);

/* Appends a count and its noun, as in "1 kill" or "2 kills". */
void narrator_add_count(Buffer *out, uint64_t count, const char *one, const char *many);

#endif
