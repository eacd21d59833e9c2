/* Hashes for tables whose keys come from users' files. They depend on a secret that is drawn for
 * each process, so nobody can prepare a file whose keys all collide. For the same reason, nothing
 * that is printed may depend on a hash or on the order of a table's slots. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/random.h"
#include "base/span.h"

extern uint64_t hash_key; /* odd */

/* Call it once, before any table is filled. Until then the key is a constant. */
void hash_choose_key(void);

static inline uint64_t hash_number(uint64_t number) {
    return random_mix(number ^ hash_key);
}

static inline uint64_t hash_text(Span text) {
    uint64_t hash = hash_key * (text.length + 1), word = 0;
    for (; text.length > sizeof word; text = span_after(text, sizeof word)) {
        memcpy(&word, text.text, sizeof word);
        hash = random_mix(hash ^ word);
    }
    word = 0;
    for (size_t at = 0; at < text.length; at++)
        word = word << 8 | (unsigned char)text.text[at];
    return random_mix(hash ^ word);
}

#endif
