/* Writes HTTP responses. Their Content-Security-Policy forbids a page to load or run anything from
 * another origin. */
#ifndef NET_RESPONSE_H
#define NET_RESPONSE_H

#include "net/http.h"

#define RESPONSE_JSON "application/json"

typedef struct {
    HttpStatus status;
    const char *type;
    const char *headers; /* further lines, each with its CRLF; may be NULL */
    Span body;
} Response;

void response_write(Buffer *out, const HttpRequest *request, Response response);

/* The reason goes out as {"error":"..."}. */
void response_refuse(Buffer *out, const HttpRequest *request, HttpRefusal refusal,
                     const char *headers);

/* Writes the head of a stream of server-sent events, which lasts as long as its connection. */
void response_begin_stream(Buffer *out);

/* Writes one event of such a stream. The data must be one line, including its newline. */
void response_event(Buffer *out, const char *name, Span data);

#endif
