#include "base/names.h"

#include "base/hash.h"
#include "base/memory.h"

enum { FIRST_SLOT_COUNT = 16 };

void names_destroy(Names *names) {
    buffer_destroy(&names->text);
    free(names->ends);
    free(names->slots);
    *names = (Names){0};
}

void names_clear(Names *names) {
    if (names->count == 0)
        return;
    if (names->slot_count / FIRST_SLOT_COUNT > names->count) {
        names_destroy(names);
        return;
    }
    memset(names->slots, 0, names->slot_count * sizeof *names->slots);
    names->text.length = names->count = 0;
}

Span names_get(const Names *names, uint32_t number) {
    size_t start = number ? names->ends[number - 1] : 0;
    return (Span){buffer_span(&names->text).text + start, names->ends[number] - start};
}

/* The slot that holds the name, or the free one where it belongs. */
static NameSlot *slot_for(const Names *names, Span name, uint32_t hash) {
    for (size_t at = hash;; at++) {
        NameSlot *slot = &names->slots[at & (names->slot_count - 1)];
        if (!slot->number ||
            (slot->hash == hash && span_equals(name, names_get(names, slot->number - 1))))
            return slot;
    }
}

static void double_slots(Names *names) {
    size_t count = names->slot_count ? 2 * names->slot_count : FIRST_SLOT_COUNT;
    NameSlot *slots = memory_allocate(count, sizeof *slots);
    for (size_t old = 0; old < names->slot_count; old++) {
        if (!names->slots[old].number)
            continue;
        size_t at = names->slots[old].hash;
        while (slots[at & (count - 1)].number)
            at++;
        slots[at & (count - 1)] = names->slots[old];
    }
    free(names->slots);
    names->slots = slots;
    names->slot_count = count;
}

static uint32_t add_hashed(Names *names, Span name, uint32_t hash) {
    if (names->count >= names->slot_count / 2)
        double_slots(names);
    NameSlot *slot = slot_for(names, name, hash);
    if (!slot->number) {
        buffer_add(&names->text, name);
        names->ends = memory_grow(names->ends, &names->ends_capacity, (size_t)names->count + 1,
                                  sizeof(size_t));
        names->ends[names->count] = names->text.length;
        *slot = (NameSlot){hash, ++names->count};
    }
    return slot->number - 1;
}

uint32_t names_add(Names *names, Span name) {
    return add_hashed(names, name, (uint32_t)hash_text(name));
}

/* The number, plus one, of the first name with this hash, or 0. */
static uint32_t likely_number(const Names *names, uint32_t hash) {
    for (size_t at = hash;; at++) {
        NameSlot slot = names->slots[at & (names->slot_count - 1)];
        if (!slot.number || slot.hash == hash)
            return slot.number;
    }
}

/* memcmp loads a whole vector, which may reach into the next cache line. */
static ALWAYS_INLINE void fetch_text(const Names *names, size_t start) {
    enum { VECTOR = 32 };
    PREFETCH(names->text.text + start);
    PREFETCH(names->text.text + (start + VECTOR < names->text.length ? start + VECTOR : start));
}

/* A look-up reads a slot, then `ends`, then the text. Each of the three is prefetched for the whole
 * batch before the next, so that the cache misses overlap. */
void names_add_batch(Names *names, const Span *batch, size_t count, uint32_t *numbers) {
    uint32_t hashes[NAMES_BATCH];
    if (names->slot_count == 0)
        double_slots(names);
    for (size_t at = 0; at < count; at++) {
        hashes[at] = (uint32_t)hash_text(batch[at]);
        PREFETCH(&names->slots[hashes[at] & (names->slot_count - 1)]);
    }
    for (size_t at = 0; at < count; at++)
        if ((numbers[at] = likely_number(names, hashes[at])) > 1) {
            PREFETCH(&names->ends[numbers[at] - 2]);
            PREFETCH(&names->ends[numbers[at] - 1]);
        }
    for (size_t at = 0; at < count; at++)
        if (numbers[at] > 1)
            fetch_text(names, names->ends[numbers[at] - 2]);
    for (size_t at = 0; at < count; at++)
        numbers[at] = add_hashed(names, batch[at], hashes[at]);
}

uint32_t names_find(const Names *names, Span name) {
    return names->count ? slot_for(names, name, (uint32_t)hash_text(name))->number - 1
                        : NAMES_ABSENT;
}
