/* Listens on TCP sockets and accepts connections. Every descriptor from here is non-blocking. */
#ifndef NET_SOCKET_H
#define NET_SOCKET_H

#include "base/buffer.h"
#include "base/status.h"

bool socket_stop_blocking(int descriptor);

/* Listens on HOST:PORT, or prints why it cannot. `url` gets the address with the actual port. */
Status socket_listen(const char *address, int *listener, Buffer *url);

/* The next waiting connection, or -1 with errno set. */
int socket_accept(int listener);

/* Raises the soft limit on descriptors towards `wanted`. Returns how many of those it allows. */
size_t socket_claim_descriptors(size_t wanted);

#endif
