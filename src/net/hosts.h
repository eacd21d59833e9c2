/* Checks the Host and Origin headers. Any web page can make a browser send requests to a server,
 * even one on loopback, and these checks refuse such requests. */
#ifndef NET_HOSTS_H
#define NET_HOSTS_H

#include "base/names.h"
#include "net/http.h"

/* Splits NAME:PORT or [ADDRESS]:PORT. The port may be absent, and is then empty. */
bool hosts_split(Span authority, Span *name, Span *port);

/* Adds a name by which the server may be reached. False if it is not a valid host name. */
bool hosts_allow(Names *allowed, Span authority);

/* Host must be an IP address, localhost or an allowed name, because anybody could point another
 * name at this server (DNS rebinding). Origin, if it is sent, must equal Host. It may instead be an
 * allowed name when Host is an address or localhost, as happens behind a proxy that rewrites
 * Host. */
HttpRefusal hosts_check(const Names *allowed, const HttpRequest *request);

#endif
