/* Reads and writes `kind` lines, which make up a species file and are part of every state. See
 * swampd-species(5). */
#ifndef SWAMP_FORMAT_SPECIES_H
#define SWAMP_FORMAT_SPECIES_H

#include "swamp/rules/bestiary.h"
#include "text/keywords.h"

#define SPECIES_KIND_VALUES "NAME GLYPH FREQUENCY [strength N] [steps N]"

/* The version, of species files and of states alike, from which a kind may have traits. */
enum { SPECIES_TRAITS_VERSION = 2 };

/* Reads a whole species file into an empty bestiary, or fails the reader. */
bool species_read(Bestiary *bestiary, Reader *reader);

/* Adds the kind on the parser's line to the bestiary, or fails the reader. `format` and `version`
 * are the two words of the file's first line. */
bool species_parse_kind(KeywordParser *parser, Bestiary *bestiary, const char *format,
                        unsigned version);

/* It fails the reader if the bestiary cannot take another kind. */
bool species_check_room(const Bestiary *bestiary, Reader *reader);

/* To be called after the last kind. It fails the reader if no kind has a frequency above 0. */
bool species_check(const Bestiary *bestiary, Reader *reader);

void species_write_kinds(const Bestiary *bestiary, Buffer *out);

/* Appends the traits that differ from 1, each after a space, as in " strength 2 steps 0". */
void species_write_traits(const EnemyKind *kind, Buffer *out);

#endif
