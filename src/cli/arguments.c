#include "cli/arguments.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/suggestion.h"
#include "cli/message.h"

#include <inttypes.h>

typedef struct {
    Arguments *arguments;
    char *const *next_word;
    const Option *const *known;
    size_t given_capacity, operand_capacity;
} Parser;

/* `attached` is a value in the option's own word, or NULL. */
static void add_option(Parser *parser, const Option *option, const char *attached) {
    Arguments *arguments = parser->arguments;
    if (attached && !option->value)
        message_exit(STATUS_INVALID, "--%s takes no value", option->name);
    if (option->value && !attached && !(attached = *parser->next_word++))
        message_exit(STATUS_INVALID, "--%s needs a value: --%s %s", option->name, option->name,
                     option->value);
    arguments->given = memory_grow(arguments->given, &parser->given_capacity,
                                   arguments->given_count + 1, sizeof(GivenOption));
    arguments->given[arguments->given_count++] = (GivenOption){option, attached ? attached : ""};
}

static void parse_long(Parser *parser, const char *word) {
    Span value = span_of(word + 2), name;
    bool has_value = span_cut(&value, '=', &name);
    const Option *const *option = parser->known;
    while (*option && !span_equals(name, span_of((*option)->name)))
        option++;
    if (*option)
        add_option(parser, *option, has_value ? value.text : NULL);
    else
        parser->arguments->unknown = word;
}

static void parse_cluster(Parser *parser, const char *word) {
    for (const char *letter = word + 1; *letter; letter++) {
        const Option *const *option = parser->known;
        while (*option && (*option)->letter != *letter)
            option++;
        if (!*option) {
            parser->arguments->unknown = word;
            parser->arguments->unknown_letter = *letter;
            return;
        }
        add_option(parser, *option, (*option)->value && letter[1] ? letter + 1 : NULL);
        if ((*option)->value)
            return;
    }
}

static void add_operand(Parser *parser, const char *word) {
    Arguments *arguments = parser->arguments;
    arguments->operands = memory_grow(arguments->operands, &parser->operand_capacity,
                                      arguments->operand_count + 1, sizeof(char *));
    arguments->operands[arguments->operand_count++] = word;
}

void arguments_parse(Arguments *arguments, char *const *words, const Option *const *known) {
    Parser parser = {.arguments = arguments, .next_word = words, .known = known};
    bool options_ended = false;
    *arguments = (Arguments){0};
    while (*parser.next_word && !arguments->unknown) {
        const char *word = *parser.next_word++;
        if (options_ended || word[0] != '-' || word[1] == '\0')
            add_operand(&parser, word);
        else if (word[1] != '-')
            parse_cluster(&parser, word);
        else if (word[2])
            parse_long(&parser, word);
        else
            options_ended = true;
    }
}

void arguments_destroy(Arguments *arguments) {
    free(arguments->given);
    free(arguments->operands);
}

const char *arguments_text(const Arguments *arguments, const Option *option, const char *fallback) {
    for (size_t at = arguments->given_count; at-- > 0;)
        if (arguments->given[at].option == option)
            return arguments->given[at].value;
    return fallback;
}

bool arguments_has(const Arguments *arguments, const Option *option) {
    return arguments_text(arguments, option, NULL) != NULL;
}

uint64_t arguments_count(const Arguments *arguments, const Option *option, uint64_t least,
                         uint64_t most, uint64_t fallback) {
    const char *text = arguments_text(arguments, option, NULL);
    uint64_t value = fallback;
    if (text && !(number_read_count(span_of(text), &value) && value >= least && value <= most))
        message_exit(STATUS_INVALID,
                     "--%s is '%s'; expected a whole number from %" PRIu64 " to %" PRIu64,
                     option->name, text, least, most);
    return value;
}

double arguments_real(const Arguments *arguments, const Option *option, double least, double most,
                      double fallback) {
    const char *text = arguments_text(arguments, option, NULL);
    double value = fallback;
    if (text && !(number_read_real(span_of(text), &value) && value >= least && value <= most))
        message_exit(STATUS_INVALID, "--%s is '%s'; expected a number from %g to %g", option->name,
                     text, least, most);
    return value;
}

double arguments_seconds(const Arguments *arguments, const Option *option, double least,
                         double most, double fallback) {
    const char *text = arguments_text(arguments, option, NULL);
    double value = fallback;
    if (text && !(number_read_duration(span_of(text), &value) && value >= least && value <= most))
        message_exit(
            STATUS_INVALID,
            "--%s is '%s'; expected a time such as 250ms, 5s, 5m, 2h or 1d, from %.10gs to %.10gs",
            option->name, text, least, most);
    return value;
}

int arguments_choice(const Arguments *arguments, const Option *option, const char *const *choices,
                     int fallback) {
    static Buffer advice;
    const char *text = arguments_text(arguments, option, NULL);
    if (!text)
        return fallback;
    int index = span_find_keyword(span_of(text), choices);
    if (index >= 0)
        return index;
    suggestion_advise(&advice, span_of(text), choices);
    message_exit(STATUS_INVALID, "--%s is '%s'; %s", option->name, text, buffer_string(&advice));
}

int arguments_row_named(const Option *option, ChoiceList *rows, Span name) {
    static Buffer advice;
    int index = choices_find(rows, name);
    if (index >= 0)
        return index;
    choices_advise(&advice, rows, name);
    message_exit(STATUS_INVALID, "--%s is '%.*s'; %s", option->name, SPAN_SHOWN(name),
                 buffer_string(&advice));
}

int arguments_row(const Arguments *arguments, const Option *option, ChoiceList *rows,
                  int fallback) {
    const char *text = arguments_text(arguments, option, NULL);
    return text ? arguments_row_named(option, rows, span_of(text)) : fallback;
}

void arguments_exclude(const Arguments *arguments, const Option *first, const Option *second) {
    if (arguments_has(arguments, first) && arguments_has(arguments, second))
        message_exit(STATUS_INVALID, "--%s and --%s do not go together; give one of them",
                     first->name, second->name);
}
