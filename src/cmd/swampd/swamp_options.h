/* The options that describe a swamp. They make a new one, and must agree with one that is saved. */
#ifndef CMD_SWAMPD_SWAMP_OPTIONS_H
#define CMD_SWAMPD_SWAMP_OPTIONS_H

#include "cli/options.h"
#include "swamp/rules/swamp.h"

extern const Option option_size, option_spawn, option_lethal, option_fight, option_species;

#define RULE_OPTIONS &option_size, &option_spawn, &option_lethal, &option_fight, &option_species

/* It points into itself, so it is never copied. */
typedef struct {
    const Arguments *arguments;
    SwampRules rules; /* with the default for each that is not given */
    Bestiary species;
} SwampOptions;

Status swamp_options_init(SwampOptions *options, const Arguments *arguments);

/* Whether any rule or a seed was given. */
bool swamp_options_any_given(const SwampOptions *options);

/* Replaces the swamp with a new one, which must not outlive the setup. */
void swamp_options_create_swamp(const SwampOptions *options, Swamp *swamp, uint64_t life);

/* Each fails the reader that the swamp came from if an option contradicts it. */
bool swamp_options_check_rules(const SwampOptions *options, const Swamp *swamp, Reader *reader);
bool swamp_options_check(const SwampOptions *options, const Swamp *swamp, Reader *reader);

#endif
