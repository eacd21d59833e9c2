/* The file that --species names; see swampd-species(5). */
#ifndef SWAMP_FORMAT_SPECIES_H
#define SWAMP_FORMAT_SPECIES_H

#include "swamp/rules/bestiary.h"

/* Reads the whole input into an empty bestiary, or fails the reader. */
bool species_read(Bestiary *bestiary, Reader *reader);

#endif
