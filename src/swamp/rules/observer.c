#include "swamp/rules/observer.h"

#include <assert.h>

void observer_list_add(ObserverList *observers, Observer observer) {
    assert(observers->count < OBSERVER_LIST_MOST);
    observers->observers[observers->count++] = observer;
    observers->wanted |= observer.wanted;
}

void observer_list_notify(const ObserverList *observers, const SwampEvent *event) {
    for (size_t at = 0; at < observers->count; at++)
        if (observers->observers[at].wanted >> event->type & 1)
            observers->observers[at].notify(observers->observers[at].context, event);
}
