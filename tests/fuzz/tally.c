#include "sim/tally.h"
#include "../check.h"
#include "fuzz.h"

static void check_round_trip(const Tally *tally) {
    Buffer text = {0};
    Reader reader;
    Tally again;
    tally_write(tally, &text);
    reader_from_memory(&reader, buffer_span(&text), "written");
    tally_init(&again, tally->program, (Shard){0});
    CHECK(tally_read(&again, &reader));
    tally_destroy(&again);
    reader_destroy(&reader);
    buffer_destroy(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    Tally tally;
    reader_from_memory(&reader, (Span){(const char *)data, size}, "fuzz");
    tally_init(&tally, "layers", (Shard){0});
    if (tally_read(&tally, &reader))
        check_round_trip(&tally);
    tally_destroy(&tally);
    reader_destroy(&reader);
    return 0;
}
