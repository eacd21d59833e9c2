/* One client's socket, with the bytes that wait on either side of it. */
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include "base/buffer.h"

typedef enum {
    CONNECTION_SERVING,   /* requests and responses */
    CONNECTION_STREAMING, /* events, until either side goes */
    CONNECTION_FINISHING, /* the last response is on its way */
    CONNECTION_LINGERING, /* half closed, since closing on unread input would destroy that response
                           */
    CONNECTION_CLOSED
} ConnectionState;

typedef struct {
    int descriptor;
    ConnectionState state;
    Buffer input, output;
    double waiting_since;  /* for the next request, the rest of this one, or the client's close */
    double blocked_since;  /* when the client last took output, if more is to come; otherwise 0 */
    bool has_sent_request; /* it has made a whole request */
    bool sent_continue;
    bool input_ended;
    bool input_paused; /* requests are held back until the output has gone */
} Connection;

static inline bool connection_has_output_to_come(const Connection *connection) {
    return connection->output.length || connection->input_paused;
}

void connection_close(Connection *connection);

/* Reads what has come. Only a connection that is talking keeps it. */
void connection_read(Connection *connection, double now);

/* Frees buffers that are large and empty, so that thousands of idle clients stay small. */
void connection_shrink(Connection *connection);

/* Writes what the socket will take, and half-closes after the last response. */
void connection_write(Connection *connection, double now);

#endif
