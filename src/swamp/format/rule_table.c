#include "swamp/format/rule_table.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "swamp/format/chance.h"

#include <assert.h>
#include <inttypes.h>

struct SwampRuleType {
    size_t size; /* of the value's field in SwampRules */
    bool (*read)(const SwampRule *rule, Span text, void *field, Buffer *advice);
    void (*write)(const SwampRule *rule, const void *field, Buffer *out);
    void (*write_cell)(const SwampRule *rule, const void *field, Table *table);
};

static bool read_number(const SwampRule *rule, Span text, void *field, Buffer *advice) {
    uint64_t number = 0;
    bool valid = number_read_count(text, &number) && number >= rule->least && number <= rule->most;
    *(uint32_t *)field = (uint32_t)number;
    if (!valid)
        buffer_format(advice, "expected a whole number from %" PRIu32 " to %" PRIu32, rule->least,
                      rule->most);
    return valid;
}

static void write_number(const SwampRule *rule, const void *field, Buffer *out) {
    (void)rule;
    buffer_add_count(out, *(const uint32_t *)field);
}

static void write_number_cell(const SwampRule *rule, const void *field, Table *table) {
    (void)rule;
    table_count(table, *(const uint32_t *)field);
}

static bool read_chance(const SwampRule *rule, Span text, void *field, Buffer *advice) {
    (void)rule;
    bool valid = chance_read(text, field);
    if (!valid)
        buffer_add_string(advice, "expected " CHANCE_FORM);
    return valid;
}

static void write_chance(const SwampRule *rule, const void *field, Buffer *out) {
    (void)rule;
    const Chance *chance = field;
    buffer_format(out, "%" PRIu32 "/%" PRIu32, chance->numerator, chance->denominator);
}

/* A decimal, because a spreadsheet would take 1/3 for a date. */
static void write_chance_cell(const SwampRule *rule, const void *field, Table *table) {
    (void)rule;
    const Chance *chance = field;
    table_decimal(table, (double)chance->numerator / chance->denominator, 6);
}

static bool read_word(const SwampRule *rule, Span text, void *field, Buffer *advice) {
    int index = span_find_keyword(text, rule->words);
    *(uint32_t *)field = (uint32_t)index;
    if (index < 0)
        suggestion_advise(advice, text, rule->words);
    return index >= 0;
}

static void write_word(const SwampRule *rule, const void *field, Buffer *out) {
    buffer_add_string(out, rule->words[*(const uint32_t *)field]);
}

static void write_word_cell(const SwampRule *rule, const void *field, Table *table) {
    table_string(table, rule->words[*(const uint32_t *)field]);
}

static const SwampRuleType number_type = {sizeof(uint32_t), read_number, write_number,
                                          write_number_cell};
static const SwampRuleType chance_type = {sizeof(Chance), read_chance, write_chance,
                                          write_chance_cell};
static const SwampRuleType word_type = {sizeof(uint32_t), read_word, write_word, write_word_cell};

const SwampRule swamp_rule_table[] = {
    {.keyword = {{"size", "N", "N by N squares, from 2 to 4096"}, .flags = KEYWORD_REQUIRED},
     .type = &number_type,
     .offset = offsetof(SwampRules, size),
     .default_value = "4",
     .least = 2,
     .most = 4096},
    {.keyword = {{"spawn", "CHANCE", "the chance that an enemy enters"}, .flags = KEYWORD_REQUIRED},
     .type = &chance_type,
     .offset = offsetof(SwampRules, spawn),
     .default_value = "1/3"},
    {.keyword = {{"lethal", "N", "how many enemies kill Hek"}, .flags = KEYWORD_REQUIRED},
     .type = &number_type,
     .offset = offsetof(SwampRules, lethal),
     .default_value = "2",
     .least = 1,
     .most = 1000000},
    {.keyword = {{"fight", "turn|step",
                  "fight at the end of the turn, or straight after Hek's step"},
                 .flags = KEYWORD_REQUIRED},
     .type = &word_type,
     .offset = offsetof(SwampRules, fight),
     .default_value = "turn",
     .words = (const char *const[]){[FIGHT_TURN] = "turn", [FIGHT_STEP] = "step", NULL}},
};

const size_t swamp_rule_count = COUNT_OF(swamp_rule_table);
_Static_assert(COUNT_OF(swamp_rule_table) <= SWAMP_MOST_RULES, "raise SWAMP_MOST_RULES");

static const void *field_of(const SwampRule *rule, const SwampRules *rules) {
    return (const char *)rules + rule->offset;
}

bool swamp_rule_read(const SwampRule *rule, Span text, SwampRules *rules, Buffer *advice) {
    return rule->type->read(rule, text, (char *)rules + rule->offset, advice);
}

bool swamp_rule_parse(const SwampRule *rule, KeywordParser *parser, SwampRules *rules) {
    Span value = parser->words.word[1];
    Buffer advice = {0};
    bool read = swamp_rule_read(rule, value, rules, &advice) ||
                reader_fail(parser->reader, "%s is '%.*s'; %s", rule->keyword.choice.name,
                            SPAN_SHOWN(value), buffer_string(&advice));
    buffer_destroy(&advice);
    return read;
}

void swamp_rule_copy(const SwampRule *rule, const SwampRules *from, SwampRules *to) {
    memcpy((char *)to + rule->offset, field_of(rule, from), rule->type->size);
}

Column swamp_rule_column(const SwampRule *rule) {
    return (Column){rule->keyword.choice.name, rule->words ? COLUMN_WORDS : COLUMN_NUMBERS, 0};
}

void swamp_rule_write_cell(const SwampRule *rule, const SwampRules *rules, Table *table) {
    rule->type->write_cell(rule, field_of(rule, rules), table);
}

SwampRules swamp_rule_defaults(void) {
    SwampRules rules = {.bestiary = bestiary_builtin()};
    Buffer advice = {0};
    for (const SwampRule *rule = swamp_rule_table; rule < swamp_rule_table + swamp_rule_count;
         rule++)
        swamp_rule_read(rule, span_of(rule->default_value), &rules, &advice);
    assert(advice.length == 0);
    return rules;
}

bool swamp_rule_agrees(const SwampRule *rule, const SwampRules *first, const SwampRules *second) {
    return memcmp(field_of(rule, first), field_of(rule, second), rule->type->size) == 0;
}

void swamp_rule_write(const SwampRule *rule, const SwampRules *rules, Buffer *out) {
    buffer_format(out, "%s ", rule->keyword.choice.name);
    rule->type->write(rule, field_of(rule, rules), out);
}

void swamp_rule_write_all(const SwampRules *rules, Buffer *out) {
    SwampRules defaults = swamp_rule_defaults();
    for (const SwampRule *rule = swamp_rule_table; rule < swamp_rule_table + swamp_rule_count;
         rule++)
        if (rule->keyword.flags & KEYWORD_REQUIRED || !swamp_rule_agrees(rule, rules, &defaults)) {
            swamp_rule_write(rule, rules, out);
            buffer_add_byte(out, '\n');
        }
}
