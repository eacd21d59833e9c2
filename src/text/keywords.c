#include "text/keywords.h"

#include "base/number.h"

#include <assert.h>
#include <inttypes.h>

void keywords_destroy(KeywordParser *parser) {
    words_destroy(&parser->words);
}

static const Keyword *row_at(const KeywordParser *parser, size_t index) {
    return (const Keyword *)parser->rows(index);
}

static ValueCount count_values(const char *values) {
    ValueCount count = {.known = true};
    bool optional = false;
    for (const char *letter = values; letter && *letter; letter++) {
        bool starts_word = letter == values || letter[-1] == ' ';
        optional = *letter == '[' || (optional && *letter != ']');
        count.least += starts_word && !optional;
        count.most += starts_word;
        count.open |= *letter == '.';
    }
    return count;
}

static bool check_value_count(KeywordParser *parser, int index, const Choice *choice) {
    ValueCount *allowed = &parser->value_counts[index];
    size_t count = parser->words.count - 1;
    if (!allowed->known)
        *allowed = count_values(choice->values);
    if (count >= allowed->least && (count <= allowed->most || allowed->open))
        return true;
    return reader_fail(parser->reader, "too %s words in '%.*s'; expected '%s%s%s'",
                       count < allowed->least ? "few" : "many", SPAN_SHOWN(parser->words.content),
                       choice->name, allowed->most ? " " : "", allowed->most ? choice->values : "");
}

static bool check_not_repeated(KeywordParser *parser, int index, const Keyword *keyword) {
    uint64_t *seen_at = &parser->seen_at[index];
    if (*seen_at && !(keyword->flags & KEYWORD_REPEATS))
        return reader_fail(parser->reader, "'%s' is already given on line %" PRIu64 "; keep one",
                           keyword->choice.name, *seen_at);
    *seen_at = *seen_at ? *seen_at : parser->reader->line;
    return true;
}

bool keywords_fail_unknown(Reader *reader, const char *kind, Span word, ChoiceList *rows) {
    Buffer advice = {0};
    choices_advise(&advice, rows, word);
    reader_fail(reader, "unknown %s '%.*s'; %s", kind, SPAN_SHOWN(word), buffer_string(&advice));
    buffer_destroy(&advice);
    return false;
}

/* Lines mostly come in the table's order, so the last line's row and the next are tried first. */
static int find_row(KeywordParser *parser, Span word) {
    for (int index = parser->last_row; index <= parser->last_row + 1; index++) {
        const Choice *choice = parser->rows((size_t)index);
        if (choice && span_is(word, choice->name))
            return index;
    }
    return choices_find(parser->rows, word);
}

int keywords_check(KeywordParser *parser) {
    int index = find_row(parser, parser->words.word[0]);
    assert(index < KEYWORDS_MOST);
    if (index < 0) {
        keywords_fail_unknown(parser->reader, "keyword", parser->words.word[0], parser->rows);
        return -1;
    }
    const Keyword *keyword = row_at(parser, (size_t)(parser->last_row = index));
    bool sound = check_not_repeated(parser, index, keyword) &&
                 check_value_count(parser, index, &keyword->choice);
    return sound ? index : -1;
}

bool keywords_parse(KeywordParser *parser) {
    int index = keywords_check(parser);
    return index >= 0 && row_at(parser, (size_t)index)->parse(parser, parser->target);
}

const Choice *keywords_missing(const KeywordParser *parser) {
    const Keyword *keyword;
    for (size_t index = 0; (keyword = row_at(parser, index)); index++)
        if (keyword->flags & KEYWORD_REQUIRED && !parser->seen_at[index])
            return &keyword->choice;
    return NULL;
}

bool keywords_number(KeywordParser *parser, size_t index, const char *what, uint32_t least,
                     uint32_t most, uint32_t *value) {
    uint64_t wide = 0;
    bool read = words_number(&parser->words, parser->reader, index, what, least, most, &wide);
    *value = (uint32_t)wide;
    return read;
}

int keywords_choice(KeywordParser *parser, size_t index, const char *what,
                    const char *const *choices) {
    int choice = span_find_keyword(parser->words.word[index], choices);
    if (choice < 0)
        reader_fail_unknown(parser->reader, what, parser->words.word[index], choices);
    return choice;
}

unsigned keywords_version(KeywordParser *parser, const char *what, unsigned newest) {
    Span word = parser->words.word[1];
    uint64_t version = 0;
    if (number_read_unsigned(word, &version) && version >= 1 && version <= newest)
        return (unsigned)version;
    reader_fail(parser->reader, "this %s is of version %.*s; this release reads version%s %u", what,
                SPAN_SHOWN(word), newest > 1 ? "s 1 to" : "", newest);
    return 0;
}
