/* Answers the requests on one connection in order, and enforces its time limits. */
#ifndef NET_EXCHANGE_H
#define NET_EXCHANGE_H

#include "net/loop.h"

/* Answers the whole requests in the connection's input. */
void exchange_answer(Loop *loop, Connection *connection);

/* Ends a connection that has been slow or silent for too long. */
void exchange_check_time(const Loop *loop, Connection *connection);

/* Answers 429 because the server is full, without waiting for a request. */
void exchange_refuse_as_full(Connection *connection);

#endif
