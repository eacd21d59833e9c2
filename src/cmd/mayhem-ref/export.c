/* export: writes the server's finished games as logs, in the order in which they finished. It only
 * reads the journal, and ignores a group that is half written, so a server may be running. */
#include "cli/output.h"
#include "cmd/mayhem-ref/state_option.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/server/storage/server_store.h"

#include <stdlib.h>

static void write_log(void *out, const HostedGame *hosted) {
    hosted_game_write_log(hosted, out);
    output_drain(out);
}

static Status run_export(const Arguments *arguments) {
    char *folder = state_option_folder(arguments);
    Buffer out = {0};
    Status status = server_store_scan(folder, write_log, &out);
    buffer_destroy(&out);
    free(folder);
    return status;
}

const Verb verb_export = {
    .name = "export",
    .summary = "Write the logs of the server's finished games.",
    .example = "mayhem-ref export | mayhem-ref stats",
    .options = (const Option *const[]){&option_state, NULL},
    .run = run_export,
};
