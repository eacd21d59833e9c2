/* The events of a turn, published with the Observer pattern. The rules do not know who receives
 * them: the narrator, the event log and the simulation each subscribe to the types that
 * they want. */
#ifndef SWAMP_RULES_OBSERVER_H
#define SWAMP_RULES_OBSERVER_H

#include "swamp/rules/swamp.h"

typedef enum { SWAMP_MOVED, SWAMP_ENTERED, SWAMP_KILLED, SWAMP_DIED, SWAMP_EVENTS } SwampEventType;

enum { SWAMP_EVERY_EVENT = (1 << SWAMP_EVENTS) - 1, OBSERVER_LIST_MOST = 4 };

typedef struct {
    SwampEventType type;
    const Swamp *swamp;   /* just after the event, so the turn may be unfinished */
    const EnemyKind *who; /* NULL for Hek */
    GridSquare square;
} SwampEvent;

typedef struct {
    void (*notify)(void *context, const SwampEvent *event);
    void *context;
    unsigned wanted; /* has the bit 1 << type for each type of event to receive */
} Observer;

/* Zeroed, it has no observers. */
typedef struct {
    Observer observers[OBSERVER_LIST_MOST];
    size_t count;
    unsigned wanted; /* the types that any observer wants */
} ObserverList;

void observer_list_add(ObserverList *observers, Observer observer);

/* Calls each observer that wants the event, in the order in which they were added. */
void observer_list_notify(const ObserverList *observers, const SwampEvent *event);

#endif
