# Uses strace to kill swampd, or to make a call fail, at each system call of a turn, one at a time.
load ../helpers
load ../swampd/swamp

CALLS=(openat write fsync rename unlink fcntl)

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    needs_command strace
    needs_plain_build
    strace -o /dev/null true 2>/dev/null || skip "tracing is not allowed here"
    format=tsv
}

step() {
    "$@" swampd --state folder/state -s 7 --restart --events folder/log -o "$format" -n 3 >/dev/null
}

# step_with_fault CALL N FAULT: a step with the fault at its Nth such call. False if it makes fewer.
step_with_fault() {
    status=0
    step strace -o trace -e trace="/^$1" -e inject="/^$1:$3:when=$2" 2>errors || status=$?
    grep -qE 'INJECTED|killed by SIGKILL' trace
}

# at_each_call FAULT BEFORE AFTER: for each call, runs BEFORE, a step with the fault, AFTER and a clean step.
at_each_call() {
    local call count faults=0
    for call in "${CALLS[@]}"; do
        for ((count = 1; ; count++)); do
            rm -rf folder && mkdir folder
            $2
            step_with_fault "$call" $count "$1" 2>/dev/null || break
            faults=$((faults + 1))
            [[ ! -e folder/state ]] || swampd show folder/state >/dev/null
            $3
            step
            join_rotated
            assert_matches_unbroken_run folder/state folder/log -o "$format" || fail "at $call $count"
            assert_only folder log state
        done
    done
    ((faults >= 20))
}

join_rotated() {
    [[ -e folder/log.1 ]] || return 0
    { cat folder/log.1 folder/log | awk 'NR == 1 || !/^life/' >joined; } && mv joined folder/log && rm folder/log.1
}

rename_log() {
    mv folder/log folder/log.1
}

empty_log() {
    cp folder/log folder/log.1 && : >folder/log
}

# Leaves rows pending, with the first and part of the second written.
crash_in_the_log() {
    step && cp folder/log short
    step strace -o /dev/null -P "$PWD/folder/log" -e inject=fsync:signal=KILL 2>/dev/null || true
    head -c $(($(wc -c <short) + 30)) folder/log >half && cat half >folder/log
    [[ -e folder/.state.pending ]]
}

# 127 is the loader, failing to open the C library.
assert_failure_is_reported() {
    ((status == 0 || status == 3 || status == 127)) && { ((status == 0)) || [[ -s errors ]]; }
}

@test "swampd: a kill at any call of the first turn loses and repeats nothing" {
    at_each_call signal=KILL true true
}

@test "swampd: a kill at any call of a later turn loses and repeats nothing, in every format" {
    for format in tsv csv json text; do at_each_call signal=KILL step true; done
}

@test "swampd: a second kill, at any call of the recovery, loses and repeats nothing" {
    at_each_call signal=KILL crash_in_the_log true
}

@test "swampd: a log that is rotated between the kill and the next run is whole" {
    at_each_call signal=KILL step rename_log
    at_each_call signal=KILL step empty_log
}

@test "swampd: a full disk at any call is status 3 or harmless" {
    at_each_call error=ENOSPC step assert_failure_is_reported
}
