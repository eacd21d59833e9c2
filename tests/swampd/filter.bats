load ../helpers
load swamp

@test "ten piped runs of one turn equal one run of ten" {
    swampd new -s 7 --size 9 | tee start | swampd -n 10 >once
    assert_equal "$(value_of turn once)" 10
    swampd start | swampd | swampd | swampd | swampd | swampd | swampd | swampd | swampd | swampd |
        cmp - once
}

@test "a seed that is drawn is recorded, and repeats the game" {
    swampd new | swampd -n all >first
    swampd new -s "$(value_of seed first)" | swampd -n all | cmp - first
    assert_lacks "$(swampd new)" "seed $(value_of seed first)"
}

@test "a finished game passes through unchanged" {
    swampd new -s 7 | swampd -n all >over
    assert_contains "$(value_of hek over)" dead
    try swampd -n 5 over
    assert_done "$(cat over)"
}

@test "a stream holds many states, and an empty one none" {
    for seed in 1 2 3; do swampd new -s $seed --size $((seed + 1)) >state$seed; done
    try_shell 'cat state[123] | swampd -n 4'
    assert_done "$(for seed in 1 2 3; do swampd -n 4 state$seed; done)"
    try swampd </dev/null
    assert_done ""
}

@test "it answers each state before the next comes" {
    mkfifo in
    start sh -c 'exec swampd <in >out'
    exec 4>in
    swampd new -s 1 >&4
    wait_until grep -q '^end' out
    exec 4>&-
    finish
    assert_equal "$status" 0
}

@test "a state carries its own kinds and rules" {
    cp "$DATA/swamps/dragons.species" kinds
    swampd new -s 2 --species kinds --lethal 9 --fight step >start
    rm kinds
    swampd -n 200 --events log start >after
    assert_contains "$(cat log)" dragon
    assert_equal "$(head -n 9 after)" "$(head -n 9 start)"
}

@test "restarts keep a record that stays small" {
    swampd new -s 7 | swampd --restart -n 200000 >old
    assert_equal "$(turns_in old)" 200000
    assert_equal "$(grep -c ^recent old)" 10
    (($(value_of life old) > 5000 && $(wc -c <old) < 700)) || false
    read -r life turns _ < <(value_of longest old)
    assert_equal "$(swampd new -s 7 --game "$life" | swampd -n all | grep ^turn)" "turn $turns"
}

@test "-n all with --restart plays one more life" {
    swampd new -s 7 | swampd -n all | swampd --restart -n all >over
    assert_equal "$(value_of life over) $(value_of hek over | cut -d' ' -f3)" "2 dead"
}

@test "-n all gives up on a game that cannot end" {
    needs_memory_cap
    swampd new --spawn 0 >calm
    try capped 20000 20 swampd -n all calm
    assert_refused 2 "still lives after 10000000 turns"
    assert_contains "$output" "turn 10000000"
}

@test "alive answers with its status, and an empty stream is an error" {
    swampd new -s 7 | tee start | swampd -n all >over
    try swampd alive start
    assert_done ""
    try swampd alive --state over
    assert_equal "$status$output$stderr" 1
    try_shell 'cat start over start | swampd alive'
    assert_equal "$status" 1
    try swampd alive </dev/null
    assert_refused 2 "there is no state here"
}

@test "wrong usage is status 2" {
    try swampd --turn 3
    assert_refused 2 "did you mean '--turns'?"
    try swampd -n many
    assert_refused 2 "expected a whole number or 'all'"
    try swampd -o json
    assert_refused 2 "name one with --events"
    try swampd --state one other.swamp
    assert_refused 2 "unexpected 'other.swamp'"
}

@test "a full disk is status 3 for every verb that prints" {
    needs_dev_full
    swampd new -s 1 >start
    swampd sim -s 1 -g 1 --shard 1/1 >tally
    for words in new start "show start" "sim -g 10" "merge tally" "play --state start"; do
        try_shell "swampd $words >/dev/full </dev/null"
        assert_refused 3 "standard output: cannot write"
    done
}

@test "a failed allocation is status 3" {
    needs_memory_cap
    { state_with "4 4" | sed '$d' && yes 'enemy snake 1 1' | head -n 1100000 && echo end; } >crowd
    try capped 12000 10 swampd crowd
    assert_refused 3 "out of memory"
    assert_equal "$output" ""
}
