/* Finds a file of the page by a linear search, since there are few. */
#include "mayhem/server/assets.h"

const Asset *assets_find(Span path) {
    if (span_equals(path, span_of("/")))
        path = span_of("/index.html");
    for (const Asset *asset = assets; asset->path; asset++)
        if (span_equals(path, span_of(asset->path)))
            return asset;
    return NULL;
}
