/* One client's socket, with its input and output buffers. */
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include "base/buffer.h"

typedef enum {
    CONNECTION_SERVING,   /* reading requests and writing responses */
    CONNECTION_STREAMING, /* sending events, until either side closes */
    CONNECTION_FINISHING, /* sending the last response */
    /* Shut down for writing, and waiting for the client to close. Closing with unread input would
     * reset the connection, and the client could lose the last response. */
    CONNECTION_LINGERING,
    CONNECTION_CLOSED
} ConnectionState;

typedef struct {
    int descriptor;
    ConnectionState state;
    Buffer input, output;
    double waiting_since; /* when the wait began for a request, its rest, or a close */
    double blocked_since; /* when output was last sent, if more is waiting; otherwise 0 */
    bool has_sent_request;
    bool sent_continue;
    bool input_ended;
    bool input_paused; /* no more requests are answered until the output has been sent */
} Connection;

static inline bool connection_has_output_to_come(const Connection *connection) {
    return connection->output.length || connection->input_paused;
}

void connection_close(Connection *connection);

/* Reads what has arrived, and discards it unless the state is CONNECTION_SERVING. */
void connection_read(Connection *connection, double now);

/* Frees buffers that are large and empty, so that thousands of idle clients stay small. */
void connection_shrink(Connection *connection);

/* Writes what the socket will take, and half-closes after the last response. */
void connection_write(Connection *connection, double now);

#endif
