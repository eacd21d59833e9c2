#include "cli/input.h"

#include "cli/output.h"

#include <unistd.h>

void input_open(Reader *reader, const char *path) {
    reader_open(reader, path);
    reader->flush_output = output_flush;
}

Status input_close(Reader *reader) {
    if (reader->fault.length)
        message_error(reader->status, (Place){reader->name, reader->fault_line}, "%s",
                      buffer_string(&reader->fault));
    else if (reader->decoder.met_latin1)
        message_notice((Place){reader->name, 0}, "not UTF-8, so read as Latin-1 (Windows-1252)");
    reader_destroy(reader);
    return reader->status;
}

Status input_read_file(const char *path, InputHandler *handle, void *context) {
    Reader reader;
    input_open(&reader, path);
    Status status = reader_failed(&reader) ? STATUS_DONE : handle(&reader, context);
    return status_highest(status, input_close(&reader));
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
