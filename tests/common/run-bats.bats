# The runner of this suite, on small suites of its own.

load ../helpers

# write_suite FILE BODY...: a bats file with a test for each body, named after the file.
write_suite() {
    local body number=0
    for body in "${@:2}"; do
        printf '@%s "%s %d" {\n%s\n}\n' test "${1%.bats}" $((++number)) "$body"
    done >"$1"
}

run_suites() {
    try env JOBS="${jobs:-2}" BATS_FLAGS="${flags:-}" "$ROOT/tests/run-bats" "$@"
}

@test "files run side by side, and each one's lines stay together in one numbered stream" {
    local meet="for _ in {1..400}; do [[ -e '$PWD/a' && -e '$PWD/b' ]] && return; sleep 0.05; done; false"
    write_suite a.bats "touch '$PWD/a'" "$meet"
    write_suite b.bats "touch '$PWD/b'" "$meet"
    run_suites "$PWD"
    local first=a second=b
    [[ ${lines[0]} == 'ok 1 a 1' ]] || first=b second=a
    assert_done "$(printf '%s\n' "ok 1 $first 1" "ok 2 $first 2" "ok 3 $second 1" "ok 4 $second 2" \
        1..4 '# 4 tests: 4 passed, 0 failed, 0 skipped')"
}

@test "a failing test fails the run, on one core or on several" {
    write_suite a.bats false skip
    write_suite b.bats true
    run_suites "$PWD"
    assert_equal "$status ${output##*$'\n'}" '1 # 3 tests: 1 passed, 1 failed, 1 skipped'
    jobs=1 run_suites "$PWD"
    assert_equal "$status ${lines[1]}" '1 not ok 1 a 1'
}

@test "a file that is missing, cannot be parsed or stops short counts as a failure" {
    write_suite a.bats 'if'
    # shellcheck disable=SC2016 # the inner test expands it
    write_suite b.bats true 'kill -KILL $$'
    run_suites "$PWD/a.bats" "$PWD/b.bats" "$PWD/absent.bats"
    assert_equal "$status ${output##*$'\n'}" '1 # 4 tests: 1 passed, 3 failed, 0 skipped'
}

@test "a filter may leave a file with no tests, but not the whole run" {
    write_suite a.bats true
    write_suite b.bats false
    flags='--filter a' run_suites "$PWD"
    assert_done $'ok 1 a 1\n1..1\n# 1 tests: 1 passed, 0 failed, 0 skipped'
    flags='--filter c' run_suites "$PWD"
    assert_equal "$status" 1
}
