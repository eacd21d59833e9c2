load ../helpers
load swamp

@test "run saves each turn, shares its file with cron, and ends cleanly on SIGTERM" {
    mkdir folder
    start swampd run --state folder/state -s 7 --restart --events folder/log --every 10ms >/dev/null
    wait_until has_turns folder/state 3
    swampd --state folder/state --restart --events folder/log -n 100 >/dev/null
    wait_until has_turns folder/state $(($(turns_in folder/state) + 3))
    kill "$started"
    finish
    assert_equal "$status" 0
    assert_matches_unbroken_run folder/state folder/log
    assert_only folder log state
}

@test "SIGTERM does not wait for the next turn" {
    start swampd run --state state --every 1h
    wait_until has_turns state 1
    kill "$started"
    finish
    assert_equal "$status $(turns_in state)" "0 1"
}

@test "SIGTERM ends a turn that is stuck on its log" {
    mkfifo log
    start swampd run --state state --events log
    wait_until test -e .state.lock
    kill "$started"
    finish
    assert_equal "$status" 0
}

@test "a SIGINT that is ignored, as in a script's background job, stays ignored" {
    start sh -c 'trap "" INT; exec swampd run --state state -s 7 --restart --every 5ms'
    wait_until has_turns state 1
    kill -INT "$started"
    wait_until has_turns state $(($(turns_in state) + 3))
    kill "$started"
    finish
    assert_equal "$status" 0
}

@test "after SIGHUP a rotated log goes on in a new file" {
    start swampd run --state state -s 7 --restart --events log --every 10ms >/dev/null
    wait_until test -s log
    mv log old
    kill -HUP "$started"
    wait_until test -s log
    kill "$started"
    finish
    sed 1d log | cat old - >joined
    assert_matches_unbroken_run state joined
}

@test "run does not race to catch up after a suspend" {
    start swampd run --state state --restart --events log --every 50ms --timestamps >/dev/null
    wait_until has_turns state 1
    kill -STOP "$started"
    sleep 0.6
    before=$(turns_in state)
    TIMEFORMAT=%3R
    seconds=$({ time { kill -CONT "$started" && wait_until has_turns state $((before + 6)); }; } 2>&1)
    ((10#${seconds//[.,]/} >= 150))
}

@test "run ends at a death, or after its turns" {
    try swampd run --state state -s 7 --every 1ms -n 3
    assert_done ""
    assert_equal "$(turns_in state)" 3
    try swampd run --state state --every 1ms
    assert_done
    assert_contains "$output" "Hek died on turn"
    try swampd run --state state
    assert_refused 0 "Hek is dead already; --restart begins a new life"
}

@test "run needs a file and a sane period" {
    try swampd run
    assert_refused 2 "run needs a file"
    try swampd run --state state --every 0
    assert_refused 2 "expected a time such as"
}
