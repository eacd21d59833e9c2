#include "net/connection.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum { READ_BYTES = 16 << 10, KEPT_BYTES = 4 << 10 };

void connection_close(Connection *connection) {
    if (connection->state != CONNECTION_CLOSED)
        close(connection->descriptor);
    buffer_destroy(&connection->input);
    buffer_destroy(&connection->output);
    *connection = (Connection){.descriptor = -1, .state = CONNECTION_CLOSED};
}

static bool would_block(void) {
    return errno == EAGAIN || errno == EWOULDBLOCK || errno == EINTR;
}

void connection_read(Connection *connection, double now) {
    char bytes[READ_BYTES];
    ssize_t count = recv(connection->descriptor, bytes, sizeof bytes, 0);
    bool serving = connection->state == CONNECTION_SERVING;
    if (count > 0 && serving) {
        if (connection->input.length == 0 && connection->has_sent_request)
            connection->waiting_since = now;
        buffer_add(&connection->input, (Span){bytes, (size_t)count});
    } else if (count == 0 && serving) {
        connection->input_ended = true;
    } else if (count == 0 || (count < 0 && !would_block())) {
        connection_close(connection);
    }
}

static void release_if_idle(Buffer *buffer) {
    if (buffer->length == 0 && buffer->capacity > KEPT_BYTES)
        buffer_destroy(buffer);
}

void connection_shrink(Connection *connection) {
    release_if_idle(&connection->input);
    release_if_idle(&connection->output);
}

void connection_write(Connection *connection, double now) {
    Buffer *output = &connection->output;
    ssize_t count = output->length
                        ? send(connection->descriptor, output->text, output->length, MSG_NOSIGNAL)
                        : 0;
    if (count < 0 && !would_block()) {
        connection_close(connection);
        return;
    }
    buffer_drop_front(output, count < 0 ? 0 : (size_t)count);
    if (count >= 0 || connection->blocked_since == 0)
        connection->blocked_since = connection_has_output_to_come(connection) ? now : 0;
    if (output->length == 0 && connection->state == CONNECTION_FINISHING) {
        shutdown(connection->descriptor, SHUT_WR);
        connection->state = CONNECTION_LINGERING;
        connection->waiting_since = now;
    }
}
