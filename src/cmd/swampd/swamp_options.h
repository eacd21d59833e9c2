/* The options that describe a swamp: its rules, species and seed. They set up a new swamp, and must
 * agree with a saved one that is played. The verbs set and sim apply them to a saved one. */
#ifndef CMD_SWAMPD_SWAMP_OPTIONS_H
#define CMD_SWAMPD_SWAMP_OPTIONS_H

#include "cli/options.h"
#include "swamp/rules/swamp.h"
#include "text/reader.h"

/* In a verb's list of options, option_each_rule stands for one option for each row of the rule
 * table. main replaces it by calling swamp_options_expand. */
extern const Option option_each_rule, option_species;

#define RULE_OPTIONS &option_each_rule, &option_species

/* Copies a list that ends with NULL, with the rules' options in place of option_each_rule.
 * `expanded` has room for `capacity` entries. */
void swamp_options_expand(const Option *const *list, const Option **expanded, size_t capacity);

/* It must not be copied, because `rules` may point to `species`. */
typedef struct {
    const Arguments *arguments;
    SwampRules rules; /* a rule that is not given has its default */
    Bestiary species;
} SwampOptions;

Status swamp_options_init(SwampOptions *options, const Arguments *arguments);

/* Whether any rule, a species file or a seed was given. */
bool swamp_options_any_given(const Arguments *arguments);

/* Replaces the swamp with a new one, which must not outlive the options. */
void swamp_options_create_swamp(const SwampOptions *options, Swamp *swamp, uint64_t life);

/* Whether the option of this row of the rule table was given. */
bool swamp_options_has_rule(const SwampOptions *options, size_t index);

/* The saved rules, with those that were given in their place. */
SwampRules swamp_options_override(const SwampOptions *options, const SwampRules *saved);

/* Gives a swamp the rules and species that were given. If that would not leave a valid state, this
 * prints why and leaves the swamp as it was. */
Status swamp_options_apply(const SwampOptions *options, Swamp *swamp, Place place);

/* If an option contradicts the swamp, this fails the reader that the swamp came from. */
bool swamp_options_check(const SwampOptions *options, const Swamp *swamp, Reader *reader);

#endif
