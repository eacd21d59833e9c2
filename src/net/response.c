#include "net/response.h"

#include "text/json_writer.h"

#include <time.h>

#define EVERY_RESPONSE "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
#define POLICY                                                                           \
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; " \
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " \
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n"                    \
    "Referrer-Policy: same-origin\r\n"

static const char *status_line(HttpStatus status) {
    switch (status) {
    case HTTP_OK:
        return "200 OK";
    case HTTP_BAD_REQUEST:
        return "400 Bad Request";
    case HTTP_UNAUTHORIZED:
        return "401 Unauthorized\r\nWWW-Authenticate: Bearer";
    case HTTP_FORBIDDEN:
        return "403 Forbidden";
    case HTTP_NOT_FOUND:
        return "404 Not Found";
    case HTTP_METHOD_NOT_ALLOWED:
        return "405 Method Not Allowed";
    case HTTP_REQUEST_TIMEOUT:
        return "408 Request Timeout";
    case HTTP_CONFLICT:
        return "409 Conflict";
    case HTTP_CONTENT_TOO_LARGE:
        return "413 Content Too Large";
    case HTTP_URI_TOO_LONG:
        return "414 URI Too Long";
    case HTTP_UNSUPPORTED_MEDIA_TYPE:
        return "415 Unsupported Media Type";
    case HTTP_UNPROCESSABLE_CONTENT:
        return "422 Unprocessable Content";
    case HTTP_TOO_MANY_REQUESTS:
        return "429 Too Many Requests";
    case HTTP_HEADERS_TOO_LARGE:
        return "431 Request Header Fields Too Large";
    case HTTP_SERVER_ERROR:
        break;
    }
    return "500 Internal Server Error";
}

/* Writes the status line and the Date header. The program never leaves the C locale, so the names
 * of the day and the month are the English ones that HTTP requires. */
static void begin_head(Buffer *out, HttpStatus status) {
    enum { DATE_BYTES = 64 };
    time_t now = time(NULL);
    struct tm date;
    buffer_add_string(out, "HTTP/1.1 ");
    buffer_add_string(out, status_line(status));
    if (gmtime_r(&now, &date))
        out->length += strftime(buffer_reserve(out, DATE_BYTES), DATE_BYTES,
                                "\r\nDate: %a, %d %b %Y %H:%M:%S GMT", &date);
}

void response_write(Buffer *out, const HttpRequest *request, Response response) {
    begin_head(out, response.status);
    buffer_add_string(out, "\r\nContent-Type: ");
    buffer_add_string(out, response.type);
    buffer_add_string(out, "\r\nContent-Length: ");
    buffer_add_count(out, response.body.length);
    buffer_add_string(out, EVERY_RESPONSE POLICY);
    buffer_add_string(out, response.headers ? response.headers : "");
    buffer_add_string(out, request->is_last ? "Connection: close\r\n\r\n" : "\r\n");
    if (request->method != HTTP_HEAD)
        buffer_add(out, response.body);
}

void response_refuse(Buffer *out, const HttpRequest *request, HttpRefusal refusal,
                     const char *headers) {
    Buffer body = {0};
    json_open(&body, NULL, '{');
    json_add_text(&body, "error", span_of(refusal.reason));
    json_close_line(&body, '}');
    response_write(out, request,
                   (Response){refusal.status, RESPONSE_JSON, headers, buffer_span(&body)});
    buffer_destroy(&body);
}

/* nginx would hold events back without X-Accel-Buffering. */
void response_begin_stream(Buffer *out) {
    begin_head(out, HTTP_OK);
    buffer_add_string(out, "\r\nContent-Type: text/event-stream" EVERY_RESPONSE
                           "X-Accel-Buffering: no\r\nConnection: close\r\n\r\n");
}

void response_event(Buffer *out, const char *name, Span data) {
    buffer_add_string(out, "event: ");
    buffer_add_string(out, name);
    buffer_add_string(out, "\ndata: ");
    buffer_add(out, data);
    buffer_add_byte(out, '\n');
}
