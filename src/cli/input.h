/* The files that a filter is given. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/arguments.h"
#include "cli/message.h"
#include "text/reader.h"

/* Opens a reader that flushes standard output before it waits, so that it suits a coprocess. */
void input_open(Reader *reader, const char *path);

/* Reports the reader's fault, if it has one, destroys it and returns its status. */
Status input_close(Reader *reader);

/* Reads one file. A fault left in the reader is reported afterwards and counts in the status. */
typedef Status InputHandler(Reader *reader, void *context);

Status input_read_file(const char *path, InputHandler *handle, void *context);

/* Reads each operand, or standard input if there is none, going on after one that fails. */
Status input_read_all(const Arguments *arguments, InputHandler *handle, void *context);

#endif
