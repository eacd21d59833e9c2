# Shared by the tests of swampd. Loaded after helpers.

# state_with HEK ENEMY...: prints a state with Hek and snakes on squares such as "2 3", under the
# rule options in $RULES.
state_with() {
    local square
    # shellcheck disable=SC2086 # several options
    swampd new -s 1 ${RULES:-} | sed '/^hek/,$d'
    echo "hek $1 alive"
    for square in "${@:2}"; do echo "enemy snake $square"; done
    echo end
}

# species KIND...: prints a species file with these kinds, each such as "ogre o 1 steps 2".
species() {
    echo 'species 2'
    printf 'kind %s\n' "$@"
}

# The histograms of turns and kills, without the lines that repeat the rules.
counts_of() {
    swampd sim -s 3 -g 2000 --shard 1/1 "$@" | grep -E '^(series|count) '
}

# value_of KEYWORD FILE
value_of() {
    sed -n "s/^$1 //p" "$2"
}

# The turns of all the lives in a state.
turns_in() {
    awk '$1 == "turn" { sum += $2 } $1 == "lives" { sum += $3 } END { print sum + 0 }' "$1"
}

has_turns() {
    [[ -e $1 ]] && (($(turns_in "$1") >= $2))
}

# assert_only FOLDER NAME...: the folder holds these and nothing else, hidden or not.
assert_only() {
    assert_equal "$(cd "$1" && find . -mindepth 1 | sed 's/^..//' | sort | xargs)" \
        "$(printf '%s\n' "${@:2}" | sort | xargs)"
}

# assert_matches_unbroken_run STATE LOG OPTION...: the state and the log are what one uninterrupted
# run of seed 7 would write.
assert_matches_unbroken_run() {
    rm -f "$BATS_TEST_TMPDIR/true.log"
    swampd new -s 7 |
        swampd --restart -n "$(turns_in "$1")" --events "$BATS_TEST_TMPDIR/true.log" "${@:3}" |
        cmp - "$1" && diff "$BATS_TEST_TMPDIR/true.log" "$2"
}

# Runs a command so that file permissions apply to it. Root needs setpriv for that.
unprivileged() {
    if ((EUID)); then "$@"; else setpriv --bounding-set=-dac_override --inh-caps=-all "$@"; fi
}

needs_permissions() {
    touch "$BATS_TEST_TMPDIR/locked" && chmod 444 "$BATS_TEST_TMPDIR/locked"
    unprivileged test ! -w "$BATS_TEST_TMPDIR/locked" || skip "file permissions do not apply to root without setpriv"
}

# Some systems, such as macOS, refuse ulimit -v or do not enforce it.
needs_memory_cap() {
    needs_plain_build
    if ! capped 12000 10 swampd --version || capped 100 10 swampd --version; then
        skip "ulimit -v does not limit memory here"
    fi &>/dev/null
}

needs_dev_full() {
    [[ -w /dev/full ]] || skip "this system has no /dev/full"
}

with_crlf() {
    awk '{ printf "%s\r\n", $0 }'
}

# with_disk_of KILOBYTES COMMAND...: no file can grow past that, as on a full disk. Messages go
# through a pipe, which has no such limit.
with_disk_of() {
    (
        set -o pipefail
        (ulimit -f "$1" && exec "${@:2}") 2>&1 | cat >&2
    )
}

# Starts a command in the background as $started, for teardown to end if the test does not.
start() {
    "$@" <&0 3>&- &
    started=$!
}

# Waits for the command that start began, and sets $status.
# shellcheck disable=SC2034 # the tests read it
finish() {
    status=0
    wait "$started" || status=$?
    started=
}

teardown() {
    [[ -z ${started:-} ]] || kill -9 "$started" 2>/dev/null || true
    chmod -R u+w "$BATS_TEST_TMPDIR"
}
