/* Records as spreadsheets save them (RFC 4180), with any separator. Blanks around a field are
 * dropped. A field in double quotes may hold anything, with "" for a quote. */
#ifndef TEXT_FIELDS_H
#define TEXT_FIELDS_H

#include "text/reader.h"

/* Zeroed, it is ready. The spans are valid until the reader or this is next used. */
typedef struct {
    Span *field;
    size_t count, capacity;
    Span record; /* as typed */
    Buffer unquoted, joined;
} Fields;

void fields_destroy(Fields *fields);

/* Returns NULL, or what is wrong with the record's quotes. There is always one field at least. */
const char *fields_split(Fields *fields, Span record, char separator);

/* Splits the record that starts with `line`, which the reader has just given, and reads on if a
 * quoted field holds line ends. False after a fault. */
bool fields_read(Fields *fields, Reader *reader, Span line, char separator);

#endif
