#include "net/exchange.h"

#include "net/hosts.h"
#include "net/response.h"

/* Answering pauses while OUTPUT_PAUSE bytes are unsent, which bounds the memory used by a client
 * that sends requests and never reads. */
enum { OUTPUT_PAUSE = 64 << 10, IDLE_SECONDS = 120, LINGER_SECONDS = 2 };

static void refuse_and_finish(Connection *connection, HttpMethod method, HttpRefusal refusal) {
    response_refuse(&connection->output, &(HttpRequest){.method = method, .is_last = true}, refusal,
                    NULL);
    connection->state = CONNECTION_FINISHING;
}

static void await_rest(Connection *connection, const HttpRequest *request, Span begun) {
    if (connection->input_ended && span_trim(begun).length) {
        refuse_and_finish(connection, request->method,
                          (HttpRefusal){HTTP_BAD_REQUEST,
                                        "the connection ended before the request was complete"});
    } else if (connection->input_ended) {
        connection->state = CONNECTION_FINISHING;
    } else if (request->awaits_continue && !connection->sent_continue) {
        buffer_add_string(&connection->output, "HTTP/1.1 100 Continue\r\n\r\n");
        connection->sent_continue = true;
    }
}

/* Answers the first request in `bytes`. Returns its length, or 0 if it is incomplete or
 * malformed. */
static size_t answer_first(Loop *loop, Connection *connection, Span bytes) {
    HttpRequest request;
    HttpRefusal refusal = http_parse(&request, bytes, &loop->joined_body);
    if (!refusal.reason && request.length)
        refusal = hosts_check(loop->settings.hosts, &request);
    if (refusal.reason) {
        refuse_and_finish(connection, request.method, refusal);
    } else if (request.length == 0) {
        await_rest(connection, &request, bytes);
    } else {
        connection->has_sent_request = true;
        connection->sent_continue = false;
        connection->waiting_since = loop->now;
        loop->settings.handle(loop->settings.context, connection, &request);
        if (request.is_last && connection->state == CONNECTION_SERVING)
            connection->state = CONNECTION_FINISHING;
    }
    return request.length;
}

void exchange_answer(Loop *loop, Connection *connection) {
    Span rest = buffer_span(&connection->input);
    for (size_t used = 1; used && connection->state == CONNECTION_SERVING;) {
        if ((connection->input_paused = connection->output.length >= OUTPUT_PAUSE))
            break;
        used = answer_first(loop, connection, rest);
        rest = span_after(rest, used);
    }
    buffer_drop_front(&connection->input, connection->input.length - rest.length);
}

static double seconds_allowed(const Loop *loop, const Connection *connection) {
    if (connection->state == CONNECTION_LINGERING)
        return LINGER_SECONDS;
    return connection->has_sent_request && connection->input.length == 0 ? IDLE_SECONDS
                                                                         : loop->settings.timeout;
}

void exchange_check_time(const Loop *loop, Connection *connection) {
    if (connection_has_output_to_come(connection)) {
        if (connection->blocked_since > 0 &&
            loop->now > connection->blocked_since + loop->settings.timeout)
            connection_close(connection);
    } else if (loop->now > connection->waiting_since + seconds_allowed(loop, connection)) {
        if (connection->state == CONNECTION_SERVING && connection->input.length)
            refuse_and_finish(connection, HTTP_GET,
                              (HttpRefusal){HTTP_REQUEST_TIMEOUT, "the request came too slowly"});
        else
            connection_close(connection);
    }
}

void exchange_refuse_as_full(Connection *connection) {
    static const HttpRefusal full = {HTTP_TOO_MANY_REQUESTS,
                                     "the server has too many connections; try again later"};
    if (connection->state == CONNECTION_SERVING)
        refuse_and_finish(connection, HTTP_GET, full);
}
