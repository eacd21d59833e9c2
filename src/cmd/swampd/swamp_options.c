#include "cmd/swampd/swamp_options.h"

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

Status swamp_options_init(SwampOptions *options, const Arguments *arguments) {
    const char *spawn = arguments_text(arguments, &option_spawn, NULL);
    const char *species = arguments_text(arguments, &option_species, NULL);
    SwampRules *rules = &options->rules;
    *options = (SwampOptions){.arguments = arguments, .rules = swamp_rules_default()};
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
    rules->bestiary = &options->species;
    return input_read_file(species, read_species, &options->species);
}

bool swamp_options_any_given(const SwampOptions *options) {
    static const Option *const all[] = {&option_seed, RULE_OPTIONS};
    bool given = false;
    for (size_t at = 0; at < COUNT_OF(all); at++)
        given |= arguments_has(options->arguments, all[at]);
    return given;
}

void swamp_options_create_swamp(const SwampOptions *options, Swamp *swamp, uint64_t life) {
    swamp_destroy(swamp);
    swamp->rules = options->rules;
    swamp->seed = options_seed(options->arguments);
    swamp_begin_life(swamp, life);
}

static bool check_option(const SwampOptions *options, const Option *option, bool agrees,
                         Reader *reader) {
    const char *given = arguments_text(options->arguments, option, NULL);
    return !given || agrees ||
           reader_fail_at(
               reader, 0,
               "--%s %s contradicts the saved swamp; leave it out, or edit the '%s' line%s",
               option->name, given, option == &option_species ? "kind" : option->name,
               option == &option_species ? "s" : "");
}

bool swamp_options_check_rules(const SwampOptions *options, const Swamp *swamp, Reader *reader) {
    const SwampRules *given = &options->rules, *saved = &swamp->rules;
    bool same_spawn = given->spawn.numerator == saved->spawn.numerator &&
                      given->spawn.denominator == saved->spawn.denominator;
    return check_option(options, &option_size, given->size == saved->size, reader) &&
           check_option(options, &option_spawn, same_spawn, reader) &&
           check_option(options, &option_lethal, given->lethal == saved->lethal, reader) &&
           check_option(options, &option_fight, given->fight == saved->fight, reader) &&
           check_option(options, &option_species, bestiary_equals(given->bestiary, saved->bestiary),
                        reader);
}

bool swamp_options_check(const SwampOptions *options, const Swamp *swamp, Reader *reader) {
    bool same_seed = arguments_has(options->arguments, &option_seed) &&
                     options_seed(options->arguments) == swamp->seed;
    return swamp_options_check_rules(options, swamp, reader) &&
           check_option(options, &option_seed, same_seed, reader);
}
