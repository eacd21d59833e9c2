#include "net/hosts.h"

#include "base/number.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <strings.h>
#include <sys/socket.h>

enum { LONGEST_NAME = 253, LAST_PORT = 65535 };

typedef struct {
    char text[LONGEST_NAME + 1]; /* in lower case */
} HostName;

bool hosts_split(Span authority, Span *name, Span *port) {
    uint64_t number = 0;
    *port = authority;
    if (span_starts_with(authority, "[")) {
        *port = span_after(authority, 1);
        Span between;
        if (!span_cut(port, ']', name))
            return false;
        span_cut(port, ':', &between);
        if (between.length)
            return false;
    } else {
        span_cut(port, ':', name);
    }
    return port->length == 0 || (number_read_unsigned(*port, &number) && number <= LAST_PORT);
}

static bool read_name(Span authority, HostName *host) {
    Span name, port;
    if (!hosts_split(authority, &name, &port) || name.length == 0 || name.length > LONGEST_NAME)
        return false;
    for (size_t at = 0; at < name.length; at++)
        host->text[at] = ascii_lower(name.text[at]);
    host->text[name.length] = '\0';
    return strspn(host->text, "0123456789.:abcdefghijklmnopqrstuvwxyz-_") == name.length;
}

bool hosts_allow(Names *allowed, Span authority) {
    HostName host;
    if (!read_name(authority, &host))
        return false;
    names_add(allowed, span_of(host.text));
    return true;
}

static bool is_listed(const Names *allowed, const HostName *host) {
    return names_find(allowed, span_of(host->text)) != NAMES_ABSENT;
}

static bool is_address_or_localhost(const HostName *host) {
    struct in6_addr address;
    return inet_pton(AF_INET, host->text, &address) == 1 ||
           inet_pton(AF_INET6, host->text, &address) == 1 || strcmp(host->text, "localhost") == 0;
}

static bool is_own_origin(const Names *allowed, const HttpRequest *request, const HostName *host) {
    Span origin = request->origin;
    HostName name;
    if (!span_starts_with(origin, "http://") && !span_starts_with(origin, "https://"))
        return false;
    origin = span_after(origin, strlen(span_starts_with(origin, "https") ? "https://" : "http://"));
    if (origin.length == request->host.length &&
        strncasecmp(origin.text, request->host.text, origin.length) == 0)
        return true;
    return read_name(origin, &name) && is_listed(allowed, &name) &&
           !is_address_or_localhost(&name) && is_address_or_localhost(host);
}

HttpRefusal hosts_check(const Names *allowed, const HttpRequest *request) {
    HostName host;
    if (!request->host.text && !request->origin.text)
        return HTTP_NO_REFUSAL; /* an HTTP/1.0 client, so not a browser */
    if (!request->host.text || !read_name(request->host, &host))
        return (HttpRefusal){HTTP_BAD_REQUEST, "expected a Host such as example.org:8080"};
    if (!is_address_or_localhost(&host) && !is_listed(allowed, &host))
        return (HttpRefusal){
            HTTP_FORBIDDEN,
            "the server does not know this Host; start it with --allow-host to add the name"};
    if (request->origin.text && !is_own_origin(allowed, request, &host))
        return (HttpRefusal){HTTP_FORBIDDEN, "the request comes from a page of another Origin"};
    return HTTP_NO_REFUSAL;
}
