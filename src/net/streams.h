/* Streams of server-sent events. A published event goes to the streams that subscribe to its topic,
 * and a broadcast goes to all of them. Nothing is sent before streams_send. */
#ifndef NET_STREAMS_H
#define NET_STREAMS_H

#include "net/connection.h"

typedef struct Subscription Subscription;
typedef struct Stream Stream;

/* A zeroed Topic has no subscribers. While it has any it must not move, since they point to it. */
typedef struct {
    Subscription *first;
} Topic;

/* A zeroed Streams is empty and ready for use. */
typedef struct {
    Stream **all;
    size_t count, capacity;
    Stream *first_due; /* the linked list of streams that have new output */
    size_t backlog;    /* the bytes of memory that hold unsent output, over all streams */
    size_t unwritten;  /* the bytes added since the due streams were last written */
    Buffer broadcast;
    uint64_t broadcast_number;
    size_t unvisited; /* all[0] to all[unvisited - 1] may still lack the broadcast */
    double send_at, sweep_at;
} Streams;

void streams_destroy(Streams *streams);

/* Takes over the connection's socket and output, and leaves it closed. */
Stream *streams_add(Streams *streams, Connection *connection, double now);

/* Adds events for this stream alone. The limits on unsent output are enforced here, before any
 * memory is taken, so this may close the stream, or others that are further behind. */
void streams_append(Streams *streams, Stream *stream, Span events);

void streams_subscribe(Topic *topic, Stream *stream);
void streams_destroy_topic(Topic *topic);
void streams_publish(Streams *streams, const Topic *topic, Span events);

/* Sends events to every stream. The previous broadcast must be finished: `unvisited` must be 0. */
void streams_broadcast(Streams *streams, Span events);

/* When streams_send will next have something to do. */
double streams_deadline(const Streams *streams);

/* Writes waiting output. It drops streams that have closed or have read nothing for `timeout`
 * seconds. */
void streams_send(Streams *streams, double now, double timeout);

#endif
