#include "cmd/mayhem-ref/state_option.h"

#include "cli/message.h"
#include "store/file.h"

const Option option_state = {0, "state", "DIR",
                             "the server's folder (default ~/.local/state/mayhem-ref)"};

char *state_option_folder(const Arguments *arguments) {
    const char *given = arguments_text(arguments, &option_state, NULL);
    char *folder = given ? span_to_string(span_of(given)) : file_state_path("mayhem-ref");
    if (!folder || !folder[0])
        message_exit(STATUS_INVALID, "no state folder; name one with --state, or set HOME");
    return folder;
}
