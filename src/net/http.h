/* Parses HTTP/1.1 requests by RFC 9112. It refuses any request whose end a proxy might find in a
 * different place. */
#ifndef NET_HTTP_H
#define NET_HTTP_H

#include "base/buffer.h"

enum { HTTP_HEAD_LIMIT = 16 << 10, HTTP_BODY_LIMIT = 4 << 10 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_REQUEST_TIMEOUT = 408,
    HTTP_CONFLICT = 409,
    HTTP_CONTENT_TOO_LARGE = 413,
    HTTP_URI_TOO_LONG = 414,
    HTTP_UNSUPPORTED_MEDIA_TYPE = 415,
    HTTP_UNPROCESSABLE_CONTENT = 422,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_HEADERS_TOO_LARGE = 431,
    HTTP_SERVER_ERROR = 500
} HttpStatus;

typedef struct {
    HttpStatus status;
    const char *reason; /* NULL if the request is not refused */
} HttpRefusal;

#define HTTP_NO_REFUSAL ((HttpRefusal){HTTP_OK, NULL})

typedef enum { HTTP_GET, HTTP_HEAD, HTTP_POST, HTTP_OTHER_METHOD } HttpMethod;

/* The spans point into the bytes that were parsed. The `text` of an absent header is NULL. */
typedef struct {
    HttpMethod method;
    Span path, query; /* still percent-encoded */
    Span host, origin, authorization, content_type;
    Span body;
    bool is_last;         /* the connection closes after this request */
    bool awaits_continue; /* the client waits for "100 Continue" before it sends the body */
    size_t length;        /* in bytes; 0 while the request is incomplete */
} HttpRequest;

/* Reads the request at the front of `bytes`. A chunked body is put together in `joined`. */
HttpRefusal http_parse(HttpRequest *request, Span bytes, Buffer *joined);

#endif
