#include "text/choices.h"

#include "base/memory.h"
#include "base/suggestion.h"

int choices_find(ChoiceList *list, Span name) {
    const Choice *choice;
    for (int index = 0; (choice = list((size_t)index)); index++)
        if (span_is(name, choice->name))
            return index;
    return -1;
}

const char *choices_nearest(ChoiceList *list, Span typed) {
    Suggestion suggestion = suggestion_for(typed);
    for (size_t index = 0; list(index); index++)
        suggestion_offer(&suggestion, span_of(list(index)->name));
    return suggestion.nearest.text;
}

void choices_advise(Buffer *out, ChoiceList *list, Span typed) {
    size_t count = 0;
    while (list(count))
        count++;
    const char **names = memory_allocate(count + 1, sizeof *names);
    for (size_t index = 0; index < count; index++)
        names[index] = list(index)->name;
    suggestion_advise(out, typed, names);
    free(names);
}
