/* The loop's poll never waits on a stream. A stream is written only when it has output, and polled
 * only in a periodic sweep, so the cost of an event does not depend on how many streams are open.
 *
 * A write costs far more than its bytes, so output is batched: the more streams there are, the
 * longer the time between writes, up to a fiftieth of a second. A broadcast goes to
 * BROADCAST_BATCH streams at a time, and is copied for each only as that is written. */
#include "net/streams.h"

#include "base/memory.h"

#include <math.h>
#include <poll.h>

enum {
    BROADCAST_BATCH = 64,
    HEARTBEAT_SECONDS = 15,
    LARGEST_BATCH = 2 << 20, /* bytes; more than this is written without waiting */
    BACKLOG_LIMIT = 1 << 20,
    TOTAL_BACKLOG_LIMIT = 32 << 20
};

static const double batching_per_stream = 1e-4, longest_batching = 0.02, sweep_interval = 0.25;

struct Subscription {
    Stream *stream;
    Subscription *next;  /* in the topic's list */
    Subscription **link; /* the pointer to this entry in that list; NULL once the topic is gone */
    Subscription *next_of_stream;
};

struct Stream {
    Connection connection;
    Subscription *subscriptions;
    Stream *next_due;
    bool is_due;
    size_t counted; /* its share of the total backlog */
    uint64_t broadcast_number;
    double heartbeat_at;
};

static void stream_destroy(Stream *stream) {
    for (Subscription *subscription; (subscription = stream->subscriptions);) {
        if (subscription->link && (*subscription->link = subscription->next))
            subscription->next->link = subscription->link;
        stream->subscriptions = subscription->next_of_stream;
        free(subscription);
    }
    connection_close(&stream->connection);
    free(stream);
}

void streams_destroy(Streams *streams) {
    for (size_t at = 0; at < streams->count; at++)
        stream_destroy(streams->all[at]);
    free(streams->all);
    buffer_destroy(&streams->broadcast);
}

/* Brings the total up to date after a stream's output has changed. An empty buffer is freed, so a
 * stream that keeps up holds no memory between events. */
static void count_backlog(Streams *streams, Stream *stream) {
    Buffer *output = &stream->connection.output;
    if (output->length == 0)
        buffer_destroy(output);
    streams->backlog += output->capacity - stream->counted;
    stream->counted = output->capacity;
}

/* The stream itself is freed by the next sweep. */
static void drop(Streams *streams, Stream *stream) {
    connection_close(&stream->connection);
    count_backlog(streams, stream);
}

/* Frees a quarter of the total backlog, at the cost of the streams that hold the most of it. */
static void drop_furthest_behind(Streams *streams) {
    size_t goal = streams->backlog - streams->backlog / 4;
    for (size_t least = BACKLOG_LIMIT; streams->backlog > goal; least /= 2)
        for (size_t at = 0; at < streams->count && streams->backlog > goal; at++)
            if (streams->all[at]->counted > least)
                drop(streams, streams->all[at]);
}

static void add_output(Streams *streams, Stream *stream, Span events) {
    Buffer *output = &stream->connection.output;
    if (output->length + events.length > BACKLOG_LIMIT)
        drop(streams, stream);
    /* A buffer that grows may take twice what it then holds. */
    size_t growth = 2 * (output->length + events.length);
    if (streams->backlog && streams->backlog + growth > TOTAL_BACKLOG_LIMIT)
        drop_furthest_behind(streams);
    if (stream->connection.state != CONNECTION_CLOSED)
        buffer_add(output, events);
    count_backlog(streams, stream);
}

static void make_due(Streams *streams, Stream *stream) {
    if (!stream->is_due) {
        stream->is_due = true;
        stream->next_due = streams->first_due;
        streams->first_due = stream;
    }
}

Stream *streams_add(Streams *streams, Connection *connection, double now) {
    Stream *stream = memory_allocate(1, sizeof *stream);
    stream->connection = (Connection){.descriptor = connection->descriptor,
                                      .state = CONNECTION_STREAMING,
                                      .output = connection->output};
    stream->broadcast_number = streams->broadcast_number;
    stream->heartbeat_at = now + HEARTBEAT_SECONDS;
    connection->state = CONNECTION_CLOSED;
    connection->output = (Buffer){0};
    make_due(streams, stream);
    streams->all =
        memory_grow(streams->all, &streams->capacity, streams->count + 1, sizeof(Stream *));
    return streams->all[streams->count++] = stream;
}

void streams_append(Streams *streams, Stream *stream, Span events) {
    if (stream->connection.state == CONNECTION_CLOSED)
        return;
    streams->unwritten += events.length;
    make_due(streams, stream);
    add_output(streams, stream, events);
}

void streams_subscribe(Topic *topic, Stream *stream) {
    if (topic->first && topic->first->stream == stream)
        return;
    Subscription *subscription = memory_allocate(1, sizeof *subscription);
    *subscription = (Subscription){stream, topic->first, &topic->first, stream->subscriptions};
    if (topic->first)
        topic->first->link = &subscription->next;
    topic->first = stream->subscriptions = subscription;
}

void streams_destroy_topic(Topic *topic) {
    for (; topic->first; topic->first = topic->first->next)
        topic->first->link = NULL;
}

void streams_publish(Streams *streams, const Topic *topic, Span events) {
    for (Subscription *subscriber = topic->first; subscriber; subscriber = subscriber->next)
        streams_append(streams, subscriber->stream, events);
}

void streams_broadcast(Streams *streams, Span events) {
    streams->broadcast.length = 0;
    buffer_add(&streams->broadcast, events);
    streams->broadcast_number++;
    streams->unvisited = streams->count;
}

static void write_stream(Streams *streams, Stream *stream, double now) {
    if (stream->connection.state != CONNECTION_CLOSED)
        connection_write(&stream->connection, now);
    count_backlog(streams, stream);
}

/* A stream that was opened after the broadcast began has had something newer, and is skipped. */
static void continue_broadcast(Streams *streams, double now) {
    for (size_t visited = 0; streams->unvisited && visited < BROADCAST_BATCH; visited++) {
        Stream *stream = streams->all[--streams->unvisited];
        if (stream->broadcast_number == streams->broadcast_number)
            continue;
        stream->broadcast_number = streams->broadcast_number;
        add_output(streams, stream, buffer_span(&streams->broadcast));
        write_stream(streams, stream, now);
    }
}

static void write_due(Streams *streams, double now) {
    for (Stream *stream; (stream = streams->first_due);) {
        streams->first_due = stream->next_due;
        stream->is_due = false;
        write_stream(streams, stream, now);
    }
    streams->unwritten = 0;
}

static void notice_closed_streams(Streams *streams, double now) {
    struct pollfd *polled = memory_allocate(streams->count, sizeof *polled);
    for (size_t at = 0; at < streams->count; at++)
        polled[at] = (struct pollfd){streams->all[at]->connection.descriptor, POLLIN, 0};
    if (poll(polled, streams->count, 0) > 0)
        for (size_t at = 0; at < streams->count; at++)
            if (polled[at].revents)
                connection_read(&streams->all[at]->connection, now);
    free(polled);
}

static void keep_alive(Streams *streams, Stream *stream, double now) {
    if (now >= stream->heartbeat_at) {
        streams_append(streams, stream, span_of(": still here\n\n"));
        stream->heartbeat_at = now + HEARTBEAT_SECONDS;
    } else if (stream->connection.output.length) {
        make_due(streams, stream);
    }
}

/* Frees closed and stalled streams. The list of due streams must be empty when this starts, or it
 * could be left pointing to a freed stream. */
static void sweep(Streams *streams, double now, double timeout) {
    size_t kept = 0;
    notice_closed_streams(streams, now);
    for (size_t at = 0; at < streams->count; at++) {
        Stream *stream = streams->all[at];
        const Connection *connection = &stream->connection;
        if (connection->state == CONNECTION_CLOSED ||
            (connection->output.length && now > connection->blocked_since + timeout)) {
            streams->backlog -= stream->counted;
            stream_destroy(stream);
        } else {
            streams->all[kept++] = stream;
        }
    }
    streams->count = kept;
    if (streams->unvisited > kept)
        streams->unvisited = kept;
}

double streams_deadline(const Streams *streams) {
    if (streams->unwritten > LARGEST_BATCH)
        return 0;
    if (streams->first_due || streams->unvisited)
        return streams->send_at;
    return streams->count ? fmax(streams->send_at, streams->sweep_at) : INFINITY;
}

void streams_send(Streams *streams, double now, double timeout) {
    if (now < streams_deadline(streams))
        return;
    continue_broadcast(streams, now);
    write_due(streams, now);
    streams->send_at = now + fmin((double)streams->count * batching_per_stream, longest_batching);
    if (now >= streams->sweep_at) {
        sweep(streams, now, timeout);
        for (size_t at = 0; at < streams->count; at++)
            keep_alive(streams, streams->all[at], now);
        streams->sweep_at = now + sweep_interval;
    }
}
