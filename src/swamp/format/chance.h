/* Reads a probability that is written as a fraction, a decimal or a percentage. */
#ifndef SWAMP_FORMAT_CHANCE_H
#define SWAMP_FORMAT_CHANCE_H

#include "swamp/rules/rules.h"

#define CHANCE_FORM "a chance from 0 to 1 such as 1/3, 0.25 or 25%, no finer than a millionth"

/* False unless the text is as CHANCE_FORM describes. */
bool chance_read(Span text, Chance *chance);

#endif
