/* The parser keeps no state between calls: it starts again from the first byte whenever more have
 * arrived. So the way a request is split into packets cannot change its meaning. The limits on the
 * head and the body keep the repeated work small. */
#include "net/http.h"

#include "base/hex.h"
#include "base/number.h"

/* The limit on a chunked body with its framing. It allows the largest body in chunks of one
 * byte. */
enum { CHUNKED_LIMIT = 8 * HTTP_BODY_LIMIT };

typedef struct {
    HttpRequest *request;
    Span rest;
    Span target_host, content_length, transfer_encoding;
    bool is_version_1_0, asks_to_close, expects_continue;
    bool incomplete; /* the bytes ran out before the request ended */
} HttpParser;

static const HttpRefusal body_too_large = {HTTP_CONTENT_TOO_LARGE,
                                           "a body may have 4096 bytes at most"};

static HttpRefusal malformed(const char *reason) {
    return (HttpRefusal){HTTP_BAD_REQUEST, reason};
}

/* Takes a line without its LF. */
static bool take_line(HttpParser *parser, Span *line) {
    parser->incomplete = !span_cut(&parser->rest, '\n', line);
    return !parser->incomplete;
}

static bool drop_return(Span *line) {
    bool found = line->length && line->text[line->length - 1] == '\r';
    line->length -= found;
    return found;
}

/* In the head a line may end in LF alone, as it does when a person types the request. */
static bool take_head_line(HttpParser *parser, Span *line) {
    bool whole = take_line(parser, line);
    drop_return(line);
    return whole;
}

static bool has_control(Span text) {
    for (size_t at = 0; at < text.length; at++)
        if (((unsigned char)text.text[at] < ' ' && text.text[at] != '\t') || text.text[at] == 0x7F)
            return true;
    return false;
}

static bool is_token(Span text) {
    for (size_t at = 0; at < text.length; at++) {
        char letter = ascii_lower(text.text[at]);
        if (!(letter >= 'a' && letter <= 'z') && !ascii_is_digit(letter) &&
            !(letter && strchr("-!#$%&'*+.^_`|~", letter)))
            return false;
    }
    return text.length > 0;
}

static Span trim_ascii_end(Span text) {
    while (text.length && (text.text[text.length - 1] == ' ' || text.text[text.length - 1] == '\t'))
        text.length--;
    return text;
}

static Span trim_ascii(Span text) {
    while (text.length && (text.text[0] == ' ' || text.text[0] == '\t'))
        text = span_after(text, 1);
    return trim_ascii_end(text);
}

static HttpRefusal read_target(HttpParser *parser, Span target) {
    HttpRequest *request = parser->request;
    span_cut(&target, '?', &request->path);
    request->query = target;
    if (span_starts_with(request->path, "http://")) {
        Span rest = span_after(request->path, strlen("http://"));
        bool has_path = span_cut(&rest, '/', &parser->target_host);
        request->path = has_path ? (Span){rest.text - 1, rest.length + 1} : span_of("/");
    }
    return span_starts_with(request->path, "/") ? HTTP_NO_REFUSAL
                                                : malformed("the target must start with /");
}

static HttpRefusal read_request_line(HttpParser *parser, Span line) {
    static const char *const methods[] = {"GET", "HEAD", "POST"};
    HttpRequest *request = parser->request;
    Span method, target;
    if (has_control(line) || !span_cut(&line, ' ', &method) || !span_cut(&line, ' ', &target) ||
        !is_token(method))
        return malformed("expected a request line such as GET / HTTP/1.1");
    while (request->method < HTTP_OTHER_METHOD &&
           !span_equals(method, span_of(methods[request->method])))
        request->method++;
    parser->is_version_1_0 = span_equals(line, span_of("HTTP/1.0"));
    if (!parser->is_version_1_0 && !span_equals(line, span_of("HTTP/1.1")))
        return malformed("the version must be HTTP/1.1 or HTTP/1.0");
    return read_target(parser, target);
}

/* Where to keep a header that may come only once, or NULL. */
static Span *single_header(HttpParser *parser, Span name) {
    HttpRequest *request = parser->request;
    return span_is(name, "host")                ? &request->host
           : span_is(name, "origin")            ? &request->origin
           : span_is(name, "authorization")     ? &request->authorization
           : span_is(name, "content-type")      ? &request->content_type
           : span_is(name, "content-length")    ? &parser->content_length
           : span_is(name, "transfer-encoding") ? &parser->transfer_encoding
                                                : NULL;
}

static bool list_has(Span list, const char *keyword) {
    for (Span item; list.length;) {
        span_cut(&list, ',', &item);
        if (span_is(trim_ascii(item), keyword))
            return true;
    }
    return false;
}

static HttpRefusal read_header(HttpParser *parser, Span line) {
    Span name;
    if (line.text[0] == ' ' || line.text[0] == '\t')
        return malformed("a header may not be folded over two lines");
    if (!span_cut(&line, ':', &name) || !is_token(name) || has_control(line))
        return malformed("expected a header such as Name: value");
    Span value = trim_ascii(line), *single = single_header(parser, name);
    if (single && single->text)
        return malformed("a header is repeated that may come only once");
    if (single)
        *single = value;
    else if (span_is(name, "connection"))
        parser->asks_to_close |= list_has(value, "close");
    else if (span_is(name, "expect"))
        parser->expects_continue = list_has(value, "100-continue") && !parser->is_version_1_0;
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_head(HttpParser *parser) {
    Span line = {0};
    while (line.length == 0)
        if (!take_head_line(parser, &line))
            return HTTP_NO_REFUSAL;
    HttpRefusal refusal = read_request_line(parser, line);
    while (!refusal.reason && take_head_line(parser, &line) && line.length)
        refusal = read_header(parser, line);
    return refusal;
}

/* In a chunked body only CRLF ends a line. Proxies disagree about other line ends, which would
 * allow request smuggling. */
static HttpRefusal take_chunk_line(HttpParser *parser, Span *line) {
    if (take_line(parser, line) && (!drop_return(line) || has_control(*line)))
        return malformed("a line of a chunked body must end in CRLF");
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_chunk_size(Span line, size_t bytes_left, size_t *size) {
    Span digits;
    /* Blanks may come before an extension, but not after a size that stands alone. */
    if (span_cut(&line, ';', &digits))
        digits = trim_ascii_end(digits);
    bool valid = digits.length > 0;
    *size = 0;
    for (size_t at = 0; valid && at < digits.length; at++) {
        int digit = hex_value(digits.text[at]);
        if ((valid = digit >= 0) && (*size = *size * 16 + (size_t)digit) > bytes_left)
            return body_too_large;
    }
    return valid ? HTTP_NO_REFUSAL : malformed("a chunk must start with its size in hexadecimal");
}

static HttpRefusal read_chunk(HttpParser *parser, Buffer *joined, size_t *size) {
    Span line;
    HttpRefusal refusal = take_chunk_line(parser, &line);
    if (refusal.reason || parser->incomplete)
        return refusal;
    refusal = read_chunk_size(line, HTTP_BODY_LIMIT - joined->length, size);
    if (refusal.reason || *size == 0 || (parser->incomplete = parser->rest.length < *size + 2))
        return refusal;
    if (!span_starts_with(span_after(parser->rest, *size), "\r\n"))
        return malformed("a chunk is longer than its size says");
    buffer_add(joined, (Span){parser->rest.text, *size});
    parser->rest = span_after(parser->rest, *size + 2);
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_chunks(HttpParser *parser, Buffer *joined) {
    HttpRefusal refusal = HTTP_NO_REFUSAL;
    joined->length = 0;
    for (size_t size = 1; size && !refusal.reason && !parser->incomplete;)
        refusal = read_chunk(parser, joined, &size);
    for (Span trailer = {"", 1}; trailer.length && !refusal.reason && !parser->incomplete;)
        refusal = take_chunk_line(parser, &trailer);
    parser->request->body = buffer_span(joined);
    return refusal;
}

static HttpRefusal read_counted_body(HttpParser *parser) {
    uint64_t length = 0;
    if (parser->content_length.text && !number_read_unsigned(parser->content_length, &length))
        return malformed("Content-Length must be a whole number");
    if (length > HTTP_BODY_LIMIT)
        return body_too_large;
    if (!(parser->incomplete = parser->rest.length < length)) {
        parser->request->body = (Span){parser->rest.text, (size_t)length};
        parser->rest = span_after(parser->rest, (size_t)length);
    }
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_body(HttpParser *parser, Buffer *joined) {
    if (!parser->transfer_encoding.text)
        return read_counted_body(parser);
    if (parser->content_length.text)
        return malformed("Content-Length and Transfer-Encoding may not come together");
    if (!span_is(parser->transfer_encoding, "chunked") || parser->is_version_1_0)
        return malformed("the only Transfer-Encoding is chunked, in HTTP/1.1");
    return read_chunks(parser, joined);
}

static Span at_most(Span bytes, size_t limit) {
    return (Span){bytes.text, bytes.length < limit ? bytes.length : limit};
}

static HttpRefusal head_too_large(const HttpRequest *request) {
    return request->path.text
               ? (HttpRefusal){HTTP_HEADERS_TOO_LARGE, "the headers may have 16384 bytes at most"}
               : (HttpRefusal){HTTP_URI_TOO_LONG, "the request line may have 16384 bytes at most"};
}

HttpRefusal http_parse(HttpRequest *request, Span bytes, Buffer *joined) {
    *request = (HttpRequest){0};
    HttpParser parser = {.request = request, .rest = at_most(bytes, HTTP_HEAD_LIMIT)};
    HttpRefusal refusal = read_head(&parser);
    if (refusal.reason || parser.incomplete)
        return refusal.reason || bytes.length < HTTP_HEAD_LIMIT ? refusal : head_too_large(request);
    if (!request->host.text && !parser.is_version_1_0)
        return malformed("the Host header is missing");
    if (parser.target_host.text)
        request->host = parser.target_host;
    request->is_last = parser.is_version_1_0 || parser.asks_to_close;

    Span after_head = span_after(bytes, (size_t)(parser.rest.text - bytes.text));
    parser.rest = at_most(after_head, CHUNKED_LIMIT);
    refusal = read_body(&parser, joined);
    if (refusal.reason)
        return refusal;
    request->awaits_continue = parser.incomplete && parser.expects_continue;
    request->length = parser.incomplete ? 0 : (size_t)(parser.rest.text - bytes.text);
    return parser.incomplete && after_head.length >= CHUNKED_LIMIT ? body_too_large
                                                                   : HTTP_NO_REFUSAL;
}
