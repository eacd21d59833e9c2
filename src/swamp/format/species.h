/* Reads and writes `kind` lines, which make up a species file and are part of every state. See
 * swampd-species(5). */
#ifndef SWAMP_FORMAT_SPECIES_H
#define SWAMP_FORMAT_SPECIES_H

#include "swamp/rules/bestiary.h"
#include "text/keywords.h"

#define SPECIES_KIND_VALUES "NAME GLYPH FREQUENCY"

/* Reads a whole species file into an empty bestiary, or fails the reader. */
bool species_read(Bestiary *bestiary, Reader *reader);

/* Adds the kind on the parser's line to `target`, which is a Bestiary, or fails the reader. */
bool species_parse_kind(KeywordParser *parser, void *target);

/* To be called after the last kind. It fails the reader if no kind has a frequency above 0. */
bool species_check(const Bestiary *bestiary, Reader *reader);

void species_write_kinds(const Bestiary *bestiary, Buffer *out);

#endif
