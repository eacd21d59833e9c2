# Other systems and processors. macOS and the BSDs are only compiled and linked, with zig. The
# programs for ARM and PowerPC run the compatibility record under qemu, and so are the narrow vector
# engines tested where they are the only ones.

load ../helpers

PATH=$PATH:$ROOT/.tools/zig/bin

# links_for TARGET: zig keeps its cache under .tools, since it first builds each system's C library.
links_for() {
    ZIG_GLOBAL_CACHE_DIR=$ROOT/.tools/zig-cache ZIG_LOCAL_CACHE_DIR=$PWD/cache \
        make -s -j2 -C "$ROOT" BIN="$PWD/build" CC="zig cc -target $1" AR='zig ar' \
        CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror'
    assert_equal "$(file build/racesim build/mayhem-ref | grep -c "$2")" 2
}

# keeps_the_record_on TRIPLE QEMU MAKE-OPTION...: each program is replaced by a script that starts
# it under qemu. The tests' own helpers stay native.
keeps_the_record_on() {
    local program
    make -s -j2 -C "$ROOT" BIN="$PWD/build" CC="$1-gcc" AR="$1-ar" CFLAGS='-O2 -Werror' "${@:3}"
    mkdir emulated && ln -s "$BIN/.obj" emulated/.obj
    for program in build/*; do
        printf '#!/bin/sh\nexec %s -L /usr/%s "%s" "$@"\n' "$2" "$1" "$PWD/$program" >"emulated/${program##*/}"
    done
    chmod +x emulated/*
    BIN=$PWD/emulated "$ROOT/tests/run-bats" tests/compatibility
}

@test "the programs link for macOS on ARM" {
    links_for aarch64-macos Mach-O
}

# bats test_tags=slow
@test "the programs link for macOS on x86" {
    links_for x86_64-macos Mach-O
}

# bats test_tags=slow
@test "the programs link for FreeBSD" {
    links_for x86_64-freebsd FreeBSD
}

# bats test_tags=slow
@test "the programs link for NetBSD" {
    links_for x86_64-netbsd NetBSD
}

# plays_narrow FOLDER EMULATOR...: the build has narrow vectors and no wider, and they agree with the
# other engines.
plays_narrow() {
    local check study=(sim -s 1 -g 3000 --vary 'size 2..9')
    run -2 "${@:2}" "$1/racesim" -g 1 --engine avx2 "$ROOT/data/boards/classic.board"
    for check in counts lanes; do
        assert_equal "$("${@:2}" "$1/.obj/tests/racesim/check-engines" $check 150)" "three engines agree"
    done
    "${@:2}" "$1/.obj/tests/racesim/check-engines" redraws 1
    "${@:2}" "$1/swampd" "${study[@]}" --engine narrow | cmp - <(swampd "${study[@]}" --engine scalar)
    study+=(--species "$ROOT/data/swamps/dragons.species")
    swampd "${study[@]}" --engine scalar >expected
    "${@:2}" "$1/swampd" "${study[@]}" --engine narrow | cmp - expected
}

@test "64-bit ARM keeps the record, and plays with NEON" {
    keeps_the_record_on aarch64-linux-gnu qemu-aarch64 all "$PWD/build/.obj/tests/racesim/check-engines"
    plays_narrow build qemu-aarch64 -L /usr/aarch64-linux-gnu
}

@test "an x86 processor with nothing later than SSSE3 plays with that" {
    [[ $(uname -m) == x86_64 ]] || skip "this build is not for x86"
    plays_narrow "$BIN" qemu-x86_64 -cpu Conroe
}

# bats test_tags=slow
@test "32-bit big-endian PowerPC keeps the record" {
    keeps_the_record_on powerpc-linux-gnu qemu-ppc LDLIBS=-latomic CFLAGS='-O1 -Werror'
}
