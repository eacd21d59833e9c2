/* check-loop replies|events: many clients are owed much output at once, and never read it. The loop
 * must keep within its limit on memory, and still serve the client that has waited least. */
#include "client.h"
#include "net/loop.h"
#include "net/socket.h"

enum { LIMIT = 32 << 20, MOST_CLIENTS = 60 };

/* A reply is larger than what a socket will take. An event is within the limit for one stream. */
enum { REPLY_BYTES = 10 << 20, EVENT_BYTES = 900 << 10 };

typedef struct {
    Loop loop;
    Topic topic;
    int answers, last_descriptor;
} Trial;

static void add_filler(Buffer *out, size_t bytes) {
    memset(buffer_reserve(out, bytes), 'x', bytes);
    out->length += bytes;
}

static void answer(void *context, Connection *connection, const HttpRequest *request) {
    Trial *trial = context;
    trial->answers++;
    trial->last_descriptor = connection->descriptor;
    if (span_is(request->path, "/events"))
        streams_subscribe(&trial->topic, loop_open_stream(&trial->loop, connection, request));
    else
        add_filler(&connection->output, REPLY_BYTES);
}

static void answer_all(Trial *trial, int clients) {
    Loop *loop = &trial->loop;
    while (trial->answers < clients) {
        size_t memory = 0;
        loop_receive(loop, loop->now + 1);
        for (size_t at = 0; at < loop->count; at++)
            memory += loop->connections[at].output.capacity;
        CHECK(memory <= LIMIT + REPLY_BYTES);
        loop_send(loop);
    }
}

static void check_last_is_open(const Trial *trial) {
    bool is_open = false;
    for (size_t at = 0; at < trial->loop.count; at++)
        is_open |= trial->loop.connections[at].descriptor == trial->last_descriptor;
    CHECK(is_open);
}

/* The limit must hold before anything is sent, and must not cost all the streams. */
static void check_large_event(Trial *trial) {
    Buffer event = {0};
    add_filler(&event, EVENT_BYTES);
    streams_publish(&trial->loop.streams, &trial->topic, buffer_span(&event));
    CHECK(trial->loop.streams.backlog <= LIMIT && trial->loop.streams.backlog > LIMIT / 2);
    buffer_destroy(&event);
}

int main(int argc, char **argv) {
    bool uses_events = argc > 1 && strcmp(argv[1], "events") == 0;
    int count = uses_events ? MOST_CLIENTS : 12;
    Trial trial = {0};
    LoopSettings settings = {-1, &(Names){0}, 60, answer, &trial};
    Buffer url = {0};
    Client clients[MOST_CLIENTS] = {0};
    alarm(60);
    CHECK(!socket_listen("127.0.0.1:0", &settings.listener, &url));
    CHECK(loop_init(&trial.loop, settings));
    for (int at = 0; at < count; at++)
        CHECK(client_connect(&clients[at], strrchr(buffer_string(&url), ':') + 1) &&
              client_request(&clients[at], uses_events ? "/events" : "/", "", NULL));
    answer_all(&trial, count);
    if (uses_events)
        check_large_event(&trial);
    else
        check_last_is_open(&trial);
    for (int at = 0; at < count; at++)
        client_destroy(&clients[at]);
    loop_destroy(&trial.loop);
    buffer_destroy(&url);
    return 0;
}
