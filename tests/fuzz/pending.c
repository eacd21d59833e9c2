/* Wherever the rows owed to a log are cut, what is written and what is still owed make the whole.
 */
#include "store/pending.h"
#include "../check.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Pending pending;
    if (!pending_read(&pending, (Span){(const char *)data, size}))
        return 0;
    Span rows = pending.entry.rows, owed = rows;
    Span written = {rows.text, pending.offset % (rows.length + 1)};
    size_t torn = pending_drop_written(&owed, written);
    CHECK(written.length + owed.length - torn == rows.length);
    CHECK(pending_drop_written(&rows, pending.entry.header) <= rows.length);
    return 0;
}
