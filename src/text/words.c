#include "text/words.h"

#include "base/hex.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "text/escape.h"

#include <inttypes.h>

#define CURLY_OPENING "\xE2\x80\x9C"
#define CURLY_CLOSING "\xE2\x80\x9D"

void words_destroy(Words *words) {
    free(words->word);
    buffer_destroy(&words->unquoted);
    *words = (Words){0};
}

static bool is_visible_ascii(char byte) {
    return byte > ' ' && byte < 0x7F;
}

static inline size_t blank_length(Span text) {
    if (text.length == 0 || is_visible_ascii(text.text[0]))
        return 0;
    return text.text[0] == ' ' ? 1 : span_blank_length(text);
}

static Span take_bare(Span *rest) {
    Span word = {rest->text, 0};
    while (word.length < rest->length && !blank_length(span_after(*rest, word.length)))
        word.length++;
    *rest = span_after(*rest, word.length);
    return word;
}

/* The mark that closes the quote which the text opens, or NULL if it opens none. */
static const char *closing_quote(Span text) {
    if (text.text[0] == '"')
        return "\"";
    return text.text[0] == CURLY_OPENING[0] && span_starts_with(text, CURLY_OPENING) ? CURLY_CLOSING
                                                                                     : NULL;
}

/* Returns the bytes used. A backslash that starts no escape is itself, as in a Windows path. */
static size_t unquote_character(Buffer *out, Span text) {
    static const char written[] = "\"\\tnr", meant[] = "\"\\\t\n\r";
    bool escape = text.text[0] == '\\' && text.length >= 2 && text.text[1];
    const char *found = escape ? strchr(written, text.text[1]) : NULL;
    if (found) {
        buffer_add_byte(out, meant[found - written]);
        return 2;
    }
    if (escape && text.length >= 4 && text.text[1] == 'x') {
        int high = hex_value(text.text[2]), low = hex_value(text.text[3]);
        if (high >= 0 && low >= 0 && high + low > 0) {
            buffer_add_character(out, (uint32_t)(high * 16 + low));
            return 4;
        }
    }
    buffer_add_byte(out, text.text[0]);
    return 1;
}

static const char *take_quoted(Buffer *unquoted, Span *rest, const char *closing, Span *word) {
    size_t start = unquoted->length;
    *rest = span_after(*rest, strlen(closing));
    while (rest->length && !span_starts_with(*rest, closing))
        *rest = span_after(*rest, unquote_character(unquoted, *rest));
    if (rest->length == 0)
        return "a quote is opened and never closed";
    *rest = span_after(*rest, strlen(closing));
    *word = span_after(buffer_span(unquoted), start);
    if (rest->length && !blank_length(*rest))
        return "a closing quote needs a space after it; inside quotes, write a quote as \\\"";
    return NULL;
}

const char *words_split(Words *words, Span line) {
    words->count = words->unquoted.length = 0;
    words->line = line;
    words->content = (Span){line.text, 0};
    /* Reserved at once, so that the spans of earlier words stay valid. */
    buffer_reserve(&words->unquoted, line.length + UTF8_LONGEST);
    for (Span rest = line;;) {
        for (size_t blank; (blank = blank_length(rest));)
            rest = span_after(rest, blank);
        if (rest.length == 0 || rest.text[0] == '#')
            return NULL;
        if (words->count == 0)
            words->content.text = rest.text;
        if (words->count == words->capacity)
            words->word =
                memory_grow(words->word, &words->capacity, words->count + 1, sizeof(Span));
        Span *word = &words->word[words->count];
        const char *closing = closing_quote(rest), *fault = NULL;
        if (!closing)
            *word = take_bare(&rest);
        else if ((fault = take_quoted(&words->unquoted, &rest, closing, word)))
            return fault;
        words->count++;
        words->content.length = (size_t)(rest.text - words->content.text);
    }
}

bool words_read(Words *words, Reader *reader) {
    for (Span line; reader_line(reader, &line);) {
        const char *fault = words_split(words, line);
        if (fault)
            return reader_fail(reader, "%s", fault);
        if (words->count)
            return true;
    }
    return false;
}

bool words_expect(const Words *words, Reader *reader, size_t count, const char *form) {
    return words->count == count ||
           reader_fail(reader, "too %s words in '%.*s'; expected '%s'",
                       words->count < count ? "few" : "many", SPAN_SHOWN(words->content), form);
}

bool words_number(const Words *words, Reader *reader, size_t index, const char *what,
                  uint64_t least, uint64_t most, uint64_t *value) {
    Span word = index < words->count ? words->word[index] : span_of("");
    return (number_read_unsigned(word, value) && *value >= least && *value <= most) ||
           reader_fail(reader, "%s is '%.*s'; expected a whole number from %" PRIu64 " to %" PRIu64,
                       what, SPAN_SHOWN(word), least, most);
}

static bool needs_quotes(Span text) {
    if (text.length == 0 || text.text[0] == '#' || closing_quote(text))
        return true;
    while (text.length) {
        if (blank_length(text))
            return true;
        uint32_t code = utf8_take(&text);
        if (escape_is_control(code) || code == 0xFEFF)
            return true;
    }
    return false;
}

void words_quote_always(Buffer *out, Span text) {
    buffer_add_byte(out, '"');
    for (bool more = true; more;) {
        Span part;
        more = span_cut(&text, '"', &part);
        escape_reversibly(out, part);
        buffer_add_string(out, more ? "\\\"" : "\"");
    }
}

void words_quote(Buffer *out, Span text) {
    if (needs_quotes(text))
        words_quote_always(out, text);
    else
        escape_terminal(out, text);
}

void words_join(Buffer *out, const Words *words, size_t first) {
    for (size_t at = first; at < words->count; at++) {
        if (at > first)
            buffer_add_byte(out, ' ');
        buffer_add(out, words->word[at]);
    }
}
