/* Any list of species that is accepted reads back the same once it is written, and any rule lines
 * that are accepted leave a kind that can enter. */
#include "swamp/format/species.h"
#include "../check.h"
#include "fuzz.h"
#include "swamp/format/rule_lines.h"

static bool read_from(Span text, Bestiary *bestiary) {
    Reader reader;
    reader_from_memory(&reader, text, "fuzz");
    bool read = species_read(bestiary, &reader);
    CHECK(read != reader_failed(&reader));
    reader_destroy(&reader);
    return read;
}

static void check_rule_lines(Span text) {
    RuleLines lines;
    Reader reader;
    SwampRules base = swamp_rule_defaults();
    reader_from_memory(&reader, text, "fuzz");
    if (rule_lines_read(&lines, &base, &reader))
        CHECK(bestiary_pick(&lines.kinds, lines.kinds.total_frequency - 1) < lines.kinds.count);
    reader_destroy(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bestiary first = {0}, second = {0};
    Buffer text = {0};
    check_rule_lines((Span){(const char *)data, size});
    if (!read_from((Span){(const char *)data, size}, &first))
        return 0;
    buffer_add_string(&text, "species 2\n");
    species_write_kinds(&first, &text);
    CHECK(read_from(buffer_span(&text), &second) && first.count == second.count &&
          bestiary_extends(&first, &second));
    CHECK(bestiary_pick(&first, first.total_frequency - 1) < first.count);
    buffer_destroy(&text);
    return 0;
}
