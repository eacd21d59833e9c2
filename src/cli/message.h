/* Everything said on standard error: "program: file:line: what is wrong, and what is right".
 * Control characters are escaped, so text from a file cannot drive the terminal. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include "base/compiler.h"
#include "base/place.h"
#include "base/status.h"

#include <stdarg.h>
#include <stdbool.h>

/* Names the program in messages, and makes a failed allocation end it with status 3. */
void message_set_program(const char *name);
void message_set_quiet(bool quiet);

/* Says what is wrong and hands the status back, to be returned. */
PRINTF_LIKE(3, 4) Status message_error(Status status, Place place, const char *format, ...);

/* "file: cannot ACTION: the reason in errno". */
Status message_system_error(const char *file, const char *action);

/* Says how input was interpreted, unless -q was given. */
PRINTF_LIKE(2, 3) void message_notice(Place place, const char *format, ...);
PRINTF_LIKE(2, 0) void message_notice_list(Place place, const char *format, va_list values);

/* Says what is wrong and exits. For commands; rules and readers return their faults instead. */
PRINTF_LIKE(2, 3) _Noreturn void message_exit(Status status, const char *format, ...);

_Noreturn void message_out_of_memory(void);

#endif
