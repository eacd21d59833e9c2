#include "cli/input.h"

#include <unistd.h>

Status input_read_file(const char *path, InputHandler *handle, void *context) {
    Reader reader;
    reader_open(&reader, path);
    Status status = reader_failed(&reader) ? STATUS_DONE : handle(&reader, context);
    return status_highest(status, reader_finish(&reader));
}

Status input_read_all(const Arguments *arguments, InputHandler *handle, void *context) {
    if (arguments->operand_count == 0 && isatty(STDIN_FILENO))
        return message_error(STATUS_INVALID, NOWHERE,
                             "standard input is a terminal; name a file, pipe one in, give - to "
                             "type it here, or try --help");
    if (arguments->operand_count == 0)
        return input_read_file("-", handle, context);
    Status status = STATUS_DONE;
    for (size_t at = 0; at < arguments->operand_count; at++)
        status = status_highest(status, input_read_file(arguments->operands[at], handle, context));
    return status;
}
