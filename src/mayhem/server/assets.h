/* The files of the web page, compiled in from web/ by assets.mk. */
#ifndef MAYHEM_SERVER_ASSETS_H
#define MAYHEM_SERVER_ASSETS_H

#include "base/span.h"

typedef struct {
    const char *path;
    const char *type; /* for Content-Type */
    Span content;
} Asset;

/* assets.awk generates this table. A row without a path ends it. */
extern const Asset assets[];

/* The file at a request's path (without its query), or NULL. "/" is the page. */
const Asset *assets_find(Span path);

#endif
