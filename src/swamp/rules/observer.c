#include "swamp/rules/observer.h"

#include <assert.h>

void audience_subscribe(Audience *audience, Observer observer) {
    assert(audience->count < AUDIENCE_MOST_OBSERVERS);
    audience->observers[audience->count++] = observer;
    audience->wanted |= observer.wanted;
}

void audience_notify(const Audience *audience, const SwampEvent *event) {
    for (size_t at = 0; at < audience->count; at++)
        if (audience->observers[at].wanted >> event->type & 1)
            audience->observers[at].notify(audience->observers[at].context, event);
}
