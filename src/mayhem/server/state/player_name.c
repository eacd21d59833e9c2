/* The normal form follows Unicode's canonical decomposition and simple case folding. It is only
 * compared, never shown or stored, so accents are sorted by code point, which needs no table of
 * combining classes. */
#include "mayhem/server/state/player_name.h"

#include "base/utf8.h"
#include "mayhem/server/state/unicode_tables.h"

#include <stdlib.h>

/* No character decomposes into more than four. */
enum { LONGEST_NORMAL_FORM = 4 * LONGEST_PLAYER_NAME };

/* Korean syllables decompose by arithmetic: see section 3.12 of the Unicode Standard. */
enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, VOWELS = 21, FINALS = 28 };
enum { INITIAL_BASE = 0x1100, VOWEL_BASE = 0x1161, FINAL_BASE = 0x11A7 };

typedef struct {
    uint32_t codes[LONGEST_NORMAL_FORM];
    size_t count;
} NormalForm;

static bool is_within(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

/* Control characters, invisible ones, and those that change the direction of the text around
 * them. */
static bool is_unprintable(uint32_t code) {
    return code < ' ' || is_within(code, 0x7F, 0x9F) || code == 0xAD || code == 0x200B ||
           code == 0x200E || code == 0x200F || is_within(code, 0x2028, 0x202E) ||
           is_within(code, 0x2060, 0x206F) || code == 0xFEFF;
}

/* Characters that show nothing by themselves, such as joiners, variation selectors and fillers.
 * Many scripts and emoji need them, so a name may hold them, but they do not make it differ. */
static bool is_ignorable(uint32_t code) {
    return code == 0x34F || code == 0x61C || is_within(code, 0x115F, 0x1160) ||
           is_within(code, 0x17B4, 0x17B5) || is_within(code, 0x180B, 0x180F) ||
           is_within(code, 0x200C, 0x200D) || is_within(code, 0xFE00, 0xFE0F) ||
           is_within(code, 0xFFF0, 0xFFFC) || is_within(code, 0x1BCA0, 0x1BCA3) ||
           is_within(code, 0x1D173, 0x1D17A) || is_within(code, 0xE0000, 0xE0FFF);
}

/* Spaces of any width, and other characters that are drawn as a gap. */
static bool is_gap(uint32_t code) {
    return code == 0xA0 || code == 0x1680 || is_within(code, 0x2000, 0x200A) || code == 0x202F ||
           code == 0x205F || code == 0x2800 || code == 0x3000 || code == 0x3164 || code == 0xFFA0 ||
           code == 0x1D159;
}

static bool is_accent(uint32_t code) {
    return is_within(code, 0x300, 0x36F);
}

static uint32_t fold_case(uint32_t code) {
    for (const CaseRange *range = unicode_case_ranges; range->step && range->first <= code; range++)
        if (code <= range->last && (code - range->first) % range->step == 0)
            return (uint32_t)((int32_t)code + range->shift);
    return code;
}

static int compare_with_composed(const void *code, const void *row) {
    return (int)*(const uint32_t *)code - ((const Decomposition *)row)->composed;
}

static const Decomposition *find_decomposition(uint32_t code) {
    return code < unicode_decompositions[0].composed
               ? NULL
               : bsearch(&code, unicode_decompositions, unicode_decomposition_count,
                         sizeof(Decomposition), compare_with_composed);
}

static void append(NormalForm *form, uint32_t code) {
    if (form->count == LONGEST_NORMAL_FORM)
        return;
    size_t at = form->count++;
    for (; at && is_accent(code) && is_accent(form->codes[at - 1]) && form->codes[at - 1] > code;
         at--)
        form->codes[at] = form->codes[at - 1];
    form->codes[at] = code;
}

static void add_syllable(NormalForm *form, uint32_t number) {
    append(form, INITIAL_BASE + number / (VOWELS * FINALS));
    append(form, VOWEL_BASE + number / FINALS % VOWELS);
    if (number % FINALS)
        append(form, FINAL_BASE + number % FINALS);
}

static void add_character(NormalForm *form, uint32_t code) {
    const Decomposition *parts = find_decomposition(code);
    if (parts) {
        add_character(form, parts->base);
        if (parts->mark)
            add_character(form, parts->mark);
    } else if (is_within(code, FIRST_SYLLABLE, LAST_SYLLABLE)) {
        add_syllable(form, code - FIRST_SYLLABLE);
    } else if (!is_ignorable(code)) {
        append(form, is_gap(code) ? ' ' : fold_case(code));
    }
}

Span player_name_normalize(Span name, Buffer *out) {
    NormalForm form = {0};
    while (name.length)
        add_character(&form, utf8_take(&name));
    out->length = 0;
    for (size_t at = 0; at < form.count; at++)
        buffer_add_character(out, form.codes[at]);
    return buffer_span(out);
}

const char *player_name_check_stored(Span name) {
    if (name.length == 0)
        return "a name cannot be empty";
    if (span_is(name, ".") || span_is(name, ".."))
        return "a name cannot be just one or two dots";
    for (int characters = 1; name.length; characters++) {
        uint32_t code = utf8_take(&name);
        if (code == UTF8_REPLACEMENT)
            return "a name must be UTF-8 text";
        if (is_unprintable(code))
            return "a name cannot hold control or invisible characters";
        if (characters > LONGEST_PLAYER_NAME)
            return "a name may have 40 characters at most";
    }
    return NULL;
}

static const char *check_normal_form(const char *text) {
    static const char *const page_words[] = {"you", "your edge", "free", "free seat", NULL};
    Span name = span_of(text), rest = name;
    const char *last_word = strrchr(text, ' ');
    if (name.length == 0 || text[0] == ' ' || is_accent(utf8_take(&rest)))
        return "a name must begin with a visible character";
    if (strstr(text, "  ") || text[name.length - 1] == ' ')
        return "a name may have only single spaces, between its words";
    if (span_find_keyword(name, page_words) >= 0)
        return "a name cannot be a word that the game shows in place of a name";
    /* The page tells bots of one kind apart as in "Medium bot (west)". */
    if ((last_word && strcmp(last_word, " bot") == 0) || strstr(text, " bot ("))
        return "a name cannot use the word 'bot' as the names of the built-in bots do";
    return NULL;
}

const char *player_name_check_new(Span name) {
    Buffer normal = {0};
    const char *fault = player_name_check_stored(name);
    if (!fault) {
        player_name_normalize(name, &normal);
        fault = check_normal_form(buffer_string(&normal));
    }
    buffer_destroy(&normal);
    return fault;
}
