/* Streams of server-sent events. An event goes to the streams that follow its topic, and a
 * bulletin to all of them. Nothing leaves before streams_send. */
#ifndef NET_STREAMS_H
#define NET_STREAMS_H

#include "net/connection.h"

typedef struct Subscription Subscription;
typedef struct Stream Stream;

/* Zeroed, it has no followers. It must not move while it has any. */
typedef struct {
    Subscription *first;
} Topic;

/* Zeroed, it is ready. */
typedef struct {
    Stream **all;
    size_t count, capacity;
    Stream *first_due; /* those with new output, in a chain */
    Buffer broadcast;
    uint64_t broadcast_number;
    size_t unvisited; /* streams, from the first, that may still lack the bulletin */
    double send_at, sweep_at;
} Streams;

void streams_destroy(Streams *streams);

/* Takes over the connection's socket and output, and leaves it closed. */
Stream *streams_add(Streams *streams, Connection *connection, double now);

/* Where to append events for this stream alone. */
Buffer *streams_output(Streams *streams, Stream *stream);

void streams_subscribe(Topic *topic, Stream *stream);
void streams_destroy_topic(Topic *topic);
void streams_publish(Streams *streams, const Topic *topic, Span events);

/* Events for every stream. The last bulletin must have gone out, so `unvisited` is 0. */
void streams_broadcast(Streams *streams, Span events);

/* When streams_send will next have something to do. */
double streams_deadline(const Streams *streams);

/* Writes what is due, and drops streams that have gone or taken nothing for `timeout` seconds. */
void streams_send(Streams *streams, double now, double timeout);

#endif
