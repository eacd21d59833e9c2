/* Numbers distinct 64-bit keys from 0 in order of first mention, in constant time each. A zeroed
 * KeySet is empty and ready. It holds fewer than 2^30 keys. */
#ifndef BASE_KEY_SET_H
#define BASE_KEY_SET_H

#include "base/hash.h"

/* The most that a key costs, when both arrays have just doubled. */
enum { KEY_SET_BYTES_A_KEY = 2 * sizeof(uint64_t) + 4 * sizeof(uint32_t) };

typedef struct {
    uint64_t *keys; /* by number */
    uint32_t count, capacity;
    uint32_t *slots; /* twice the capacity; each a number plus one, or 0 where free */
} KeySet;

void key_set_destroy(KeySet *set);

/* Empties the set, and gives it room for about so many keys. */
void key_set_clear(KeySet *set, size_t expected);

void key_set_grow(KeySet *set);

/* The slot that holds the key, or else the free one where it belongs. */
static inline uint32_t *key_set_slot(const KeySet *set, uint64_t key) {
    uint64_t mask = 2 * (uint64_t)set->capacity - 1, at = hash_number(key) & mask;
    while (set->slots[at] && set->keys[set->slots[at] - 1] != key)
        at = (at + 1) & mask;
    return &set->slots[at];
}

/* The key's number, which equals the former `count` if the key is new. */
static inline uint32_t key_set_add(KeySet *set, uint64_t key) {
    if (set->count == set->capacity)
        key_set_grow(set);
    uint32_t *slot = key_set_slot(set, key);
    if (!*slot) {
        set->keys[set->count++] = key;
        *slot = set->count;
    }
    return *slot - 1;
}

#endif
