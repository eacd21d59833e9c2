#include "base/hash.h"

#include "base/clock.h"

uint64_t hash_key = RANDOM_GOLDEN_STEP;

/* Where the system gives no random bytes, the clock and an address are still hard to foresee. */
void hash_choose_key(void) {
    uint64_t key = 0;
    if (!random_from_system(&key, sizeof key))
        key = random_derive((uint64_t)(clock_seconds() * 1e9), (uintptr_t)&key);
    hash_key = key | 1;
}
