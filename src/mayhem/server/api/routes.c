/* Finds a request's route, its player and its game, and then calls the API or serves the page. */
#include "base/number.h"
#include "mayhem/server/api/api.h"
#include "mayhem/server/assets.h"
#include "net/response.h"

/* A * in the pattern matches one segment of the path, which is returned in `subject`. */
static bool matches(const char *pattern, Span path, Span *subject) {
    size_t at = 0;
    for (; *pattern; pattern++) {
        if (*pattern == '*') {
            Span rest = span_after(path, at);
            span_cut(&rest, '/', subject);
            at += subject->length;
        } else if (at == path.length || path.text[at++] != *pattern) {
            return false;
        }
    }
    return at == path.length;
}

static HttpRefusal find_player(ApiCall *call) {
    Span token = call->request->authorization, scheme;
    if (!token.text || !span_cut(&token, ' ', &scheme) || !span_is(scheme, "bearer"))
        return (HttpRefusal){HTTP_UNAUTHORIZED,
                             "this needs the header Authorization: Bearer TOKEN"};
    call->player = players_find_token(&call->server->store.state.players, span_trim(token));
    return call->player ? HTTP_NO_REFUSAL
                        : (HttpRefusal){HTTP_UNAUTHORIZED, "no player has this token"};
}

/* A finished game is read from disk for this one request. */
static HttpRefusal call_with_game(ApiCall *call, ApiHandler *handle) {
    static const HttpRefusal no_game = {HTTP_NOT_FOUND, "there is no such game"};
    ServerStore *store = &call->server->store;
    uint64_t id;
    if (!number_read_unsigned(call->subject, &id))
        return no_game;
    if (!server_store_find(store, id, &call->hosted))
        return api_damaged_game;
    HttpRefusal refusal = call->hosted ? handle(call) : no_game;
    server_store_release(store, call->hosted);
    return refusal;
}

static bool has_unsupported_body(const HttpRequest *request) {
    return request->body.length && (span_starts_with(request->content_type, "application/json") ||
                                    span_starts_with(request->content_type, "multipart/"));
}

static HttpRefusal call_route(ApiCall *call, const ApiRoute *route) {
    HttpRefusal refusal = route->needs & NEEDS_PLAYER ? find_player(call) : HTTP_NO_REFUSAL;
    if (refusal.reason)
        return refusal;
    if (has_unsupported_body(call->request))
        return (HttpRefusal){HTTP_UNSUPPORTED_MEDIA_TYPE,
                             "a body must be form-encoded, as in a=1&b=2"};
    return route->needs & NEEDS_GAME ? call_with_game(call, route->handle) : route->handle(call);
}

/* If the path exists but not with this method, `allowed` gets a bit for each method that it
 * takes. */
static HttpRefusal dispatch(ApiCall *call, unsigned *allowed) {
    const HttpRequest *request = call->request;
    HttpMethod method = request->method == HTTP_HEAD ? HTTP_GET : request->method;
    unsigned others = 0;
    for (const ApiRoute *route = api_routes; route->path; route++) {
        if (!matches(route->path, request->path, &call->subject))
            continue;
        if (route->method == method)
            return call_route(call, route);
        others |= 1U << route->method;
    }
    const Asset *asset = assets_find(request->path);
    if (asset && method == HTTP_GET) {
        response_write(&call->connection->output, request,
                       (Response){HTTP_OK, asset->type, NULL, asset->content});
        return HTTP_NO_REFUSAL;
    }
    *allowed = asset ? 1U << HTTP_GET : others;
    return *allowed ? (HttpRefusal){HTTP_METHOD_NOT_ALLOWED, "this path does not take that method"}
                    : (HttpRefusal){HTTP_NOT_FOUND, "there is nothing at this path"};
}

void routes_answer(void *context, Connection *connection, const HttpRequest *request) {
    static const char *const allow_headers[] = {
        [1U << HTTP_GET] = "Allow: GET, HEAD\r\n",
        [1U << HTTP_POST] = "Allow: POST\r\n",
        [1U << HTTP_GET | 1U << HTTP_POST] = "Allow: GET, HEAD, POST\r\n",
    };
    ApiCall call = {.server = context, .connection = connection, .request = request};
    unsigned allowed = 0;
    HttpRefusal refusal = dispatch(&call, &allowed);
    if (refusal.reason)
        response_refuse(&connection->output, request, refusal, allow_headers[allowed]);
    buffer_destroy(&call.field);
    buffer_destroy(&call.reply);
}
