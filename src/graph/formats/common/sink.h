/* Where a format's writer puts its text. The buffer is emptied as it fills, so that a large graph
 * is never held in memory a second time as text. */
#ifndef GRAPH_FORMATS_COMMON_SINK_H
#define GRAPH_FORMATS_COMMON_SINK_H

#include "base/buffer.h"

typedef struct {
    Buffer *out;
    void (*drain)(Buffer *out); /* NULL to keep all the text in `out` */
} Sink;

static inline void sink_drain_if_full(Sink sink) {
    if (sink.drain && sink.out->length >= 1 << 16)
        sink.drain(sink.out);
}

static inline void sink_end_line(Sink sink) {
    buffer_add_byte(sink.out, '\n');
    sink_drain_if_full(sink);
}

#endif
