/* The rules for players' names. */
#ifndef MAYHEM_SERVER_STATE_PLAYER_NAME_H
#define MAYHEM_SERVER_STATE_PLAYER_NAME_H

#include "base/buffer.h"

enum { LONGEST_PLAYER_NAME = 40 };

/* Both return NULL for a valid name, and otherwise what is wrong with it. The first checks what
 * every name in a journal satisfies, so it must never become stricter. The second adds the rules
 * for a name that is registered now. */
const char *player_name_check_stored(Span name);
const char *player_name_check_new(Span name);

/* Replaces `out` with the name's normal form, which is the same for all ways of writing it: in any
 * case, with accents composed or apart, with any kind of space, with or without joiners. */
Span player_name_normalize(Span name, Buffer *out);

#endif
