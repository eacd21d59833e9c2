/* Requests to a server without sockets or files, where the tokens a, b and c are known. A refusal
 * must change nothing, and replaying the records must give the very state that serving did. */
#include "fuzz.h"
#include "server_state.h"
#include "mayhem/server/server.h"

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
    Hall replayed;
    hall_init(&replayed);
    CHECK(apply_records(&replayed, buffer_span(&server->store.journal.pending)));
    dismiss_ended(&server->store.hall);
    check_same_halls(&server->store.hall, &replayed);
    hall_destroy(&replayed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Server server = {.settings.seed = 1, .store.archive.descriptor = -1, .loop.most = 8};
    hall_init(&server.store.hall);
    for (const char *letter = "abc"; *letter; letter++)
        change_register(&server, (Span){letter, 1}, (Span){letter, 1});
    answer_all(&server, (Span){(const char *)data, size});
    check_replay(&server);
    streams_destroy(&server.loop.streams);
    store_destroy(&server.store);
    news_destroy(&server);
    return 0;
}
