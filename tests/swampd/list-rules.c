/* Prints the name and the default of each row of the rule table, for the tests to walk. */
#include "swamp/format/rule_table.h"

#include <stdio.h>

int main(void) {
    for (size_t at = 0; at < swamp_rule_count; at++)
        printf("%s %s\n", swamp_rule_table[at].keyword.choice.name,
               swamp_rule_table[at].default_value);
    return 0;
}
