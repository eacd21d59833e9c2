/* The one option parser. An option is a constant that verbs list and then ask about; a value that
 * is wrong ends the program with status 2. Long names are never abbreviated, so that a new option
 * cannot break a script. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "text/choices.h"

typedef struct {
    char letter; /* 0 for none */
    const char *name;
    const char *value; /* what --help calls the value; NULL for a flag */
    const char *help;
} Option;

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

typedef struct {
    GivenOption *given; /* in the order typed */
    size_t given_count;
    const char **operands;
    size_t operand_count;
    const char *unknown; /* the first word that looks like an option and is none */
    char unknown_letter; /* the letter at fault, if that word is a cluster */
} Arguments;

/* `words` and `known` each end with NULL. */
void arguments_parse(Arguments *arguments, char *const *words, const Option *const *known);
void arguments_destroy(Arguments *arguments);

bool arguments_has(const Arguments *arguments, const Option *option);

/* Each gives the last value typed for the option, or `fallback` if there is none. */
const char *arguments_text(const Arguments *arguments, const Option *option, const char *fallback);
uint64_t arguments_count(const Arguments *arguments, const Option *option, uint64_t least,
                         uint64_t most, uint64_t fallback);
double arguments_real(const Arguments *arguments, const Option *option, double least, double most,
                      double fallback);
double arguments_seconds(const Arguments *arguments, const Option *option, double least,
                         double most, double fallback);

/* The index among `choices`, which ends with NULL. */
int arguments_choice(const Arguments *arguments, const Option *option, const char *const *choices,
                     int fallback);

/* The index of the row that the option names. */
int arguments_row(const Arguments *arguments, const Option *option, ChoiceList *rows, int fallback);

/* The same for one name out of the option's value, where that is a list. */
int arguments_row_named(const Option *option, ChoiceList *rows, Span name);

/* Refuses two options that contradict each other. */
void arguments_exclude(const Arguments *arguments, const Option *first, const Option *second);

#endif
