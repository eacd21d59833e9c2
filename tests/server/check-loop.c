/* Many clients ask for a large reply at once, and never read it. The loop must answer them all
 * within its limit on memory, and drop those that have waited longest. */
#include "client.h"
#include "net/loop.h"
#include "net/socket.h"

/* A reply is larger than what a socket will take. */
enum { CLIENTS = 12, REPLY_BYTES = 10 << 20, LIMIT = (32 << 20) + REPLY_BYTES };

typedef struct {
    int count, last_descriptor;
} Answers;

static void answer(void *context, Connection *connection, const HttpRequest *request) {
    Answers *answers = context;
    (void)request;
    memset(buffer_reserve(&connection->output, REPLY_BYTES), 'x', REPLY_BYTES);
    connection->output.length += REPLY_BYTES;
    *answers = (Answers){answers->count + 1, connection->descriptor};
}

static size_t output_memory(const Loop *loop) {
    size_t total = 0;
    for (size_t at = 0; at < loop->count; at++)
        total += loop->connections[at].output.capacity;
    return total;
}

int main(void) {
    Answers answers = {0};
    LoopSettings settings = {-1, &(Names){0}, 60, answer, &answers};
    Buffer url = {0};
    Loop loop;
    Client clients[CLIENTS] = {0};
    alarm(60);
    CHECK(!socket_listen("127.0.0.1:0", &settings.listener, &url) && loop_init(&loop, settings));
    for (Client *client = clients; client < clients + CLIENTS; client++)
        CHECK(client_connect(client, strrchr(buffer_string(&url), ':') + 1) &&
              client_request(client, "/", "", NULL));
    while (answers.count < CLIENTS) {
        loop_receive(&loop, loop.now + 1);
        CHECK(output_memory(&loop) <= LIMIT);
        loop_send(&loop);
    }
    bool last_is_open = false;
    for (size_t at = 0; at < loop.count; at++)
        last_is_open |= loop.connections[at].descriptor == answers.last_descriptor;
    CHECK(last_is_open);
    for (Client *client = clients; client < clients + CLIENTS; client++)
        client_destroy(client);
    loop_destroy(&loop);
    buffer_destroy(&url);
    return 0;
}
