/* Turns text as people save it into UTF-8 with \n line ends, a piece at a time. It reads UTF-8,
 * UTF-16 with or without its mark, and Latin-1 in its Windows form; LF, CRLF and CR. */
#ifndef TEXT_DECODER_H
#define TEXT_DECODER_H

#include "base/buffer.h"

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_BYTES,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG
} Encoding;

/* Zeroed, it is ready. */
typedef struct {
    Encoding encoding;
    bool after_return, inside_line;
    bool met_latin1;
    const char *fault; /* why the input is not text; nothing is decoded after it */
} Decoder;

/* Appends to `out` and returns how many bytes were used. The rest, a split character, must be
 * offered again with what follows it, unless this piece is the `last`. */
size_t decoder_run(Decoder *decoder, Span bytes, bool last, Buffer *out);

#endif
