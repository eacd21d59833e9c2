# Every compiler, C library and code path builds without a warning and prints the recorded bytes.

load ../helpers

builds_and_keeps_the_record() {
    make -s -j2 -C "$ROOT" BIN="$PWD/build" CFLAGS='-O2 -Werror' "$@" test TESTS=tests/compatibility
}

@test "musl, with the portable path alone" {
    builds_and_keeps_the_record CC=musl-gcc CPPFLAGS=-DPARLOUR_PORTABLE CFLAGS='-O0 -Werror'
    assert_equal "$(objdump -d build/{racesim,graphload,shannon-judge,swampd,mayhem-ref} | grep -c '%[yz]mm')" 0
}

# bats test_tags=slow
@test "clang" {
    builds_and_keeps_the_record CC=clang
}
