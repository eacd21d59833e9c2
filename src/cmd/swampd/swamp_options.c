#include "cmd/swampd/swamp_options.h"

#include "cli/input.h"
#include "swamp/format/rule_table.h"
#include "swamp/format/species.h"
#include "swamp/rules/rule_change.h"

#include <assert.h>

const Option option_each_rule = {0};
const Option option_species = {0, "species", "FILE", "take the kinds of enemy from a file"};

/* The option for a row of the rule table. It is built on first use and then keeps its address,
 * which is how the argument parser identifies an option. */
static const Option *rule_option(size_t index) {
    static Option options[SWAMP_MOST_RULES];
    if (!options[index].name) {
        const SwampRule *rule = &swamp_rule_table[index];
        const Choice *choice = &rule->keyword.choice;
        Buffer help = {0};
        buffer_format(&help, "%s (default: %s)", choice->summary, rule->default_value);
        options[index] = (Option){0, choice->name, choice->values, buffer_string(&help)};
    }
    return &options[index];
}

void swamp_options_expand(const Option *const *list, const Option **expanded, size_t capacity) {
    size_t count = 0;
    for (; *list; list++) {
        bool is_rules = *list == &option_each_rule;
        for (size_t at = 0; at < (is_rules ? swamp_rule_count : 1); at++) {
            assert(count + 1 < capacity);
            expanded[count++] = is_rules ? rule_option(at) : *list;
        }
    }
    expanded[count] = NULL;
}

static Status read_rules(SwampRules *rules, const Arguments *arguments) {
    Buffer advice = {0};
    Status status = STATUS_DONE;
    for (size_t at = 0; at < swamp_rule_count && status == STATUS_DONE; at++) {
        const char *text = arguments_text(arguments, rule_option(at), NULL);
        if (text && !swamp_rule_read(&swamp_rule_table[at], span_of(text), rules, &advice))
            status = message_error(STATUS_INVALID, NOWHERE, "--%s is '%s'; %s",
                                   rule_option(at)->name, text, buffer_string(&advice));
    }
    buffer_destroy(&advice);
    return status;
}

static Status read_species(Reader *reader, void *bestiary) {
    species_read(bestiary, reader);
    return STATUS_DONE;
}

Status swamp_options_init(SwampOptions *options, const Arguments *arguments) {
    const char *species = arguments_text(arguments, &option_species, NULL);
    *options = (SwampOptions){.arguments = arguments, .rules = swamp_rule_defaults()};
    /* A bad seed ends the program, so it is checked now, before any lock is taken. */
    if (arguments_has(arguments, &option_seed))
        options_seed(arguments);
    Status status = read_rules(&options->rules, arguments);
    if (status != STATUS_DONE || !species)
        return status;
    options->rules.bestiary = &options->species;
    return input_read_file(species, read_species, &options->species);
}

bool swamp_options_any_given(const Arguments *arguments) {
    bool given =
        arguments_has(arguments, &option_seed) || arguments_has(arguments, &option_species);
    for (size_t at = 0; at < swamp_rule_count; at++)
        given |= arguments_has(arguments, rule_option(at));
    return given;
}

void swamp_options_create_swamp(const SwampOptions *options, Swamp *swamp, uint64_t life) {
    swamp_destroy(swamp);
    swamp->rules = options->rules;
    swamp->seed = options_seed(options->arguments);
    swamp_begin_life(swamp, life);
}

bool swamp_options_has_rule(const SwampOptions *options, size_t index) {
    return arguments_has(options->arguments, rule_option(index));
}

SwampRules swamp_options_override(const SwampOptions *options, const SwampRules *saved) {
    SwampRules rules = *saved;
    for (size_t at = 0; at < swamp_rule_count; at++)
        if (swamp_options_has_rule(options, at))
            swamp_rule_copy(&swamp_rule_table[at], &options->rules, &rules);
    if (arguments_has(options->arguments, &option_species))
        rules.bestiary = &options->species;
    return rules;
}

Status swamp_options_apply(const SwampOptions *options, Swamp *swamp, Place place) {
    SwampRules rules = swamp_options_override(options, &swamp->rules);
    Swamp changed = {0};
    Buffer reason = {0};
    if (swamp_change_rules(&changed, swamp, &rules, &reason) && !swamp_is_consistent(&changed))
        buffer_add_string(&reason, swamp->dead ? "Hek is dead, and under these rules he would have "
                                                 "lived; play a turn with --restart first"
                                               : "an enemy is on Hek's square, which cannot happen "
                                                 "under 'fight turn'; play on until he is alone");
    if (reason.length) {
        Status status = message_error(STATUS_INVALID, place, "%s", buffer_string(&reason));
        buffer_destroy(&reason);
        swamp_destroy(&changed);
        return status;
    }
    for (uint32_t at = rules.bestiary->count; at < changed.own_bestiary->count; at++)
        message_notice(place,
                       "the kind '%s' is kept with frequency 0, since the swamp still holds one",
                       changed.own_bestiary->kinds[at].name);
    swamp_destroy(swamp);
    *swamp = changed;
    return STATUS_DONE;
}

static bool fail_contradiction(const SwampOptions *options, const Option *option, Reader *reader) {
    return reader_fail_at(reader, 0, "--%s %s contradicts the saved swamp; leave it out, or %s",
                          option->name, arguments_text(options->arguments, option, NULL),
                          option == &option_seed ? "edit the 'seed' line"
                                                 : "change the swamp with 'swampd set'");
}

bool swamp_options_check(const SwampOptions *options, const Swamp *swamp, Reader *reader) {
    const Arguments *arguments = options->arguments;
    for (size_t at = 0; at < swamp_rule_count; at++)
        if (swamp_options_has_rule(options, at) &&
            !swamp_rule_agrees(&swamp_rule_table[at], &options->rules, &swamp->rules))
            return fail_contradiction(options, rule_option(at), reader);
    if (arguments_has(arguments, &option_species) &&
        !bestiary_extends(swamp->rules.bestiary, &options->species))
        return fail_contradiction(options, &option_species, reader);
    return !arguments_has(arguments, &option_seed) || options_seed(arguments) == swamp->seed ||
           fail_contradiction(options, &option_seed, reader);
}
