/* A small HTTP client for the checkers. It shares no parsing with the server, and speaks only to
 * a port on loopback. */
#ifndef TESTS_SERVER_CLIENT_H
#define TESTS_SERVER_CLIENT_H

#include "../check.h"
#include "base/buffer.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    int descriptor;
    Buffer input;
} Client;

typedef struct {
    int status;
    const char *body; /* ends with a NUL, and is valid until the client is next used */
    size_t length;    /* with the head */
} Reply;

/* Linux is slow to find a free port once one address has about 14,000 connections, so later ones
 * come from other loopback addresses. Where those do not exist, the bind fails and does no harm. */
static inline void spread_source(int descriptor) {
    enum { FROM_ONE_ADDRESS = 4096 };
    uint32_t offset = (uint32_t)descriptor / FROM_ONE_ADDRESS;
    struct sockaddr_in source = {.sin_family = AF_INET,
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK + offset)};
    if (offset)
        (void)!bind(descriptor, (struct sockaddr *)&source, sizeof source);
}

static inline bool client_connect(Client *client, const char *port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtoul(port, NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    client->input.length = 0;
    client->descriptor = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(client->descriptor >= 0);
    spread_source(client->descriptor);
    return connect(client->descriptor, (struct sockaddr *)&address, sizeof address) == 0;
}

static inline bool client_send(const Client *client, Span bytes) {
    return send(client->descriptor, bytes.text, bytes.length, MSG_NOSIGNAL) ==
           (ssize_t)bytes.length;
}

/* A POST if there is a body, and otherwise a GET. */
static inline bool client_request(const Client *client, const char *path, const char *token,
                                  const char *body) {
    Buffer text = {0};
    buffer_format(&text,
                  "%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer "
                  "%s\r\nContent-Length: %zu\r\n\r\n%s",
                  body ? "POST" : "GET", path, token, body ? strlen(body) : 0, body ? body : "");
    bool sent = client_send(client, buffer_span(&text));
    buffer_destroy(&text);
    return sent;
}

/* Reads once. False when the connection has ended. */
static inline bool client_read(Client *client) {
    enum { PIECE = 16 << 10 };
    ssize_t count = read(client->descriptor, buffer_reserve(&client->input, PIECE), PIECE);
    client->input.length += count > 0 ? (size_t)count : 0;
    return count > 0;
}

/* What follows the first `label` in the text. */
static inline const char *text_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    check_that(found != NULL, label, text, 0);
    return found + strlen(label);
}

static inline uint64_t number_after(const char *text, const char *label) {
    return strtoull(text_after(text, label), NULL, 10);
}

/* Takes the one reply that is awaited, if it has come whole. */
static inline bool client_take_reply(Client *client, Reply *reply) {
    const char *text = buffer_string(&client->input), *gap = strstr(text, "\r\n\r\n");
    if (!gap)
        return false;
    *reply = (Reply){(int)number_after(text, "HTTP/1.1 "), gap + 4,
                     (size_t)(gap + 4 - text) + number_after(text, "Content-Length: ")};
    if (client->input.length < reply->length)
        return false;
    CHECK(client->input.length == reply->length);
    client->input.length = 0;
    return true;
}

static inline bool client_await_reply(Client *client, Reply *reply) {
    while (client_read(client))
        if (client_take_reply(client, reply))
            return true;
    return false;
}

static inline void client_destroy(Client *client) {
    close(client->descriptor);
    buffer_destroy(&client->input);
}

#endif
