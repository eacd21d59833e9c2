/* Requests to a server without sockets or files, where the tokens a, b and c are known. A refusal
 * must change nothing, and replaying the records must give the very state that serving did. */
#include "fuzz.h"
#include "mayhem/server/server.h"
#include "server_state.h"

static void answer_all(Server *server, Span bytes) {
    const Buffer *records = &server->store.journal.pending;
    Buffer joined = {0};
    for (HttpRequest request; !http_parse(&request, bytes, &joined).reason && request.length;) {
        Connection connection = {.descriptor = -1};
        size_t before = records->length;
        routes_answer(server, &connection, &request);
        CHECK(records->length == before ||
              span_starts_with(buffer_span(&connection.output), "HTTP/1.1 200"));
        connection_close(&connection);
        bytes = span_after(bytes, request.length);
    }
    buffer_destroy(&joined);
}

static void check_replay(Server *server) {
    ServerState replayed;
    server_state_init(&replayed);
    CHECK(apply_records(&replayed, buffer_span(&server->store.journal.pending)));
    remove_ended_games(&server->store.state);
    check_same_states(&server->store.state, &replayed);
    server_state_destroy(&replayed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Server server = {.settings.seed = 1, .store.index.descriptor = -1, .loop.connection_limit = 8};
    server_state_init(&server.store.state);
    for (const char *letter = "abc"; *letter; letter++)
        change_register(&server, (Span){letter, 1}, (Span){letter, 1});
    answer_all(&server, (Span){(const char *)data, size});
    check_replay(&server);
    streams_destroy(&server.loop.streams);
    server_store_destroy(&server.store);
    events_destroy(&server);
    return 0;
}
