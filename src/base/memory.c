#include "base/memory.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_CAPACITY = 8 };

static void (*exhaustion_handler)(void);

void memory_on_exhaustion(void (*handler)(void)) {
    exhaustion_handler = handler;
}

static void *checked(void *items) {
    if (items)
        return items;
    if (exhaustion_handler)
        exhaustion_handler();
    abort();
}

/* Never zero, for which the C library may answer with the null pointer that means failure. */
static size_t byte_count(size_t count, size_t item_size) {
    if (item_size && count > PTRDIFF_MAX / item_size)
        checked(NULL);
    size_t bytes = count * item_size;
    return bytes ? bytes : 1;
}

void *memory_allocate(size_t count, size_t item_size) {
    return checked(calloc(byte_count(count, item_size), 1));
}

void *memory_allocate_large(size_t count, size_t item_size) {
    char *items = memory_allocate(count, item_size);
#ifdef MADV_HUGEPAGE
    size_t page = (size_t)2 << 20, skipped = -(uintptr_t)items % page, size = count * item_size;
    if (size >= skipped + page)
        madvise(items + skipped, (size - skipped) / page * page, MADV_HUGEPAGE);
#endif
    return items;
}

void *memory_resize(void *items, size_t count, size_t item_size) {
    return checked(realloc(items, byte_count(count, item_size)));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    size_t doubled = *capacity < FIRST_CAPACITY ? FIRST_CAPACITY : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, item_size);
}

void *memory_copy(const void *items, size_t count, size_t item_size) {
    void *copy = memory_resize(NULL, count, item_size);
    if (count)
        memcpy(copy, items, count * item_size);
    return copy;
}
