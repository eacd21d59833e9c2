/* However much of the pending rows reached the log, the part written and the part still pending add
 * up to all the rows. Any text may be searched for the shape of a log. */
#include "store/pending.h"
#include "../check.h"
#include "fuzz.h"
#include "swamp/format/log_shape.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Pending pending;
    LogShape shape;
    CHECK(!log_shape_find((Span){(const char *)data, size}, &shape) || shape.format <= TABLE_JSON);
    if (!pending_read(&pending, (Span){(const char *)data, size}))
        return 0;
    Span rows = pending.entry.rows, missing = rows;
    Span written = {rows.text, pending.offset % (rows.length + 1)};
    size_t torn = pending_drop_written(&missing, written);
    CHECK(written.length + missing.length - torn == rows.length);
    CHECK(pending_drop_written(&rows, pending.entry.header) <= rows.length);
    return 0;
}
