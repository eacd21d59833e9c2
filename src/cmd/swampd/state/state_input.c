#include "cmd/swampd/state/state_input.h"

#include "cli/input.h"
#include "cmd/swampd/state/state_file.h"
#include "swamp/format/state.h"

typedef struct {
    bool required;
    StateHandler *handle;
    void *context;
} StateInput;

static Status read_states(Reader *reader, void *context) {
    const StateInput *input = context;
    Swamp swamp = {0};
    Status status = STATUS_DONE;
    bool more = input->required ? swamp_state_read_required(&swamp, reader)
                                : swamp_state_read(&swamp, reader);
    for (; more; more = swamp_state_read(&swamp, reader))
        status = status_highest(status, input->handle(&swamp, reader, input->context));
    swamp_destroy(&swamp);
    return status;
}

Status state_input_read_all(const Arguments *arguments, bool required, StateHandler *handle,
                            void *context) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    StateInput input = {required, handle, context};
    Status status = path ? input_read_file(path, read_states, &input) : STATUS_DONE;
    if (path && arguments->operand_count == 0)
        return status;
    return status_highest(status, input_read_all(arguments, read_states, &input));
}
