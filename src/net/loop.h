/* An HTTP server in one thread, around poll. It works in turns of two halves: loop_receive answers
 * requests into memory, and only loop_send lets bytes out. Whatever the caller makes durable
 * between the two is thus on disk before any client can know of it. */
#ifndef NET_LOOP_H
#define NET_LOOP_H

#include "base/names.h"
#include "net/http.h"
#include "net/streams.h"

#include <poll.h>

/* Appends one response to the connection's output, or calls loop_open_stream. */
typedef void RequestHandler(void *context, Connection *connection, const HttpRequest *request);

typedef struct {
    int listener;
    const Names *hosts; /* as hosts_check takes them */
    double timeout;     /* seconds for a request to come whole, or for output to be taken */
    RequestHandler *handle;
    void *context;
} LoopSettings;

typedef struct {
    LoopSettings settings;
    double now; /* when this turn began */
    Streams streams;
    Connection *connections;
    size_t count, capacity;
    size_t most; /* connections and streams together */
    struct pollfd *polled;
    size_t polled_capacity;
    int wake_pipe[2];
    double sweep_at, listen_at;
    Buffer joined_body;
} Loop;

/* False, with errno set, if the system refuses. The listener stays the caller's to close. */
bool loop_init(Loop *loop, LoopSettings settings);
void loop_destroy(Loop *loop);

/* Waits for clients, for loop_wake or until `deadline`, and hands over each whole request. */
void loop_receive(Loop *loop, double deadline);
void loop_send(Loop *loop);

/* Safe in a signal handler and in any thread. */
void loop_wake(const Loop *loop);

/* Answers a request with a stream of events. NULL if the request was answered otherwise. */
Stream *loop_open_stream(Loop *loop, Connection *connection, const HttpRequest *request);

#endif
