/* launch STATE COMMAND...: runs the command in a state that a shell cannot set up.
 *
 *     foreground   with SIGINT at its default, which a script's background jobs have ignored
 *     nonblocking  with O_NONBLOCK on standard output, as some other programs leave it
 */
#include "../check.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    CHECK(argc > 2);
    if (strcmp(argv[1], "foreground") == 0)
        CHECK(signal(SIGINT, SIG_DFL) != SIG_ERR);
    else
        CHECK(strcmp(argv[1], "nonblocking") == 0 &&
              fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK) == 0);
    execvp(argv[2], argv + 2);
    perror(argv[2]);
    return 127;
}
