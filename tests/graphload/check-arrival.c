/* check-arrival FILE...: loads each file from memory, and again from a socket that gives one byte
 * to each read. Prints the files whose graphs, notices or fault differ. */
#include "../check.h"
#include "graph/loader.h"
#include "graph/writer.h"

#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    Span rest;
    int socket;
} ByteFeed;

static Buffer *transcript;

PRINTF_LIKE(2, 0) static void take_notice(Place place, const char *format, va_list values) {
    buffer_add_count(transcript, place.line);
    buffer_format_list(transcript, format, values);
}

static void load_all(Reader *reader, Buffer *out) {
    GraphLoader loader;
    Graph graph;
    transcript = out;
    graph_loader_init(&loader, reader, (LoadOptions){.notify = take_notice});
    graph_init(&graph);
    while (graph_load(&loader, &graph))
        graph_write(&graph, FORMAT_TUNNELS, out, NULL);
    buffer_add(out, buffer_span(&reader->fault));
    graph_destroy(&graph);
    graph_loader_destroy(&loader);
    reader_destroy(reader);
}

static bool send_byte(void *context) {
    ByteFeed *feed = context;
    if (feed->rest.length == 0)
        return shutdown(feed->socket, SHUT_WR) == 0;
    CHECK(write(feed->socket, feed->rest.text, 1) == 1);
    feed->rest = span_after(feed->rest, 1);
    return true;
}

static bool loads_alike(Span text) {
    Buffer whole = {0}, slow = {0};
    Reader reader;
    int sockets[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0);
    reader_from_memory(&reader, text, "");
    load_all(&reader, &whole);
    ByteFeed feed = {text, sockets[1]};
    reader_from_memory(&reader, span_of(""), "");
    reader.descriptor = sockets[0];
    reader.may_block = reader.owns_descriptor = true;
    reader.before_waiting = send_byte;
    reader.waiting_context = &feed;
    load_all(&reader, &slow);
    close(sockets[1]);
    bool alike = span_equals(buffer_span(&whole), buffer_span(&slow));
    buffer_destroy(&whole);
    buffer_destroy(&slow);
    return alike;
}

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        Reader file;
        reader_open(&file, argv[at]);
        while (reader_fill(&file))
            continue;
        CHECK(!reader_failed(&file));
        if (!loads_alike(reader_window(&file)))
            puts(argv[at]);
        reader_destroy(&file);
    }
    return 0;
}
