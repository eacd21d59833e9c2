/* The options that mean the same in every program, each spelled and read in one place. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/arguments.h"
#include "text/table.h"

/* The most that a spreadsheet keeps whole: the limit of -g, and of a seed that is drawn. */
#define OPTIONS_LARGEST_COUNT UINT64_C(999999999999999)

extern const Option option_output, option_no_header, option_seed, option_jobs, option_games;

/* For a verb that can also draw: -o svg. It stands in place of option_output. */
extern const Option option_output_or_svg;
bool options_want_svg(const Arguments *arguments);

/* For a verb that only draws, as text or SVG. It is read with options_want_svg too. */
extern const Option option_picture;

TableStyle options_table_style(const Arguments *arguments, TableFormat fallback);

/* The seed given, or a new one from the system, which the caller records in its output. */
uint64_t options_seed(const Arguments *arguments);

unsigned options_jobs(const Arguments *arguments);
uint64_t options_games(const Arguments *arguments, uint64_t fallback);

#endif
