/* Cuts a small journal at every byte, and also removes or changes every byte, and replays each
 * result. Damage before the last group must be refused, and no valid group may be lost. */
#include "../check.h"
#include "store/journal.h"

enum { GROUPS = 4 };

static const char *count_record(void *count, Span record, uint64_t offset) {
    (void)offset;
    CHECK(span_is(record, "one record") || span_is(record, "and another"));
    ++*(int *)count;
    return NULL;
}

/* The groups replayed from the two pieces put together, or -1 if they are refused. */
static int replay(Span first, Span second) {
    Buffer text = {0};
    int records = 0;
    buffer_add_byte(&text, '\n');
    buffer_add(&text, first);
    buffer_add(&text, second);
    Journal journal = {
        .path = "journal", .file = fmemopen(text.text, text.length, "r"), .end.bytes = 1};
    CHECK(journal.file);
    Status status = journal_replay(&journal, count_record, &records);
    CHECK(records % 2 == 0);
    journal_destroy(&journal);
    buffer_destroy(&text);
    return status ? -1 : records / 2;
}

static void check_place(Buffer *text, size_t at, int group) {
    Span all = buffer_span(text), before = {all.text, at};
    int if_spoiled = group < GROUPS - 1 ? -1 : group;
    CHECK(replay(before, span_of("")) == group);
    CHECK(replay(before, span_after(all, at + 1)) == if_spoiled);
    for (int bit = 0; bit < 8; bit++) {
        text->text[at] = (char)(text->text[at] ^ 1 << bit);
        CHECK(replay(all, span_of("")) == if_spoiled);
        text->text[at] = (char)(text->text[at] ^ 1 << bit);
    }
}

int main(void) {
    Buffer text = {0}, group = {0};
    JournalMark mark = {0};
    size_t starts[GROUPS + 1] = {0};
    for (int number = 0; number < GROUPS; number++, group.length = 0) {
        buffer_add_string(&group, "one record\nand another\n");
        journal_seal(&group, &mark);
        buffer_add(&text, buffer_span(&group));
        starts[number + 1] = text.length;
    }
    Span all = buffer_span(&text);
    for (int number = 0; number < GROUPS; number++)
        for (size_t at = starts[number]; at < starts[number + 1]; at++)
            check_place(&text, at, number);
    CHECK(replay(all, all) == GROUPS);
    CHECK(replay((Span){all.text, starts[1]}, span_after(all, starts[2])) == -1);
    buffer_destroy(&text);
    buffer_destroy(&group);
    return 0;
}
