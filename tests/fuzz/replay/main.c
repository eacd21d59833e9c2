/* Stands in for libFuzzer: gives each file that is named to the target, once. */
#include "../../check.h"
#include "../fuzz.h"

int main(int argc, char **argv) {
    CHECK(argc > 1);
    for (int at = 1; at < argc; at++) {
        FILE *file = fopen(argv[at], "rb");
        CHECK(file && fseek(file, 0, SEEK_END) == 0);
        /* No larger than the input, so that a sanitizer sees any read past its end. */
        size_t size = (size_t)ftell(file);
        uint8_t *data = malloc(size ? size : 1);
        CHECK(data && fseek(file, 0, SEEK_SET) == 0 && fread(data, 1, size, file) == size);
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
        free(data);
    }
    return 0;
}
