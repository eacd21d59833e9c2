/* A streaming XML parser. It checks that tags match, and drops namespace prefixes. It skips
 * declarations, so it never fetches a file or expands an entity that the document defines. */
#ifndef GRAPH_SYNTAX_XML_H
#define GRAPH_SYNTAX_XML_H

#include "graph/syntax/scan.h"

typedef enum { XML_END, XML_OPEN, XML_CLOSE } XmlEvent;

/* Set `reader`, and zero the rest. */
typedef struct {
    Reader *reader;
    Span name;     /* of the tag last read */
    uint64_t line; /* the line on which that tag began */
    size_t depth;  /* how many elements are open after that tag */
    Buffer text;   /* the text between that tag and the one before */

    Buffer encoding; /* as the document declares it, or empty */

    Buffer tag, attributes, raw;
    Buffer open; /* the names of the open elements, each ending in a NUL */
    bool is_empty_element;
} Xml;

void xml_destroy(Xml *xml);

/* Reads the next tag. Returns XML_END at the end or after a fault. An empty element such as <a/>
 * gives XML_OPEN and then XML_CLOSE. */
XmlEvent xml_next(Xml *xml);

/* An attribute of the last start tag. Its text is NULL if the tag has no such attribute. */
Span xml_attribute(const Xml *xml, const char *name);

/* Each set includes those before it. GML uses HTML's names for the letters of Latin-1. */
typedef enum { ENTITIES_NUMBERED, ENTITIES_XML, ENTITIES_LATIN1 } EntitySet;

/* Appends text with the entities of the set decoded. Any other entity is left as it is, and the
 * first such is returned; the span is empty if there is none. */
Span xml_decode(Buffer *out, Span text, EntitySet set);

/* Reads on to the end of the element that has just been opened. Its last text is left in `text`. */
void xml_skip_element(Xml *xml);

/* Whether the text can be written in XML. */
bool xml_can_hold(Span text);

#endif
