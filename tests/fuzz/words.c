/* The decoder, the line reader and the word splitter, which every other parser stands on. */
#include "text/words.h"
#include "../check.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    Words words = {0}, again = {0};
    Buffer quoted = {0};
    reader_from_memory(&reader, (Span){(const char *)data, size}, "fuzz");
    while (words_read(&words, &reader)) {
        quoted.length = 0;
        words_quote(&quoted, words.word[0]);
        CHECK(!words_split(&again, buffer_span(&quoted)) && again.count == 1);
        CHECK(span_equals(again.word[0], words.word[0]));
    }
    buffer_destroy(&quoted);
    words_destroy(&words);
    words_destroy(&again);
    reader_destroy(&reader);
    return 0;
}
