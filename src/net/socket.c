#include "net/socket.h"

#include "base/memory.h"
#include "cli/message.h"
#include "net/hosts.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

/* Without a limit on the send buffer, the kernel would hold megabytes for each stalled reader. */
enum { KERNEL_SEND_BYTES = 128 << 10, WAITING_CONNECTIONS = 4096 };

bool socket_stop_blocking(int descriptor) {
    return fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0;
}

static void set_option(int descriptor, int level, int option, int value) {
    setsockopt(descriptor, level, option, &value, sizeof value);
}

static int listen_at(const struct addrinfo *place) {
    int listener = socket(place->ai_family, place->ai_socktype, place->ai_protocol);
    if (listener < 0)
        return -1;
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    /* Connections inherit these two. */
    set_option(listener, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(listener, SOL_SOCKET, SO_SNDBUF, KERNEL_SEND_BYTES);
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 &&
        listen(listener, WAITING_CONNECTIONS) == 0 && socket_stop_blocking(listener))
        return listener;
    int reason = errno;
    close(listener);
    errno = reason;
    return -1;
}

static void write_url(Buffer *url, Span host, int listener) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[sizeof "65535"] = "";
    if (getsockname(listener, (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    buffer_format(url,
                  memchr(host.text, ':', host.length) ? "http://[%.*s]:%s/" : "http://%.*s:%s/",
                  (int)host.length, host.text, port);
}

Status socket_listen(const char *address, int *listener, Buffer *url) {
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *places;
    Span host, port;
    if (!hosts_split(span_of(address), &host, &port) || host.length == 0 || port.length == 0)
        return message_error(STATUS_INVALID, NOWHERE,
                             "cannot listen on '%s'; expected HOST:PORT, such as 127.0.0.1:8080",
                             address);
    char *name = span_to_string(host);
    int fault = getaddrinfo(name, port.text, &hints, &places);
    free(name);
    if (fault)
        return message_error(STATUS_SYSTEM, (Place){address, 0}, "cannot listen: %s",
                             gai_strerror(fault));
    *listener = -1;
    for (const struct addrinfo *place = places; place && *listener < 0; place = place->ai_next)
        *listener = listen_at(place);
    Status status = *listener < 0 ? message_system_error(address, "listen") : STATUS_DONE;
    freeaddrinfo(places);
    write_url(url, host, *listener);
    return status;
}

int socket_accept(int listener) {
    int descriptor = accept(listener, NULL, NULL);
    if (descriptor >= 0)
        socket_stop_blocking(descriptor);
    return descriptor;
}

size_t socket_claim_descriptors(size_t wanted) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)wanted)
        return wanted;
    struct rlimit raised = limit;
    raised.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    return (size_t)(setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur);
}
