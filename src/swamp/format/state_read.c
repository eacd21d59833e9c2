/* Reads a state in one pass, and refuses by line whatever the rules could not go on from. */
#include "swamp/format/state.h"

#include "base/memory.h"

#include <inttypes.h>

typedef enum {
    LINE_SIZE,
    LINE_SPAWN,
    LINE_LETHAL,
    LINE_FIGHT,
    LINE_KIND,
    LINE_SEED,
    LINE_LIFE,
    LINE_TURN,
    LINE_KILLS,
    LINE_HEK,
    LINE_ENEMY, /* from here on they may be left out */
    LINE_LIVES,
    LINE_LONGEST,
    LINE_RECENT,
    LINE_END,
    LINE_TYPES
} LineType;

static const char *const keywords[] = {"size",    "spawn",  "lethal", "fight", "kind",  "seed",
                                       "life",    "turn",   "kills",  "hek",   "enemy", "lives",
                                       "longest", "recent", "end",    NULL};

typedef struct {
    Swamp *swamp;
    Reader *reader;
    Words words;
    uint64_t seen_at[LINE_TYPES]; /* line numbers, and 0 until then */
} StateParser;

static bool read_count(StateParser *parser, size_t index, const char *what, uint64_t least,
                       uint64_t *value) {
    return words_number(&parser->words, parser->reader, index, what, least, UINT64_MAX, value);
}

static bool read_small(StateParser *parser, size_t index, const char *what, uint32_t least,
                       uint32_t most, uint32_t *value) {
    uint64_t wide = 0;
    bool read = words_number(&parser->words, parser->reader, index, what, least, most, &wide);
    *value = (uint32_t)wide;
    return read;
}

/* The index among `choices`, or -1 after failing the reader. */
static int read_choice(StateParser *parser, size_t index, const char *what,
                       const char *const *choices) {
    int choice = span_find_keyword(parser->words.word[index], choices);
    if (choice < 0)
        reader_fail_unknown(parser->reader, what, parser->words.word[index], choices);
    return choice;
}

static bool read_square(StateParser *parser, size_t index, GridSquare *square) {
    uint32_t size = parser->swamp->rules.size, row = 0, column = 0;
    if (!parser->seen_at[LINE_SIZE])
        return reader_fail(parser->reader, "a square needs a 'size N' line before it");
    bool read = read_small(parser, index, "the row", 1, size, &row) &&
                read_small(parser, index + 1, "the column", 1, size, &column);
    *square = (GridSquare){(uint16_t)(row - 1), (uint16_t)(column - 1)};
    return read;
}

static bool read_life(StateParser *parser, const char *what, Life *life) {
    return read_count(parser, 1, what, 1, &life->number) &&
           read_count(parser, 2, "the number of turns", 0, &life->turns) &&
           read_count(parser, 3, "the number of kills", 0, &life->kills);
}

static bool parse_size(StateParser *parser) {
    return read_small(parser, 1, "the size", RULES_LEAST_SIZE, RULES_MOST_SIZE,
                      &parser->swamp->rules.size);
}

static bool parse_spawn(StateParser *parser) {
    Span word = parser->words.word[1];
    return chance_read(word, &parser->swamp->rules.spawn) ||
           reader_fail(parser->reader, "spawn is '%.*s'; expected %s", SPAN_SHOWN(word),
                       CHANCE_FORM);
}

static bool parse_lethal(StateParser *parser) {
    return read_small(parser, 1, "lethal", 1, RULES_MOST_LETHAL, &parser->swamp->rules.lethal);
}

static bool parse_fight(StateParser *parser) {
    int choice = read_choice(parser, 1, "fight", rules_fight_names);
    parser->swamp->rules.fight = (Fight)choice;
    return choice >= 0;
}

static bool parse_kind(StateParser *parser) {
    return bestiary_read_kind(parser->swamp->own_bestiary, &parser->words, parser->reader);
}

static bool parse_seed(StateParser *parser) {
    return read_count(parser, 1, "the seed", 0, &parser->swamp->seed);
}

static bool parse_life(StateParser *parser) {
    return read_count(parser, 1, "the life", 1, &parser->swamp->life.number);
}

static bool parse_turn(StateParser *parser) {
    return read_count(parser, 1, "the turn", 0, &parser->swamp->life.turns);
}

static bool parse_kills(StateParser *parser) {
    return read_count(parser, 1, "the number of kills", 0, &parser->swamp->life.kills);
}

static bool parse_hek(StateParser *parser) {
    static const char *const fates[] = {"alive", "dead", NULL};
    int fate = read_choice(parser, 3, "fate", fates);
    parser->swamp->dead = fate == 1;
    return fate >= 0 && read_square(parser, 1, &parser->swamp->hek);
}

static bool parse_enemy(StateParser *parser) {
    Span name = parser->words.word[1];
    int kind = bestiary_find(parser->swamp->own_bestiary, name);
    Enemy enemy = {.kind = (uint32_t)kind};
    if (kind < 0)
        return reader_fail(parser->reader, "unknown kind '%.*s'; it needs a 'kind' line above",
                           SPAN_SHOWN(name));
    if (parser->swamp->enemy_count == SWAMP_MOST_ENEMIES)
        return reader_fail(parser->reader, "a swamp holds at most %d enemies", SWAMP_MOST_ENEMIES);
    if (!read_square(parser, 2, &enemy.square))
        return false;
    swamp_add_enemy(parser->swamp, enemy);
    return true;
}

static bool parse_lives(StateParser *parser) {
    return read_life(parser, "the number of lives", &parser->swamp->record.total);
}

static bool parse_longest(StateParser *parser) {
    return read_life(parser, "the life", &parser->swamp->record.longest);
}

static bool parse_recent(StateParser *parser) {
    LifeRecord *record = &parser->swamp->record;
    if (record->recent_count == LIFE_RECORD_MOST_RECENT)
        return reader_fail(parser->reader, "a state has at most %d 'recent' lines",
                           LIFE_RECORD_MOST_RECENT);
    return read_life(parser, "the life", &record->recent[record->recent_count++]);
}

static bool check_fate(const StateParser *parser) {
    const Swamp *swamp = parser->swamp;
    uint32_t attackers = swamp_enemies_on_hek(swamp);
    if (swamp->dead && attackers < swamp->rules.lethal)
        return reader_fail_at(parser->reader, parser->seen_at[LINE_HEK],
                              "Hek is dead, but that takes %" PRIu32
                              " on his square and there are %" PRIu32
                              "; add enemies or write 'alive'",
                              swamp->rules.lethal, attackers);
    if (!swamp->dead && attackers && swamp->rules.fight == FIGHT_TURN)
        return reader_fail_at(parser->reader, parser->seen_at[LINE_HEK],
                              "Hek is alive with an enemy on his square, which no turn leaves; "
                              "move one of them");
    return true;
}

static bool parse_end(StateParser *parser) {
    for (int type = 0; type < LINE_ENEMY; type++)
        if (!parser->seen_at[type])
            return reader_fail(parser->reader, "this state has no '%s' line; add one before 'end'",
                               keywords[type]);
    return bestiary_check(parser->swamp->own_bestiary, parser->reader) && check_fate(parser);
}

static bool parse_line(StateParser *parser) {
    static const struct {
        size_t word_count;
        const char *form;
        bool (*parse)(StateParser *parser);
        bool repeats;
    } lines[] = {{2, "size N", parse_size, false},
                 {2, "spawn CHANCE", parse_spawn, false},
                 {2, "lethal N", parse_lethal, false},
                 {2, "fight turn|step", parse_fight, false},
                 {4, "kind NAME GLYPH FREQUENCY", parse_kind, true},
                 {2, "seed N", parse_seed, false},
                 {2, "life N", parse_life, false},
                 {2, "turn N", parse_turn, false},
                 {2, "kills N", parse_kills, false},
                 {4, "hek ROW COLUMN alive|dead", parse_hek, false},
                 {4, "enemy KIND ROW COLUMN", parse_enemy, true},
                 {4, "lives COUNT TURNS KILLS", parse_lives, false},
                 {4, "longest LIFE TURNS KILLS", parse_longest, false},
                 {4, "recent LIFE TURNS KILLS", parse_recent, true},
                 {1, "end", parse_end, false}};
    int type = read_choice(parser, 0, "keyword", keywords);
    if (type < 0)
        return false;
    if (parser->seen_at[type] && !lines[type].repeats)
        return reader_fail(parser->reader, "'%s' is on line %" PRIu64 " too; keep one of them",
                           keywords[type], parser->seen_at[type]);
    parser->seen_at[type] = parser->reader->line;
    return words_expect(&parser->words, parser->reader, lines[type].word_count, lines[type].form) &&
           lines[type].parse(parser);
}

static bool parse_opening(StateParser *parser) {
    const Words *words = &parser->words;
    if (!span_is(words->word[0], "swamp") || words->count != 2)
        return reader_fail(
            parser->reader,
            "this is not a swamp: it opens with '%.*s'; expected 'swamp 1', as 'swampd new' writes",
            SPAN_SHOWN(words->content));
    return span_is(words->word[1], "1") ||
           reader_fail(parser->reader,
                       "this state is of version %.*s; this release reads version 1",
                       SPAN_SHOWN(words->word[1]));
}

static bool parse_body(StateParser *parser) {
    while (!parser->seen_at[LINE_END]) {
        if (!words_read(&parser->words, parser->reader) || span_is(parser->words.word[0], "swamp"))
            return reader_fail(parser->reader, "this state is cut short: it has no 'end' line");
        if (!parse_line(parser))
            return false;
    }
    return true;
}

bool swamp_state_read(Swamp *swamp, Reader *reader) {
    StateParser parser = {.swamp = swamp, .reader = reader};
    swamp_destroy(swamp);
    swamp->rules.bestiary = swamp->own_bestiary = memory_allocate(1, sizeof(Bestiary));
    bool read = words_read(&parser.words, reader) && parse_opening(&parser) && parse_body(&parser);
    words_destroy(&parser.words);
    return read;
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
