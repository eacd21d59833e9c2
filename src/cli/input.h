/* The files that a filter is given. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/arguments.h"
#include "text/reader.h"

/* Reads one file. A fault left in the reader is reported afterwards and counts in the status. */
typedef Status InputHandler(Reader *reader, void *context);

Status input_read_file(const char *path, InputHandler *handle, void *context);

/* Reads each operand, or standard input if there is none, going on after one that fails. */
Status input_read_all(const Arguments *arguments, InputHandler *handle, void *context);

#endif
