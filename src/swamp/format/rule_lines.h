/* Reads rule lines and `kind` lines outside a state, as changes to a set of rules. */
#ifndef SWAMP_FORMAT_RULE_LINES_H
#define SWAMP_FORMAT_RULE_LINES_H

#include "swamp/format/rule_table.h"

/* It must not be copied, because `rules` may point to `kinds`. */
typedef struct {
    SwampRules rules;
    Bestiary kinds;
    bool given[SWAMP_MOST_RULES]; /* whether a line set the rule in this row of the rule table */
} RuleLines;

/* Sets `lines->rules` to `base` as the reader's lines change it, or fails the reader. A `kind` line
 * replaces the kind of its name, or else adds one after the others. */
bool rule_lines_read(RuleLines *lines, const SwampRules *base, Reader *reader);

#endif
