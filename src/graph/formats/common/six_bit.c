#include "graph/formats/common/six_bit.h"

enum { MOST_IN_FOUR_BYTES = 258047 };

bool six_bit_is_valid(Span text) {
    unsigned stray = 0;
    for (size_t at = 0; at < text.length; at++)
        stray |= (unsigned char)(text.text[at] - SIX_BIT_BIAS);
    return stray <= SIX_BIT_MASK;
}

const char *six_bit_take_count(Span *text, uint32_t *count) {
    if (!six_bit_is_valid(*text))
        return "graph6 and sparse6 have only the characters from ? to ~";
    size_t marks = 0;
    while (marks < 2 && marks < text->length && text->text[marks] == '~')
        marks++;
    size_t end = marks ? 4 * marks : 1;
    if (text->length < end)
        return "the line ends inside its count of vertices";
    uint64_t value = 0;
    for (size_t at = marks; at < end; at++)
        value = value << 6 | (uint64_t)(text->text[at] - SIX_BIT_BIAS);
    *text = span_after(*text, end);
    *count = (uint32_t)value;
    return value > GRAPH_MOST_VERTICES ? "the count of vertices is over the limit of 100000000"
                                       : NULL;
}

void six_bit_write_count(Buffer *out, uint32_t count) {
    int marks = count < SIX_BIT_MASK ? 0 : count <= MOST_IN_FOUR_BYTES ? 1 : 2;
    buffer_add_repeated(out, '~', (size_t)marks);
    for (int shift = marks ? 18 * marks - 6 : 0; shift >= 0; shift -= 6)
        buffer_add_byte(out, (char)(SIX_BIT_BIAS + (count >> shift & SIX_BIT_MASK)));
}
