#include "swamp/format/rule_lines.h"

#include "swamp/format/species.h"

static const Choice *line_keywords(size_t index) {
    static const Keyword kind = {{"kind", SPECIES_KIND_VALUES, NULL}, KEYWORD_REPEATS, NULL};
    if (index < swamp_rule_count)
        return &swamp_rule_table[index].keyword.choice;
    return index == swamp_rule_count ? &kind.choice : NULL;
}

static bool parse_line(KeywordParser *parser, RuleLines *lines, Bestiary *changes) {
    int index = keywords_check(parser);
    if (index < 0)
        return false;
    if ((size_t)index == swamp_rule_count)
        return species_parse_kind(parser, changes, "swamp", SPECIES_TRAITS_VERSION);
    lines->given[index] = true;
    return swamp_rule_parse(&swamp_rule_table[index], parser, &lines->rules);
}

static bool merge_kinds(Bestiary *merged, const Bestiary *base, const Bestiary *changes,
                        Reader *reader) {
    bestiary_clear(merged);
    for (uint32_t at = 0; at < base->count; at++) {
        int change = bestiary_find(changes, span_of(base->kinds[at].name));
        bestiary_add(merged, change < 0 ? &base->kinds[at] : &changes->kinds[change]);
    }
    for (uint32_t at = 0; at < changes->count; at++) {
        if (bestiary_find(base, span_of(changes->kinds[at].name)) >= 0)
            continue;
        if (!species_check_room(merged, reader))
            return false;
        bestiary_add(merged, &changes->kinds[at]);
    }
    return species_check(merged, reader);
}

bool rule_lines_read(RuleLines *lines, const SwampRules *base, Reader *reader) {
    KeywordParser parser = {.rows = line_keywords, .reader = reader};
    Bestiary changes;
    bestiary_clear(&changes);
    memset(lines->given, 0, sizeof lines->given);
    lines->rules = *base;
    lines->rules.bestiary = &lines->kinds;
    for (bool valid = true; valid;)
        valid = words_read(&parser.words, reader) && parse_line(&parser, lines, &changes);
    keywords_destroy(&parser);
    return !reader_failed(reader) && merge_kinds(&lines->kinds, base->bestiary, &changes, reader);
}
