/* Keeps text from users as text in each kind of output. Each appends to `out`, and writes a byte
 * that is not UTF-8 as U+FFFD. */
#ifndef TEXT_ESCAPE_H
#define TEXT_ESCAPE_H

#include "base/buffer.h"

/* The C0 and C1 controls and DEL, any of which can drive a terminal. */
static inline bool escape_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

/* Control characters become \t, \n, \r or \xHH. */
void escape_terminal(Buffer *out, Span text);

/* The same with a doubled backslash, so that it can be undone. */
void escape_reversibly(Buffer *out, Span text);

/* One cell of TSV, and one field of RFC 4180, which is quoted if it needs to be. Both escape
 * control characters, and put an apostrophe before a formula. */
void escape_tsv(Buffer *out, Span text);
void escape_csv(Buffer *out, Span text);

/* Whether a spreadsheet would run the text. */
bool escape_is_formula(Span text);

/* A JSON string with its quotes. */
void escape_json(Buffer *out, Span text);

/* For content and quoted attributes in XML, SVG and HTML. What XML 1.0 forbids becomes U+FFFD. */
void escape_xml(Buffer *out, Span text);

#endif
