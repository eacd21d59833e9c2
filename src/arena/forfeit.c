#include "arena/forfeit.h"

static const char *const names[FORFEITS + 1] = {
    "",      "exited",  "startup-timeout", "timeout", "half-line", "not-reading",
    "flood", "garbled", "illegal",         NULL};

const char *forfeit_name(Forfeit forfeit) {
    return names[forfeit];
}

Forfeit forfeit_of_reason(Span reason) {
    int found = span_find_keyword(span_take_word(&reason), names);
    return found < 0 ? FORFEIT_NONE : (Forfeit)found;
}
