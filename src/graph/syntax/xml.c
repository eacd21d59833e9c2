#include "graph/syntax/xml.h"

#include "base/utf8.h"

#include <stdlib.h>

void xml_destroy(Xml *xml) {
    buffer_destroy(&xml->text);
    buffer_destroy(&xml->encoding);
    buffer_destroy(&xml->tag);
    buffer_destroy(&xml->attributes);
    buffer_destroy(&xml->raw);
    buffer_destroy(&xml->open);
}

static uint32_t code_of_latin1(Span name) {
    Span names = span_of(
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
        "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
        "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
        "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
        "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
        "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
        "divide oslash ugrave uacute ucirc uuml yacute thorn yuml");
    for (uint32_t code = 0xA0; names.length; code++)
        if (span_equals(span_take_word(&names), name))
            return code;
    return 0;
}

/* The character that an entity stands for, or 0. A semicolon must follow the name in memory, to
 * stop strtoul. */
static uint32_t code_of_entity(Span name, EntitySet set) {
    static const char *const entities[] = {"amp", "lt", "gt", "quot", "apos", NULL};
    if (name.text[0] != '#') {
        int index = set >= ENTITIES_XML ? span_find_keyword(name, entities) : -1;
        if (index >= 0)
            return (uint32_t) "&<>\"'"[index];
        return set == ENTITIES_LATIN1 ? code_of_latin1(name) : 0;
    }
    bool is_hexadecimal = span_starts_with(name, "#x");
    char *end = NULL;
    unsigned long code = strtoul(name.text + 1 + is_hexadecimal, &end, is_hexadecimal ? 16 : 10);
    if (end != name.text + name.length || code > 0x10FFFF)
        return 0;
    return code >= 0xD800 && code <= 0xDFFF ? UTF8_REPLACEMENT : (uint32_t)code;
}

Span xml_decode(Buffer *out, Span text, EntitySet set) {
    Span unknown = {0}, before;
    while (span_cut(&text, '&', &before)) {
        buffer_add(out, before);
        Span name = {text.text, 0};
        while (name.length < text.length && !strchr("; &\t\n", text.text[name.length]))
            name.length++;
        bool is_entity = name.length && name.length < text.length && text.text[name.length] == ';';
        uint32_t code = is_entity ? code_of_entity(name, set) : 0;
        buffer_add_character(out, code ? code : '&');
        if (code)
            text = span_after(text, name.length + 1);
        else if (is_entity && !unknown.length)
            unknown = name;
    }
    buffer_add(out, before);
    return unknown;
}

static bool decode_raw(Xml *xml, Buffer *out) {
    Span unknown = xml_decode(out, buffer_span(&xml->raw), ENTITIES_XML);
    xml->raw.length = 0;
    return !unknown.length ||
           reader_fail_at(
               xml->reader, scan_line(xml->reader),
               "the entity '&%.*s;' is not supported; only XML's five predefined entities are",
               SPAN_SHOWN(unknown));
}

static bool read_name(Reader *reader, Buffer *out) {
    size_t start = out->length;
    for (char byte;
         (byte = scan_peek(reader)) && (unsigned char)byte > ' ' && !strchr("<>/=\"'", byte);)
        buffer_add_byte(out, scan_take(reader));
    return out->length > start || scan_fail_expected(reader, "a name");
}

static Span without_prefix(Span name) {
    for (size_t at = name.length; at > 0; at--)
        if (name.text[at - 1] == ':')
            return span_after(name, at);
    return name;
}

static bool read_attribute(Xml *xml) {
    Reader *reader = xml->reader;
    if (!read_name(reader, &xml->attributes))
        return false;
    buffer_add_byte(&xml->attributes, '\0');
    scan_skip_blanks(reader);
    if (!scan_accept(reader, "="))
        return scan_fail_expected(reader, "'='");
    char quote[] = {scan_skip_blanks(reader), '\0'};
    if (quote[0] != '"' && quote[0] != '\'')
        return scan_fail_expected(reader, "a value in quotes");
    scan_take(reader);
    if (!scan_through(reader, quote, &xml->raw, "a quote"))
        return false;
    for (size_t at = 0; at < xml->raw.length; at++)
        if (xml->raw.text[at] == '\t' || xml->raw.text[at] == '\n')
            xml->raw.text[at] = ' ';
    bool decoded = decode_raw(xml, &xml->attributes);
    buffer_add_byte(&xml->attributes, '\0');
    return decoded;
}

Span xml_attribute(const Xml *xml, const char *name) {
    Span rest = buffer_span(&xml->attributes), key, value, prefixed = {0};
    while (span_cut(&rest, '\0', &key) && span_cut(&rest, '\0', &value)) {
        if (span_is(key, name))
            return value;
        if (span_is(without_prefix(key), name))
            prefixed = value;
    }
    return prefixed;
}

static bool read_tag_name(Xml *xml) {
    xml->tag.length = xml->attributes.length = 0;
    if (!read_name(xml->reader, &xml->tag))
        return false;
    xml->name = without_prefix(buffer_span(&xml->tag));
    return true;
}

static bool read_start_tag(Xml *xml) {
    if (!read_tag_name(xml))
        return false;
    while (scan_skip_blanks(xml->reader) != '>' && !scan_sees(xml->reader, "/>"))
        if (!read_attribute(xml))
            return false;
    xml->is_empty_element = scan_accept(xml->reader, "/");
    scan_take(xml->reader);
    buffer_add(&xml->open, buffer_span(&xml->tag));
    buffer_add_byte(&xml->open, '\0');
    return ++xml->depth <= SCAN_DEEPEST || scan_fail_too_deep(xml->reader);
}

static Span innermost(const Xml *xml) {
    size_t end = xml->open.length - 1, start = end;
    while (start > 0 && xml->open.text[start - 1])
        start--;
    return (Span){xml->open.text + start, end - start};
}

static XmlEvent close_innermost(Xml *xml) {
    xml->open.length -= innermost(xml).length + 1;
    xml->depth--;
    xml->is_empty_element = false;
    return XML_CLOSE;
}

static bool read_end_tag(Xml *xml) {
    if (!read_tag_name(xml))
        return false;
    scan_skip_blanks(xml->reader);
    if (!scan_accept(xml->reader, ">"))
        return scan_fail_expected(xml->reader, "'>'");
    Span closed = buffer_span(&xml->tag);
    if (xml->depth == 0)
        return reader_fail_at(xml->reader, xml->line, "</%.*s> has no matching start tag",
                              SPAN_SHOWN(closed));
    return span_equals(closed, innermost(xml)) ||
           reader_fail_at(xml->reader, xml->line, "found </%.*s> where </%.*s> should be",
                          SPAN_SHOWN(closed), SPAN_SHOWN(innermost(xml)));
}

/* Skips to the declaration's >, or to the [ of a DOCTYPE, whose inner declarations are then skipped
 * one by one. */
static void skip_declaration(Reader *reader) {
    for (char byte; (byte = scan_take(reader)) && byte != '>' && byte != '[';)
        if (byte == '"' || byte == '\'')
            scan_through(reader, byte == '"' ? "\"" : "'", NULL, "a quote");
}

/* Keeps the encoding from the XML declaration, and skips any other instruction. */
static void read_instruction(Xml *xml) {
    scan_through(xml->reader, "?>", &xml->raw, "an instruction");
    const char *text = buffer_string(&xml->raw);
    const char *name = strncmp(text, "xml ", 4) == 0 ? strstr(text, "encoding") : NULL;
    if (name && (name = strpbrk(name, "\"'"))) {
        xml->encoding.length = 0;
        buffer_add(&xml->encoding, (Span){name + 1, strcspn(name + 1, "\"'")});
    }
    xml->raw.length = 0;
}

/* Reads the text up to the next tag, and consumes the tag's <. False if no tag follows. */
static bool read_text(Xml *xml) {
    Reader *reader = xml->reader;
    for (;;) {
        for (char byte; (byte = scan_peek(reader)) && byte != '<';)
            buffer_add_byte(&xml->raw, scan_take(reader));
        xml->line = scan_line(reader);
        if (!decode_raw(xml, &xml->text) || !scan_accept(reader, "<"))
            return false;
        if (scan_accept(reader, "!--"))
            scan_through(reader, "-->", NULL, "a comment");
        else if (scan_accept(reader, "![CDATA["))
            scan_through(reader, "]]>", &xml->text, "a CDATA section");
        else if (scan_accept(reader, "?"))
            read_instruction(xml);
        else if (scan_accept(reader, "!"))
            skip_declaration(reader);
        else
            return true;
    }
}

XmlEvent xml_next(Xml *xml) {
    xml->text.length = 0;
    if (xml->is_empty_element && !reader_failed(xml->reader))
        return close_innermost(xml);
    if (!read_text(xml)) {
        if (xml->depth)
            reader_fail_at(xml->reader, xml->line, "the file ends inside <%.*s>; is it truncated?",
                           SPAN_SHOWN(innermost(xml)));
        return XML_END;
    }
    if (scan_accept(xml->reader, "/"))
        return read_end_tag(xml) ? close_innermost(xml) : XML_END;
    return read_start_tag(xml) ? XML_OPEN : XML_END;
}

void xml_skip_element(Xml *xml) {
    for (size_t depth = xml->depth; xml->depth >= depth && xml_next(xml);)
        continue;
}

/* XML 1.0 cannot represent most C0 controls, U+FFFE or U+FFFF, and our reader drops U+FEFF. */
bool xml_can_hold(Span text) {
    for (; text.length; text = span_after(text, 1))
        if (((unsigned char)text.text[0] < ' ' && !strchr("\t\n\r", text.text[0])) ||
            span_starts_with(text, "\xEF\xBF\xBE") || span_starts_with(text, "\xEF\xBF\xBF") ||
            span_starts_with(text, "\xEF\xBB\xBF"))
            return false;
    return true;
}
