# Loaded by every bats file. Each test starts in an empty folder of its own, with the programs and
# its folder's checkers and those of tests/tools on PATH.
# shellcheck disable=SC2034,SC2154 # bats sets status, output and stderr, and its files use the rest

bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
HERE=$BATS_TEST_DIRNAME
DATA=$ROOT/data
SHARED=$ROOT/../shared
BIN=${BIN:-$ROOT/bin}
PATH=$BIN:$BIN/.obj/tests/${HERE##*/}:$BIN/.obj/tests/tools:$PATH

# A sanitizer's report must not pass for one of the programs' own statuses.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 TSAN_OPTIONS=exitcode=99

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# Like bats' run, with standard error apart in $stderr.
try() {
    run --separate-stderr "$@"
}

# The same for a pipeline, given as one string.
try_shell() {
    try bash -o pipefail -c "$1"
}

fail() {
    printf '%s\n' "$@" >&2
    return 1
}

assert_equal() {
    [[ $1 == "$2" ]] || fail "got:      $1" "expected: $2"
}

assert_contains() {
    [[ $1 == *"$2"* ]] || fail "got: $1" "expected to find: $2"
}

assert_lacks() {
    [[ $1 != *"$2"* ]] || fail "got: $1" "expected not to find: $2"
}

# assert_near VALUE EXPECTED TOLERANCE
assert_near() {
    awk -v value="$1" -v expected="$2" -v tolerance="$3" 'BEGIN {
        gap = value - expected
        exit !(value ~ /^-?[0-9.]+(e[-+]?[0-9]+)?$/ && gap <= tolerance + 0 && -gap <= tolerance + 0)
    }' || fail "got: $1" "expected: $2 within $3"
}

# After try: status 0 and a silent standard error; with an argument, exactly that output.
assert_done() {
    assert_equal "status $status: $stderr" "status 0: " || return
    (($# == 0)) || assert_equal "$output" "$1"
}

# After try: assert_refused STATUS TEXT, where TEXT is part of the message.
assert_refused() {
    assert_equal "status $status: $stderr" "status $1: $stderr" && assert_contains "$stderr" "$2"
}

# Prints the named column of the TSV on standard input, without its header.
column_of() {
    awk -F '\t' -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next }
        at { print $at } END { exit !at }'
}

# Runs a command until it succeeds, for up to 20 seconds.
wait_until() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out waiting for: $*" || return
        sleep 0.02
    done
}

# capped KILOBYTES SECONDS COMMAND...: runs it under caps on memory and processor time. macOS
# has no cap on memory.
capped() {
    (ulimit -t "$2" && { ulimit -v "$1" 2>/dev/null || [[ $(uname) == Darwin ]]; } && exec "${@:3}")
}

# Sanitizers reserve terabytes of address space, so `capped` cannot start them.
needs_plain_build() {
    [[ -z ${SANITIZED:-} ]] || skip "not under a sanitizer"
}

needs_shared() {
    [[ -d $SHARED/cases ]] || skip "the published files in ../shared are absent"
}

needs_command() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}
