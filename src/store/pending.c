#include "store/pending.h"

#include "base/number.h"

#include <inttypes.h>

#define VERSION_FIELD "pending 1"

static void add_field(Buffer *out, Span field) {
    buffer_add(out, field);
    buffer_add_byte(out, '\0');
}

void pending_write(const Pending *pending, Buffer *out) {
    add_field(out, span_of(VERSION_FIELD));
    add_field(out, pending->mark);
    add_field(out, pending->log_path);
    buffer_format(out, "%" PRIu64 "%c%" PRIu64 "%c", pending->inode, 0, pending->offset, 0);
    add_field(out, pending->entry.header);
    add_field(out, pending->entry.rows);
}

static bool take_number(Span *bytes, uint64_t *value) {
    Span field;
    return span_cut(bytes, '\0', &field) && number_read_unsigned(field, value);
}

bool pending_read(Pending *pending, Span bytes) {
    Span version;
    *pending = (Pending){0};
    return span_cut(&bytes, '\0', &version) && span_is(version, VERSION_FIELD) &&
           span_cut(&bytes, '\0', &pending->mark) && span_cut(&bytes, '\0', &pending->log_path) &&
           take_number(&bytes, &pending->inode) && take_number(&bytes, &pending->offset) &&
           span_cut(&bytes, '\0', &pending->entry.header) &&
           span_cut(&bytes, '\0', &pending->entry.rows) && bytes.length == 0;
}

static bool begins_with(Span rows, Span start) {
    return start.length <= rows.length && span_equals((Span){rows.text, start.length}, start);
}

size_t pending_drop_written(Span *rows, Span text) {
    Span line;
    while (span_cut(&text, '\n', &line))
        if (begins_with(*rows, (Span){line.text, line.length + 1}))
            *rows = span_after(*rows, line.length + 1);
    return begins_with(*rows, line) ? line.length : 0;
}
