#include "cmd/swampd/setup.h"

#include "cli/input.h"
#include "swamp/format/species.h"

const Option option_size = {0, "size", "N", "N by N squares, from 2 to 4096"};
const Option option_spawn = {0, "spawn", "CHANCE",
                             "the chance that an enemy enters (default: 1/3)"};
const Option option_lethal = {0, "lethal", "N", "how many enemies kill Hek (default: 2)"};
const Option option_fight = {0, "fight", "WHEN",
                             "turn: at the end of each (default); step: after Hek's step"};
const Option option_species = {0, "species", "FILE", "take the kinds of enemy from a file"};

static Status read_species(Reader *reader, void *bestiary) {
    species_read(bestiary, reader);
    return STATUS_DONE;
}

Status setup_init(Setup *setup, const Arguments *arguments) {
    const char *spawn = arguments_text(arguments, &option_spawn, NULL);
    const char *species = arguments_text(arguments, &option_species, NULL);
    Rules *rules = &setup->rules;
    *setup = (Setup){.arguments = arguments, .rules = rules_default()};
    rules->size = (uint32_t)arguments_count(arguments, &option_size, RULES_LEAST_SIZE,
                                            RULES_MOST_SIZE, rules->size);
    rules->lethal =
        (uint32_t)arguments_count(arguments, &option_lethal, 1, RULES_MOST_LETHAL, rules->lethal);
    rules->fight =
        (Fight)arguments_choice(arguments, &option_fight, rules_fight_names, rules->fight);
    /* A bad seed ends the program, which should not happen later with a lock held. */
    if (arguments_has(arguments, &option_seed))
        options_seed(arguments);
    if (spawn && !chance_read(span_of(spawn), &rules->spawn))
        return message_error(STATUS_INVALID, NOWHERE, "--spawn is '%s'; expected %s", spawn,
                             CHANCE_FORM);
    if (!species)
        return STATUS_DONE;
    rules->bestiary = &setup->species;
    return input_read_file(species, read_species, &setup->species);
}

bool setup_is_given(const Setup *setup) {
    static const Option *const options[] = {&option_seed, RULE_OPTIONS};
    bool given = false;
    for (size_t at = 0; at < COUNT_OF(options); at++)
        given |= arguments_has(setup->arguments, options[at]);
    return given;
}

void setup_create(const Setup *setup, Swamp *swamp, uint64_t life) {
    swamp_destroy(swamp);
    swamp->rules = setup->rules;
    swamp->seed = options_seed(setup->arguments);
    swamp_begin_life(swamp, life);
}

static bool check_option(const Setup *setup, const Option *option, bool agrees, Reader *reader) {
    const char *given = arguments_text(setup->arguments, option, NULL);
    return !given || agrees ||
           reader_fail_at(
               reader, 0,
               "--%s %s contradicts the saved swamp; leave it out, or edit the '%s' line%s",
               option->name, given, option == &option_species ? "kind" : option->name,
               option == &option_species ? "s" : "");
}

bool setup_check_rules(const Setup *setup, const Swamp *swamp, Reader *reader) {
    const Rules *given = &setup->rules, *saved = &swamp->rules;
    bool same_spawn = given->spawn.numerator == saved->spawn.numerator &&
                      given->spawn.denominator == saved->spawn.denominator;
    return check_option(setup, &option_size, given->size == saved->size, reader) &&
           check_option(setup, &option_spawn, same_spawn, reader) &&
           check_option(setup, &option_lethal, given->lethal == saved->lethal, reader) &&
           check_option(setup, &option_fight, given->fight == saved->fight, reader) &&
           check_option(setup, &option_species, bestiary_equals(given->bestiary, saved->bestiary),
                        reader);
}

bool setup_check(const Setup *setup, const Swamp *swamp, Reader *reader) {
    bool same_seed = arguments_has(setup->arguments, &option_seed) &&
                     options_seed(setup->arguments) == swamp->seed;
    return setup_check_rules(setup, swamp, reader) &&
           check_option(setup, &option_seed, same_seed, reader);
}
