/* Lines of keywords and values, the form of every format of our own. Blanks separate the words, and
 * a # that starts a word starts a comment. A word in double quotes may hold anything, with \" \\ \t
 * \n \r and \xHH as escapes. The curly quotes of word processors are taken as quotes too. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "text/reader.h"

/* Zeroed, it is ready. The spans are valid until the reader or this is next used. */
typedef struct {
    Span *word;
    size_t count, capacity;
    Span line;    /* whole, as reader_unread_line wants it */
    Span content; /* from the first word to the last, as typed */
    Buffer unquoted;
} Words;

void words_destroy(Words *words);

/* Returns NULL, or what is wrong with the line's quotes. Then only the words before that are
 * counted. */
const char *words_split(Words *words, Span line);

/* The next line that has words. False at the end or after a fault. */
bool words_read(Words *words, Reader *reader);

/* Fails the reader, showing `form` as the right way, unless the line has `count` words. */
bool words_expect(const Words *words, Reader *reader, size_t count, const char *form);

/* Reads word `index` as a whole number in a range, or fails the reader, calling it `what`. */
bool words_number(const Words *words, Reader *reader, size_t index, const char *what,
                  uint64_t least, uint64_t most, uint64_t *value);

/* Appends the words from `first` on, with one space between them. */
void words_join(Buffer *out, const Words *words, size_t first);

/* Appends text so that words_split reads it back as one word, in quotes only if they are needed. */
void words_quote(Buffer *out, Span text);
void words_quote_always(Buffer *out, Span text);

#endif
