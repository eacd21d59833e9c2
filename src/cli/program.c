#include "cli/program.h"

#include "base/hash.h"
#include "base/suggestion.h"
#include "cli/help.h"
#include "cli/message.h"
#include "cli/output.h"

#include <assert.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { MOST_OPTIONS = 48 };

static const Option option_quiet = {'q', "quiet", NULL, "drop notices; errors are still shown"};
static const Option option_help = {'h', "help", NULL, "show this help"};
static const Option option_version = {'V', "version", NULL, "show the version"};

/* A file opened while a standard descriptor is closed would take its number, and its writes. So
 * /dev/null takes its place, opened in the other direction so that using it still fails. */
static void fill_standard_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 &&
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            return;
}

static void prepare_process(const Program *program) {
    message_set_program(program->name);
    fill_standard_descriptors();
    /* A limit on file size then fails the write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    hash_choose_key();
}

static const Verb *find_verb(const Program *program, const char *word) {
    for (const Verb *const *verb = program->verbs + 1; word && *verb; verb++)
        if (strcmp((*verb)->name, word) == 0)
            return *verb;
    return NULL;
}

static void list_options(const Verb *verb, const Option **options) {
    size_t count = 0;
    for (; verb->options && verb->options[count]; count++) {
        assert(count + 4 < MOST_OPTIONS);
        options[count] = verb->options[count];
    }
    options[count++] = &option_quiet;
    options[count++] = &option_help;
    options[count++] = &option_version;
    options[count] = NULL;
}

static bool verb_has_option(const Verb *verb, Span name, char letter) {
    for (const Option *const *option = verb->options; option && *option; option++)
        if (letter ? (*option)->letter == letter : span_is(name, (*option)->name))
            return true;
    return false;
}

static void add_verb_name(Buffer *out, const Program *program, const Verb *verb) {
    if (verb->name)
        buffer_format(out, "'%s %s'", program->name, verb->name);
    else
        buffer_format(out, "'%s' without a verb", program->name);
}

/* False, with nothing said, if no verb has the option. */
static bool refuse_option_of_other_verbs(const Program *program, const Verb *verb, Span name,
                                         const Arguments *arguments) {
    Buffer typed = {0}, owners = {0};
    add_verb_name(&typed, program, verb);
    for (const Verb *const *owner = program->verbs; *owner; owner++)
        if (verb_has_option(*owner, name, arguments->unknown_letter)) {
            buffer_add_string(&owners, owners.length ? ", or " : "");
            add_verb_name(&owners, program, *owner);
        }
    bool found = owners.length > 0;
    if (found)
        message_error(STATUS_INVALID, NOWHERE, "%s does not take '%s'; that option goes with %s",
                      buffer_string(&typed), arguments->unknown, buffer_string(&owners));
    buffer_destroy(&typed);
    buffer_destroy(&owners);
    return found;
}

static Status refuse_option(const Program *program, const Verb *verb, const Option *const *options,
                            const Arguments *arguments) {
    const char *word = arguments->unknown;
    Span rest = span_of(word + (word[1] == '-' ? 2 : 1)), name;
    span_cut(&rest, '=', &name);
    Suggestion suggestion = suggestion_for(name);
    for (; *options; options++)
        suggestion_offer(&suggestion, span_of((*options)->name));
    if (suggestion.distance > 0 && refuse_option_of_other_verbs(program, verb, name, arguments))
        return STATUS_INVALID;
    if (suggestion.nearest.text)
        return message_error(STATUS_INVALID, NOWHERE, "unknown option '%s'; did you mean '--%s'?",
                             word, suggestion.nearest.text);
    return message_error(STATUS_INVALID, NOWHERE, "unknown option '%s'; --help lists the options",
                         word);
}

/* The main job's first operand may be a verb that is mistyped or out of place. */
static Status check_for_stray_verb(const Program *program, const char *word) {
    if (strcmp(word, "-") == 0 || strpbrk(word, "./") || access(word, F_OK) == 0)
        return STATUS_DONE;
    if (find_verb(program, word))
        return message_error(STATUS_INVALID, NOWHERE, "the verb goes first: %s %s [OPTION...]",
                             program->name, word);
    Suggestion suggestion = suggestion_for(span_of(word));
    for (const Verb *const *verb = program->verbs + 1; *verb; verb++)
        suggestion_offer(&suggestion, span_of((*verb)->name));
    if (!suggestion.nearest.text)
        return STATUS_DONE;
    return message_error(STATUS_INVALID, NOWHERE, "unknown verb or file '%s'; did you mean '%s'?",
                         word, suggestion.nearest.text);
}

static Status run_verb(const Program *program, const Verb *verb, const Option *const *options,
                       const Arguments *arguments) {
    if (arguments_has(arguments, &option_help)) {
        help_write(program, verb, options);
        return STATUS_DONE;
    }
    if (arguments_has(arguments, &option_version)) {
        output_format("%s (parlour) %s\n", program->name, PROGRAM_VERSION);
        return STATUS_DONE;
    }
    if (verb == program->verbs[0] && arguments->operand_count &&
        check_for_stray_verb(program, arguments->operands[0]))
        return STATUS_INVALID;
    if (arguments->unknown)
        return refuse_option(program, verb, options, arguments);
    if (!verb->operands && arguments->operand_count)
        return message_error(STATUS_INVALID, NOWHERE, "unexpected '%s'; this takes options only",
                             arguments->operands[0]);
    message_set_quiet(arguments_has(arguments, &option_quiet));
    return verb->run(arguments);
}

int program_run(const Program *program, char *const *argv) {
    prepare_process(program);
    char *const *words = argv[0] ? argv + 1 : argv;
    const Verb *named = find_verb(program, words[0]), *verb = named ? named : program->verbs[0];
    const Option *options[MOST_OPTIONS];
    Arguments arguments;
    list_options(verb, options);
    arguments_parse(&arguments, named ? words + 1 : words, options);
    Status status = run_verb(program, verb, options, &arguments);
    arguments_destroy(&arguments);
    output_close();
    return (int)status;
}
