/* seal: makes a journal of the records on standard input. An empty line ends each group. */
#include "store/journal.h"

int main(void) {
    JournalMark mark = {0};
    Buffer group = {0};
    puts("mayhem-journal 1");
    for (int byte, last = '\n'; (byte = getchar()) != EOF; last = byte) {
        if (byte != '\n' || last != '\n') {
            buffer_add_byte(&group, (char)byte);
            continue;
        }
        journal_seal(&group, &mark);
        fwrite(group.text, 1, group.length, stdout);
        group.length = 0;
    }
    buffer_destroy(&group);
    return 0;
}
