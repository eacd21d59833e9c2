load ../helpers
load swamp

@test "play draws each turn, and saves when the player declines" {
    try swampd play --state state -s 7 <<<$'y\n\nYES\nn\ny'
    assert_done
    assert_contains "$output" "Life 1, turn 3: Hek is alive"
    assert_contains "$output" "Hek wades to row"
    assert_equal "$(tail -n 1 <<<"$output")" "The game is saved."
    swampd new -s 7 | swampd -n 3 | cmp - state
}

@test "play offers the saved game, and saves at the end of input" {
    swampd new -s 7 | swampd -n 3 >state
    try swampd play --state state <<<$'y\nwhat\ny'
    assert_done
    assert_contains "$output" "There is a saved game."
    assert_contains "$output" "Type y or just Enter"
    assert_equal "$(value_of turn state)" 4
}

@test "declining the saved game begins the next life, and leaving changes nothing" {
    swampd new -s 7 --size 6 | swampd -n 3 | tee copy >state
    swampd play --state state </dev/null >/dev/null
    swampd play --state state <<<q >/dev/null
    cmp state copy
    swampd play --state state <<<n >/dev/null
    assert_equal "$(value_of size state) $(value_of life state) $(value_of turn state)" "6 2 0"
}

@test "options make the new game, and must agree with a saved one" {
    swampd new -s 7 >state
    try swampd play --state state --size 5 <<<y
    assert_refused 2 "--size 5 contradicts"
    swampd play --state state --size 5 -s 9 <<<n >/dev/null
    swampd new -s 9 --size 5 | cmp - state
}

@test "play ends with the game, and then offers a new one" {
    try_shell '{ yes || :; } 2>/dev/null | swampd play --state state -s 7'
    assert_done
    assert_contains "$output" "Hek died on turn"
    assert_equal "$(tail -n 1 <<<"$output")" "The game is over."
    try swampd play --state state <<<y
    assert_contains "$output" "Life 2, turn 0"
}

@test "a bare Enter is answered at once, and Ctrl-C keeps the game" {
    mkfifo keys
    start launch foreground sh -c 'exec swampd play --state state -s 7 <keys >screen'
    exec 4>keys
    echo >&4
    wait_until grep -q 'turn 1:' screen
    kill -INT "$started"
    finish
    assert_equal "$status $(value_of turn state) $(tail -n 1 screen)" "0 1 The game is saved."
}

@test "the game is kept under XDG_STATE_HOME, or else the home folder" {
    XDG_STATE_HOME=$PWD/xdg swampd play </dev/null >/dev/null
    XDG_STATE_HOME='' HOME=$PWD swampd play </dev/null >/dev/null
    swampd alive xdg/swampd/saved.swamp .local/state/swampd/saved.swamp
    try env -u HOME -u XDG_STATE_HOME swampd play
    assert_refused 2 "give --state FILE"
    XDG_STATE_HOME=$PWD/xdg try swampd play --events xdg/swampd/saved.swamp </dev/null
    assert_refused 2 "each needs a file of its own"
}

@test "a damaged saved game is never replaced" {
    echo 'swamp 1' >state
    try swampd play --state state <<<n
    assert_refused 2 "cut short"
    assert_equal "$(cat state)" "swamp 1"
}

@test "a number plays that many turns, and -n sets what yes plays" {
    try swampd play --state state -s 7 -n 3 <<<$'10\n\n-1\nq'
    assert_done
    assert_equal "$(grep -c 'Hek wades' <<<"$output") $(grep -c '^Life 1' <<<"$output")" "13 3"
    swampd new -s 7 | swampd -n 13 | cmp - state
}

@test "after a death, a new game is the next life even if a seed was given" {
    try swampd play --state state -s 7 <<<$'all\nnew\n2'
    assert_done
    assert_contains "$output" "Hek died on turn 28 of life 1"
    swampd new -s 7 | swampd --restart -n 30 | cmp - state
}
