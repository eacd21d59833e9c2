/* A call to poll costs time in proportion to the number of connections, however few are ready. So
 * event streams are left out of it, and the least time between iterations grows with the number of
 * connections. A few clients are answered at once, while with thousands each poll, and each write
 * to disk, serves many requests. */
#include "net/loop.h"

#include "base/clock.h"
#include "base/memory.h"
#include "net/exchange.h"
#include "net/response.h"
#include "net/socket.h"

#include <errno.h>
#include <math.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_CONNECTIONS = 24000,
    SPARE_DESCRIPTORS = 24,
    LINGERING_REFUSALS = 8,
    ACCEPTS_PER_ITERATION = 256
};
/* The memory that replies may take: those of one iteration, and those left from earlier ones. */
enum { NEW_OUTPUT_LIMIT = 8 << 20, OLD_OUTPUT_LIMIT = 24 << 20 };
enum { POLLED_WAKE, POLLED_LISTENER, POLLED_CONNECTIONS };

static const double spacing_per_connection = 1e-5, shortest_sleep = 2e-4, longest_spacing = 0.005;
static const double sweep_interval = 0.25, longest_wait = 3600, silence_allowed = 1;

bool loop_init(Loop *loop, LoopSettings settings) {
    size_t descriptors = socket_claim_descriptors(MOST_CONNECTIONS + SPARE_DESCRIPTORS);
    *loop = (Loop){.settings = settings, .now = clock_seconds()};
    loop->connection_limit = descriptors > SPARE_DESCRIPTORS ? descriptors - SPARE_DESCRIPTORS : 1;
    return pipe(loop->wake_pipe) == 0 && socket_stop_blocking(loop->wake_pipe[0]) &&
           socket_stop_blocking(loop->wake_pipe[1]);
}

void loop_destroy(Loop *loop) {
    for (size_t at = 0; at < loop->count; at++)
        connection_close(&loop->connections[at]);
    free(loop->connections);
    free(loop->polled);
    streams_destroy(&loop->streams);
    buffer_destroy(&loop->joined_body);
    close(loop->wake_pipe[0]);
    close(loop->wake_pipe[1]);
}

void loop_wake(const Loop *loop) {
    int saved = errno;
    while (write(loop->wake_pipe[1], "", 1) < 0 && errno == EINTR)
        continue;
    errno = saved;
}

/* Streams may take only three quarters of the connections, so that some are left for requests. */
Stream *loop_open_stream(Loop *loop, Connection *connection, const HttpRequest *request) {
    if (loop->streams.count >= loop->connection_limit - loop->connection_limit / 4) {
        HttpRefusal refusal = {HTTP_TOO_MANY_REQUESTS,
                               "the server has too many event streams; try again later"};
        response_refuse(&connection->output, request, refusal, NULL);
        return NULL;
    }
    response_begin_stream(&connection->output);
    if (request->method == HTTP_HEAD) {
        connection->state = CONNECTION_FINISHING;
        return NULL;
    }
    buffer_add_string(&connection->output, "retry: 1000\n\n");
    return streams_add(&loop->streams, connection, loop->now);
}

static void add_connection(Loop *loop, Connection connection) {
    loop->connections =
        memory_grow(loop->connections, &loop->capacity, loop->count + 1, sizeof connection);
    loop->connections[loop->count++] = connection;
}

static void refuse_and_close(const Loop *loop, Connection *connection) {
    exchange_refuse_as_full(connection);
    connection_write(connection, loop->now);
    connection_close(connection);
}

/* Finds a connection that has sent no whole request in `silence_allowed` seconds. A full server
 * closes it to let a new one in. */
static Connection *find_silent_connection(Loop *loop, size_t *searched) {
    while (*searched < loop->count) {
        Connection *old = &loop->connections[(*searched)++];
        if (!old->has_sent_request && loop->now > old->waiting_since + silence_allowed)
            return old;
    }
    return NULL;
}

/* When the server is full, up to LINGERING_REFUSALS more connections are kept open until their
 * clients have read the refusal. Any beyond those are closed at once. */
static void admit(Loop *loop, Connection incoming, size_t *searched) {
    size_t used = loop->count + loop->streams.count;
    Connection *silent =
        used < loop->connection_limit ? NULL : find_silent_connection(loop, searched);
    if (silent) {
        refuse_and_close(loop, silent);
        *silent = incoming;
    } else if (used < loop->connection_limit + LINGERING_REFUSALS) {
        if (used >= loop->connection_limit)
            exchange_refuse_as_full(&incoming);
        add_connection(loop, incoming);
    } else {
        refuse_and_close(loop, &incoming);
    }
}

/* A connection that became a stream is marked closed but still owns its input buffer, so each is
 * closed again here. */
static void forget_closed(Loop *loop) {
    size_t kept = 0;
    for (size_t at = 0; at < loop->count; at++)
        if (loop->connections[at].state == CONNECTION_CLOSED)
            connection_close(&loop->connections[at]);
        else if (kept++ < at)
            loop->connections[kept - 1] = loop->connections[at];
    loop->count = kept;
}

static void accept_connections(Loop *loop) {
    size_t searched = 0;
    forget_closed(loop);
    for (int accepted = 0; accepted < ACCEPTS_PER_ITERATION; accepted++) {
        Connection incoming = {.descriptor = socket_accept(loop->settings.listener),
                               .waiting_since = loop->now};
        if (incoming.descriptor < 0) {
            /* The listener stays readable while the system is out of descriptors or memory, so it
             * is left out of poll for a while. */
            if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)
                loop->listen_at = loop->now + sweep_interval;
            return;
        }
        admit(loop, incoming, &searched);
    }
}

static void keep_spacing(const Loop *loop) {
    double spacing = fmin((double)loop->count * spacing_per_connection, longest_spacing);
    double rest = loop->now + spacing - clock_seconds();
    if (rest >= shortest_sleep)
        nanosleep(&(struct timespec){0, (long)(rest * 1e9)}, NULL);
}

static int milliseconds_to_wait(const Loop *loop, double deadline) {
    deadline = fmin(deadline, streams_deadline(&loop->streams));
    if (loop->count || loop->now < loop->listen_at)
        deadline = fmin(deadline, loop->sweep_at);
    return (int)ceil(1000 * fmin(fmax(deadline - clock_seconds(), 0), longest_wait));
}

static void wait_for_clients(Loop *loop, double deadline) {
    size_t count = POLLED_CONNECTIONS + loop->count;
    struct pollfd *polled =
        memory_grow(loop->polled, &loop->polled_capacity, count, sizeof *polled);
    int listener = loop->now < loop->listen_at ? -1 : loop->settings.listener;
    loop->polled = polled;
    polled[POLLED_WAKE] = (struct pollfd){loop->wake_pipe[0], POLLIN, 0};
    polled[POLLED_LISTENER] = (struct pollfd){listener, POLLIN, 0};
    for (size_t at = 0; at < loop->count; at++) {
        const Connection *connection = &loop->connections[at];
        polled[POLLED_CONNECTIONS + at] =
            (struct pollfd){connection->descriptor,
                            connection_has_output_to_come(connection) ? POLLOUT : POLLIN, 0};
    }
    keep_spacing(loop);
    /* If a signal interrupts poll, nothing is marked ready and this iteration does nothing. */
    poll(polled, count, milliseconds_to_wait(loop, deadline));
    loop->now = clock_seconds();
}

/* Stops once the replies reach their limit. The next poll reports the other connections again, and
 * they are then answered first. */
static void answer_ready_connections(Loop *loop) {
    size_t output = 0;
    for (size_t visited = 0; visited < loop->count && output < NEW_OUTPUT_LIMIT; visited++) {
        size_t at = loop->next_to_answer < loop->count ? loop->next_to_answer : 0;
        Connection *connection = &loop->connections[at];
        loop->next_to_answer = at + 1;
        if (!loop->polled[POLLED_CONNECTIONS + at].revents)
            continue;
        if (!connection_has_output_to_come(connection))
            connection_read(connection, loop->now);
        exchange_answer(loop, connection);
        output += connection->output.capacity;
    }
    if (output < NEW_OUTPUT_LIMIT)
        loop->next_to_answer = 0;
}

void loop_receive(Loop *loop, double deadline) {
    char wakes[64];
    wait_for_clients(loop, deadline);
    while (loop->polled[POLLED_WAKE].revents &&
           read(loop->wake_pipe[0], wakes, sizeof wakes) == sizeof wakes)
        continue;
    answer_ready_connections(loop);
    if (loop->polled[POLLED_LISTENER].revents)
        accept_connections(loop);
}

/* A socket's buffer may grow and take more bytes though its client reads none. So two connections
 * can have been written to in the same iteration, and then the one with the older reply counts. */
static bool is_more_stalled(const Connection *one, const Connection *other) {
    return one->blocked_since != other->blocked_since ? one->blocked_since < other->blocked_since
                                                      : one->waiting_since < other->waiting_since;
}

/* Of the connections with unsent output, the one whose client has gone longest without reading. */
static Connection *find_most_stalled(Loop *loop) {
    Connection *found = NULL;
    for (Connection *other = loop->connections; other < loop->connections + loop->count; other++)
        if (other->output.length && (!found || is_more_stalled(other, found)))
            found = other;
    return found;
}

static void write_connections(Loop *loop) {
    size_t unsent = 0;
    for (size_t at = 0; at < loop->count; at++) {
        Connection *connection = &loop->connections[at];
        if (connection->output.length || connection->state == CONNECTION_FINISHING)
            connection_write(connection, loop->now);
        connection_shrink(connection);
        unsent += connection->output.length ? connection->output.capacity : 0;
    }
    for (Connection *stalled; unsent > OLD_OUTPUT_LIMIT && (stalled = find_most_stalled(loop));) {
        unsent -= stalled->output.capacity;
        connection_close(stalled);
    }
}

void loop_send(Loop *loop) {
    if (loop->now >= loop->sweep_at) {
        for (size_t at = 0; at < loop->count; at++)
            exchange_check_time(loop, &loop->connections[at]);
        loop->sweep_at = loop->now + sweep_interval;
    }
    write_connections(loop);
    forget_closed(loop);
    streams_send(&loop->streams, loop->now, loop->settings.timeout);
}
