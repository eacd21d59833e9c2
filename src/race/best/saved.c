#include "race/best/saved.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "race/format/board_writer.h"

#include <inttypes.h>

enum { WORD = 8, SPARSE_WORDS = 3 };

static const char MAGIC[] = "racesim-solution ";

static void add_word(Buffer *out, uint64_t word) {
    char *bytes = buffer_reserve(out, WORD);
    for (int at = 0; at < WORD; at++)
        bytes[at] = (char)(word >> 8 * at);
    out->length += WORD;
}

static uint64_t word_at(Span words, size_t index) {
    uint64_t word = 0;
    for (int at = 0; at < WORD; at++)
        word |= (uint64_t)(unsigned char)words.text[index * WORD + at] << 8 * at;
    return word;
}

typedef union {
    double real;
    uint64_t word;
} RealBits;

static void write_game_lines(const BestPlay *best, Buffer *out) {
    buffer_format(out, "board %" PRIu32 "\nplayers %u\n", board_checksum(best->compiled.board),
                  best->compiled.players);
}

static const char *layout_of(const BestPlay *best) {
    return best->is_dense ? "layout dense\n" : "layout sparse\n";
}

void best_save(const BestPlay *best, Buffer *out) {
    buffer_format(out, "%s1\n", MAGIC);
    write_game_lines(best, out);
    buffer_add_string(out, layout_of(best));
    for (uint64_t index = 0; best->is_dense && index < best->numbering.state_count; index++)
        add_word(out, best->packed[index]);
    for (uint32_t state = 0; state < best->keys.count; state++) {
        add_word(out, best->keys.keys[state]);
        add_word(out, (RealBits){best->bounds[state].low}.word);
        add_word(out, (RealBits){best->bounds[state].high}.word);
    }
    add_word(out, checksum_add(0, buffer_span(out)));
}

/* Takes the text off the front of the file, if it is there. */
static bool take_text(Span *file, Span text) {
    if (file->length < text.length || !span_equals((Span){file->text, text.length}, text))
        return false;
    *file = span_after(*file, text.length);
    return true;
}

static bool load_dense(BestPlay *best, Span words) {
    uint64_t count = best->numbering.state_count;
    if (words.length != count * WORD)
        return false;
    numbering_fill_offsets(&best->numbering);
    best->packed = memory_allocate_large(count, sizeof *best->packed);
    for (uint64_t index = 0; index < count; index++)
        best->packed[index] = word_at(words, index);
    return true;
}

static bool load_sparse(BestPlay *best, Span words) {
    size_t count = words.length / WORD / SPARSE_WORDS;
    if (count == 0 || count >= 1 << 29 || words.length != count * WORD * SPARSE_WORDS)
        return false;
    best->bounds = memory_allocate(count, sizeof(Bounds));
    for (size_t at = 0; at < count * SPARSE_WORDS; at += SPARSE_WORDS)
        best->bounds[key_set_add(&best->keys, word_at(words, at))] =
            (Bounds){(RealBits){.word = word_at(words, at + 1)}.real,
                     (RealBits){.word = word_at(words, at + 2)}.real};
    return true;
}

const char *best_load(BestPlay *best, Span file) {
    static const char other_start[] =
        "this solution does not have the position that the board starts from";
    Span rest = file;
    Buffer game = {0};
    Bounds value;
    if (!take_text(&rest, span_of(MAGIC)))
        return "this is no solution; expected a file from 'racesim exact --save'";
    if (span_starts_with(rest, "1\r"))
        return "this solution was damaged by a change of its line ends; copy it as a binary file";
    if (rest.length >= 2 && !take_text(&rest, span_of("1\n")))
        return "this solution is of a later version; this release reads version 1";
    if (rest.length < WORD || word_at(span_after(file, file.length - WORD), 0) !=
                                  checksum_add(0, (Span){file.text, file.length - WORD}))
        return "this solution is cut short or damaged; save it again";
    rest.length -= WORD;
    write_game_lines(best, &game);
    bool is_same_game = take_text(&rest, buffer_span(&game));
    buffer_destroy(&game);
    if (!is_same_game)
        return "this solution is for other rules, or for another number of players";
    if (!take_text(&rest, span_of(layout_of(best))))
        return other_start;
    if (!(best->is_dense ? load_dense : load_sparse)(best, rest))
        return "this solution has the wrong number of states; save it again";
    return best_value(best, &best->start, &value) ? NULL : other_start;
}
