/* The Observer pattern. A turn publishes what happens in it and knows nothing of who listens: the
 * narrator, the event log and the statistics each subscribe to the events that they want. */
#ifndef SWAMP_RULES_OBSERVER_H
#define SWAMP_RULES_OBSERVER_H

#include "swamp/rules/swamp.h"

typedef enum { SWAMP_MOVED, SWAMP_ENTERED, SWAMP_KILLED, SWAMP_DIED, SWAMP_EVENTS } SwampEventType;

enum { SWAMP_EVERY_EVENT = (1 << SWAMP_EVENTS) - 1, OBSERVER_LIST_MOST = 4 };

typedef struct {
    SwampEventType type;
    const Swamp *swamp;   /* in mid-turn, unless Hek has died; its counts include this event */
    const EnemyKind *who; /* NULL for Hek */
    GridSquare square;
} SwampEvent;

typedef struct {
    void (*notify)(void *context, const SwampEvent *event);
    void *context;
    unsigned wanted; /* a bit for each type */
} Observer;

/* Zeroed, it has no observers. */
typedef struct {
    Observer observers[OBSERVER_LIST_MOST];
    size_t count;
    unsigned wanted;
} ObserverList;

void observer_list_add(ObserverList *observers, Observer observer);

/* Tells those who want the event, in the order in which they subscribed. */
void observer_list_notify(const ObserverList *observers, const SwampEvent *event);

#endif
