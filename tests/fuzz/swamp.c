/* Any state that is accepted can be drawn and played, and what it becomes is accepted again. */
#include "../check.h"
#include "fuzz.h"
#include "swamp/format/event_log.h"
#include "swamp/format/state.h"
#include "swamp/rules/turn.h"
#include "swamp/view/narrator.h"
#include "swamp/view/view.h"

static void check_round_trip(const Swamp *swamp) {
    Buffer first = {0}, second = {0};
    Reader reader;
    Swamp again = {0};
    swamp_state_write(swamp, &first);
    reader_from_memory(&reader, buffer_span(&first), "written");
    CHECK(swamp_state_read_single(&again, &reader));
    swamp_state_write(&again, &second);
    CHECK(span_equals(buffer_span(&first), buffer_span(&second)));
    swamp_destroy(&again);
    reader_destroy(&reader);
    buffer_destroy(&first);
    buffer_destroy(&second);
}

static void use(Swamp *swamp) {
    Buffer out = {0};
    EventLog event_log;
    ObserverList observers = {0};
    event_log_init(&event_log, (TableStyle){.format = (TableFormat)(swamp->seed % 4)}, NULL);
    observer_list_add(&observers, event_log_observer(&event_log, swamp->rules.bestiary));
    observer_list_add(&observers, narrator_of_turns(&out));
    swamp_view_text(swamp, true, &out);
    swamp_view_svg(swamp, &out);
    swamp_turn_play(swamp, 5, &observers);
    check_round_trip(swamp);
    swamp_restart(swamp);
    check_round_trip(swamp);
    event_log_destroy(&event_log);
    buffer_destroy(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    Swamp swamp = {0};
    reader_from_memory(&reader, (Span){(const char *)data, size}, "fuzz");
    while (swamp_state_read(&swamp, &reader))
        use(&swamp);
    swamp_destroy(&swamp);
    reader_destroy(&reader);
    return 0;
}
