# Other systems and processors. macOS and the BSDs are only compiled and linked, with zig. The
# programs for ARM and PowerPC run the compatibility record under qemu.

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

@test "the programs link for macOS" {
    links_for aarch64-macos Mach-O
    rm -r build
    links_for x86_64-macos Mach-O
}

@test "the programs link for FreeBSD" {
    links_for x86_64-freebsd FreeBSD
}

@test "the programs link for NetBSD" {
    links_for x86_64-netbsd NetBSD
}

@test "64-bit ARM keeps the record" {
    keeps_the_record_on aarch64-linux-gnu qemu-aarch64
}

@test "32-bit big-endian PowerPC keeps the record" {
    keeps_the_record_on powerpc-linux-gnu qemu-ppc LDLIBS=-latomic
}
