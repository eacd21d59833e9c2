#include "swamp/view/narrator.h"

#include <inttypes.h>

void narrator_add_count(Buffer *out, uint64_t count, const char *one, const char *many) {
    buffer_format(out, "%" PRIu64 " %s", count, count == 1 ? one : many);
}

static void narrate_death(Buffer *out, const Swamp *swamp) {
    buffer_format(out, "Hek died on turn %" PRIu64 " of life %" PRIu64 ", after ",
                  swamp->life.turns, swamp->life.number);
    narrator_add_count(out, swamp->life.kills, "kill", "kills");
    buffer_add_string(out, ".\n");
}

/* Users choose the names, so the sentences are worded to avoid "a" or "an" right before a name. */
static void narrate(void *out, const SwampEvent *event) {
    if (event->type == SWAMP_MOVED && !event->who)
        buffer_format(out, "Turn %" PRIu64 ": Hek wades to row %d, column %d.\n",
                      event->swamp->life.turns, event->square.row + 1, event->square.column + 1);
    else if (event->type == SWAMP_ENTERED)
        buffer_format(out, "A new %s creeps in.\n", event->who->name);
    else if (event->type == SWAMP_KILLED)
        buffer_format(out, "Hek kills the %s.\n", event->who->name);
    else if (event->type == SWAMP_DIED)
        narrate_death(out, event->swamp);
}

Observer narrator_of_turns(Buffer *out) {
    return (Observer){narrate, out, SWAMP_EVERY_EVENT};
}

Observer narrator_of_deaths(Buffer *out) {
    return (Observer){narrate, out, 1U << SWAMP_DIED};
}
