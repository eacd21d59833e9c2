/* The table of swamp rules. A rule's command-line option, its line in --help, its column in a
 * report, the reading and writing of its line in a state, and the comparison of two swamps' rules
 * all follow from its row. */
#ifndef SWAMP_FORMAT_RULE_TABLE_H
#define SWAMP_FORMAT_RULE_TABLE_H

#include "swamp/rules/rules.h"
#include "text/keywords.h"
#include "text/table.h"

enum { SWAMP_MOST_RULES = 24 };

/* How one type of value is read and written: a number, a chance or a word from a list. */
typedef struct SwampRuleType SwampRuleType;

typedef struct {
    /* Only the rules of release 1.0 are KEYWORD_REQUIRED. A later rule must not be, so that old
     * states still load; its line is written only if its value is not the default. */
    Keyword keyword;
    const SwampRuleType *type;
    size_t offset; /* of the value in SwampRules */
    const char *default_value;
    uint32_t least, most;     /* the range of a number */
    const char *const *words; /* the list for a word, ending with NULL; the index is stored */
} SwampRule;

extern const SwampRule swamp_rule_table[];
extern const size_t swamp_rule_count;

/* Every rule has its default value, and the kinds of enemy are the built-in ones. */
SwampRules swamp_rule_defaults(void);

/* Sets one rule from text. If the text is not a valid value, this appends what would be one to
 * `advice` and returns false. */
bool swamp_rule_read(const SwampRule *rule, Span text, SwampRules *rules, Buffer *advice);

/* Sets one rule from the parser's line, or fails the reader. */
bool swamp_rule_parse(const SwampRule *rule, KeywordParser *parser, SwampRules *rules);

void swamp_rule_copy(const SwampRule *rule, const SwampRules *from, SwampRules *to);

/* The rule's column in a table, and its cell. */
Column swamp_rule_column(const SwampRule *rule);
void swamp_rule_write_cell(const SwampRule *rule, const SwampRules *rules, Table *table);

/* Appends the rule's name and value, as in "size 4". */
void swamp_rule_write(const SwampRule *rule, const SwampRules *rules, Buffer *out);

/* Appends the rule lines of a state. */
void swamp_rule_write_all(const SwampRules *rules, Buffer *out);

bool swamp_rule_agrees(const SwampRule *rule, const SwampRules *first, const SwampRules *second);

#endif
