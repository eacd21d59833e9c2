#include "cmd/swampd/states.h"

#include "cli/input.h"
#include "cmd/swampd/state_file.h"
#include "swamp/format/state.h"

typedef struct {
    bool needed;
    StateHandler *handle;
    void *context;
} Reading;

static Status read_states(Reader *reader, void *context) {
    const Reading *reading = context;
    Swamp swamp = {0};
    Status status = STATUS_DONE;
    bool more = reading->needed ? swamp_read_needed(&swamp, reader) : swamp_read(&swamp, reader);
    for (; more; more = swamp_read(&swamp, reader))
        status = status_highest(status, reading->handle(&swamp, reader, reading->context));
    swamp_destroy(&swamp);
    return status;
}

Status states_read_all(const Arguments *arguments, bool needed, StateHandler *handle,
                       void *context) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    Reading reading = {needed, handle, context};
    Status status = path ? input_read_file(path, read_states, &reading) : STATUS_DONE;
    if (path && arguments->operand_count == 0)
        return status;
    return status_highest(status, input_read_all(arguments, read_states, &reading));
}
