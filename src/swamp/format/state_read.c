/* Reads a state in one pass. A position that the rules could not continue from is refused here,
 * with its line number, so that later code need not check. */
#include "swamp/format/state.h"

#include "base/memory.h"
#include "swamp/format/rule_table.h"
#include "swamp/format/species.h"

#include <inttypes.h>

enum { STATE_VERSION = 2 };

/* The target of the keyword parser. */
typedef struct {
    Swamp *swamp;
    unsigned version;
    uint64_t hek_line;
    bool ended;
} StateReading;

static Swamp *swamp_of(void *target) {
    return ((StateReading *)target)->swamp;
}

static bool read_count(KeywordParser *parser, size_t index, const char *what, uint64_t least,
                       uint64_t *value) {
    return words_number(&parser->words, parser->reader, index, what, least, UINT64_MAX, value);
}

static bool read_square(KeywordParser *parser, size_t index, GridSquare *square) {
    uint32_t size = swamp_of(parser->target)->rules.size, row = 0, column = 0;
    if (size == 0)
        return reader_fail(parser->reader, "a square needs a 'size N' line before it");
    bool read = keywords_number(parser, index, "the row", 1, size, &row) &&
                keywords_number(parser, index + 1, "the column", 1, size, &column);
    *square = (GridSquare){(uint16_t)(row - 1), (uint16_t)(column - 1)};
    return read;
}

static bool read_life(KeywordParser *parser, const char *what, Life *life) {
    return read_count(parser, 1, what, 1, &life->number) &&
           read_count(parser, 2, "the number of turns", 0, &life->turns) &&
           read_count(parser, 3, "the number of kills", 0, &life->kills);
}

static bool parse_kind(KeywordParser *parser, void *target) {
    const StateReading *reading = target;
    return species_parse_kind(parser, reading->swamp->own_bestiary, "swamp", reading->version);
}

static bool parse_seed(KeywordParser *parser, void *target) {
    return read_count(parser, 1, "the seed", 0, &swamp_of(target)->seed);
}

static bool parse_life(KeywordParser *parser, void *target) {
    return read_count(parser, 1, "the life", 1, &swamp_of(target)->life.number);
}

static bool parse_turn(KeywordParser *parser, void *target) {
    return read_count(parser, 1, "the turn", 0, &swamp_of(target)->life.turns);
}

static bool parse_kills(KeywordParser *parser, void *target) {
    return read_count(parser, 1, "the number of kills", 0, &swamp_of(target)->life.kills);
}

static bool parse_hek(KeywordParser *parser, void *target) {
    static const char *const conditions[] = {"alive", "dead", NULL};
    StateReading *reading = target;
    int condition = keywords_choice(parser, 3, "condition", conditions);
    reading->hek_line = parser->reader->line;
    reading->swamp->dead = condition == 1;
    return condition >= 0 && read_square(parser, 1, &reading->swamp->hek);
}

static bool parse_enemy(KeywordParser *parser, void *target) {
    Swamp *swamp = swamp_of(target);
    Span name = parser->words.word[1];
    int kind = bestiary_find(swamp->own_bestiary, name);
    Enemy enemy = {.kind = (uint32_t)kind};
    if (kind < 0)
        return reader_fail(parser->reader, "unknown kind '%.*s'; it needs a 'kind' line above",
                           SPAN_SHOWN(name));
    if (swamp->enemy_count == SWAMP_MOST_ENEMIES)
        return reader_fail(parser->reader, "a swamp holds at most %d enemies", SWAMP_MOST_ENEMIES);
    if (!read_square(parser, 2, &enemy.square))
        return false;
    swamp_add_enemy(swamp, enemy);
    return true;
}

static bool parse_lives(KeywordParser *parser, void *target) {
    return read_life(parser, "the number of lives", &swamp_of(target)->record.total);
}

static bool parse_longest(KeywordParser *parser, void *target) {
    return read_life(parser, "the life", &swamp_of(target)->record.longest);
}

static bool parse_recent(KeywordParser *parser, void *target) {
    LifeRecord *record = &swamp_of(target)->record;
    if (record->recent_count == LIFE_RECORD_MOST_RECENT)
        return reader_fail(parser->reader, "a state has at most %d 'recent' lines",
                           LIFE_RECORD_MOST_RECENT);
    return read_life(parser, "the life", &record->recent[record->recent_count++]);
}

static bool check_hek(const StateReading *reading, Reader *reader) {
    const Swamp *swamp = reading->swamp;
    if (swamp_is_consistent(swamp))
        return true;
    if (swamp->dead)
        return reader_fail_at(reader, reading->hek_line,
                              "Hek is dead, but the %s of enemies on his square is %" PRIu64
                              " and it takes %" PRIu32 " to kill him; add enemies or write 'alive'",
                              swamp->rules.bestiary->has_traits ? "strength" : "number",
                              swamp_strength_on_hek(swamp), swamp->rules.lethal);
    return reader_fail_at(reader, reading->hek_line,
                          "Hek is alive with an enemy on his square, which cannot happen under "
                          "'fight turn'; move one of them");
}

static bool parse_end(KeywordParser *parser, void *target) {
    StateReading *reading = target;
    const Choice *missing = keywords_missing(parser);
    reading->ended = true;
    if (missing)
        return reader_fail(parser->reader, "this state has no '%s' line; add one before 'end'",
                           missing->name);
    return species_check(reading->swamp->own_bestiary, parser->reader) &&
           check_hek(reading, parser->reader);
}

static const Keyword keywords[] = {
    {{"kind", SPECIES_KIND_VALUES, NULL}, KEYWORD_REQUIRED | KEYWORD_REPEATS, parse_kind},
    {{"seed", "N", NULL}, KEYWORD_REQUIRED, parse_seed},
    {{"life", "N", NULL}, KEYWORD_REQUIRED, parse_life},
    {{"turn", "N", NULL}, KEYWORD_REQUIRED, parse_turn},
    {{"kills", "N", NULL}, KEYWORD_REQUIRED, parse_kills},
    {{"hek", "ROW COLUMN alive|dead", NULL}, KEYWORD_REQUIRED, parse_hek},
    {{"enemy", "KIND ROW COLUMN", NULL}, KEYWORD_REPEATS, parse_enemy},
    {{"lives", "COUNT TURNS KILLS", NULL}, 0, parse_lives},
    {{"longest", "LIFE TURNS KILLS", NULL}, 0, parse_longest},
    {{"recent", "LIFE TURNS KILLS", NULL}, KEYWORD_REPEATS, parse_recent},
    {{"end", NULL, NULL}, 0, parse_end},
};

/* The keywords of a state are the rules, followed by those above. */
static const Choice *state_keywords(size_t index) {
    if (index < swamp_rule_count)
        return &swamp_rule_table[index].keyword.choice;
    index -= swamp_rule_count;
    return index < COUNT_OF(keywords) ? &keywords[index].choice : NULL;
}

static bool read_line(KeywordParser *parser) {
    if (!words_read(&parser->words, parser->reader) || span_is(parser->words.word[0], "swamp"))
        return reader_fail(parser->reader, "this state is cut short: it has no 'end' line");
    int index = keywords_check(parser);
    if (index < 0)
        return false;
    return (size_t)index < swamp_rule_count
               ? swamp_rule_parse(&swamp_rule_table[index], parser,
                                  &swamp_of(parser->target)->rules)
               : keywords[index - swamp_rule_count].parse(parser, parser->target);
}

static bool parse_version_line(KeywordParser *parser) {
    const Words *words = &parser->words;
    if (!span_is(words->word[0], "swamp") || words->count != 2)
        return reader_fail(
            parser->reader,
            "this is not a swamp: it opens with '%.*s'; expected 'swamp 1', as 'swampd new' writes",
            SPAN_SHOWN(words->content));
    StateReading *reading = parser->target;
    reading->version = keywords_version(parser, "state", STATE_VERSION);
    return reading->version > 0;
}

bool swamp_state_read(Swamp *swamp, Reader *reader) {
    StateReading reading = {.swamp = swamp};
    KeywordParser parser = {.rows = state_keywords, .reader = reader, .target = &reading};
    swamp_destroy(swamp);
    swamp->rules = swamp_rule_defaults();
    swamp->rules.size = 0; /* tells read_square that no 'size' line has been read yet */
    swamp->rules.bestiary = swamp->own_bestiary = memory_resize(NULL, 1, sizeof(Bestiary));
    bestiary_clear(swamp->own_bestiary);
    bool valid = words_read(&parser.words, reader) && parse_version_line(&parser);
    while (valid && !reading.ended)
        valid = read_line(&parser);
    keywords_destroy(&parser);
    return valid;
}

bool swamp_state_read_required(Swamp *swamp, Reader *reader) {
    return swamp_state_read(swamp, reader) ||
           reader_fail(reader, "there is no state here; 'swampd new' writes one");
}

bool swamp_state_read_single(Swamp *swamp, Reader *reader) {
    if (!swamp_state_read_required(swamp, reader))
        return false;
    Words words = {0};
    if (words_read(&words, reader))
        reader_fail(reader, "more follows the 'end' line; expected one state only");
    words_destroy(&words);
    return !reader_failed(reader);
}
