/* Keeps text from users as text in each kind of output. Each appends to `out`, and writes a byte
 * that is not UTF-8 as U+FFFD. */
#ifndef TEXT_ESCAPE_H
#define TEXT_ESCAPE_H

#include "base/buffer.h"

/* Control characters become \t, \n, \r or \xHH. */
void escape_terminal(Buffer *out, Span text);

/* The same with a doubled backslash, so that it can be undone. */
void escape_tsv(Buffer *out, Span text);

/* One RFC 4180 field, quoted if it needs to be. */
void escape_csv(Buffer *out, Span text);

/* Whether a spreadsheet would run the text. escape_csv puts an apostrophe before such text. */
bool escape_is_formula(Span text);

/* A JSON string with its quotes. */
void escape_json(Buffer *out, Span text);

/* For content and quoted attributes in XML, SVG and HTML. What XML 1.0 forbids becomes U+FFFD. */
void escape_xml(Buffer *out, Span text);

#endif
