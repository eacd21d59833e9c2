/* The event loop of a single-threaded HTTP server. Each iteration has two halves: loop_receive
 * answers requests into memory, and only loop_send writes to the sockets. So whatever the caller
 * syncs to disk between the two is durable before any client hears of it. */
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
    const Names *hosts; /* the allowed names, for hosts_check */
    double timeout;     /* seconds allowed for a request to arrive, or for output to be read */
    RequestHandler *handle;
    void *context;
} LoopSettings;

typedef struct {
    LoopSettings settings;
    double now; /* when this iteration began */
    Streams streams;
    Connection *connections;
    size_t count, capacity;
    size_t connection_limit; /* on connections and streams together */
    size_t next_to_answer;   /* the index of the connection at which answering starts */
    struct pollfd *polled;
    size_t polled_capacity;
    int wake_pipe[2];
    /* When to next check for timeouts, and when to accept connections again after a failure. */
    double sweep_at, listen_at;
    Buffer joined_body;
} Loop;

/* False, with errno set, if a system call fails. The caller still owns the listener. */
bool loop_init(Loop *loop, LoopSettings settings);
void loop_destroy(Loop *loop);

/* Waits for a client, for loop_wake or until `deadline`. Then it calls the handler for each whole
 * request. */
void loop_receive(Loop *loop, double deadline);
void loop_send(Loop *loop);

/* Makes loop_receive stop waiting. It is safe in a signal handler and in any thread. */
void loop_wake(const Loop *loop);

/* Turns the connection into a stream of events. Returns NULL if it has answered without a stream:
 * the request was a HEAD, or there are too many streams. */
Stream *loop_open_stream(Loop *loop, Connection *connection, const HttpRequest *request);

#endif
