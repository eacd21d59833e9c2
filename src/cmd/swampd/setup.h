/* The options that describe a swamp. They make a new one, and must agree with one that is saved. */
#ifndef CMD_SWAMPD_SETUP_H
#define CMD_SWAMPD_SETUP_H

#include "cli/options.h"
#include "swamp/rules/swamp.h"

extern const Option option_size, option_spawn, option_lethal, option_fight, option_species;

#define RULE_OPTIONS &option_size, &option_spawn, &option_lethal, &option_fight, &option_species

/* It points into itself, so it is never copied. */
typedef struct {
    const Arguments *arguments;
    Rules rules; /* with the default for each that is not given */
    Bestiary species;
} Setup;

Status setup_init(Setup *setup, const Arguments *arguments);

/* Whether any rule or a seed was given. */
bool setup_is_given(const Setup *setup);

/* Replaces the swamp with a new one, which must not outlive the setup. */
void setup_create(const Setup *setup, Swamp *swamp, uint64_t life);

/* Each fails the reader that the swamp came from if an option contradicts it. */
bool setup_check_rules(const Setup *setup, const Swamp *swamp, Reader *reader);
bool setup_check(const Setup *setup, const Swamp *swamp, Reader *reader);

#endif
