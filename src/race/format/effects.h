/* Reads the effects at the end of a `card`, `on` or `streak` line, and the names that they use. */
#ifndef RACE_FORMAT_EFFECTS_H
#define RACE_FORMAT_EFFECTS_H

#include "race/format/keywords.h"

/* By EffectKind. */
ChoiceList effect_keywords;

/* Adds the words from `first` on to the board as its last action, or fails the reader. */
bool effects_read(KeywordParser *line, size_t first);

typedef enum { NAME_OF_DECK, NAME_OF_MARK } NameKind;

/* These give the index of the deck or mark that a word names, in any case. Each fails the reader
 * and returns NAMES_ABSENT if it cannot. */
uint32_t effects_find_name(KeywordParser *line, size_t index, NameKind kind);
uint32_t effects_add_name(KeywordParser *line, size_t index, NameKind kind);

/* The first `card` line whose deck no line draws from, or NULL. Its name may be mistyped. */
const Line *effects_find_undrawn_card(const Lines *lines);

#endif
