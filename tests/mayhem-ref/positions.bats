# show and moves
load ../helpers
load mayhem

@test "show draws the last position, with each monster's kind and owner" {
    try mayhem-ref show "$DATA/games/friday.log"
    assert_done
    assert_equal "${lines[0]}" "game friday, round 2: south G@a1 c1-c10"
    assert_equal "${lines[1]}" "10  .  .  Vs .  .  .  .  .  .  .    south: 2 on the grid, 0 lost"
    assert_equal "${lines[2]}" " 9  .  .  .  .  .  .  .  .  .  .    north: 0 on the grid, 1 lost, to play"
    assert_equal "${lines[10]}" " 1  Gs .  .  .  .  .  .  .  .  ."
}

@test "show draws every turn, of the game chosen" {
    log 'game a' 'south pass' 'game b' 'south pass' 'north V@a10' 'game c'
    try_shell "mayhem-ref show --every-turn --game 2 game.log | grep ^game"
    assert_done $'game b, round 1: south pass\ngame b, round 1: north V@a10'
    try mayhem-ref show --game 4 game.log
    assert_refused 2 "--game is 4, but the input holds only 3"
}

@test "show draws the position before an illegal action, and names the rule" {
    log 'south V@c1' 'north W@c10 c10-c9'
    try mayhem-ref show game.log
    assert_refused 1 "game.log:2: already moved or just placed; a monster moves once in a turn"
    assert_contains "$output" "Wn"
}

@test "names stay text in pictures" {
    log 'game <b>' 'seat south "a&b\x1b[31m"' 'south V@c1'
    assert_contains "$(mayhem-ref show game.log)" 'south (a&b\x1b[31m)'
    try mayhem-ref show -o svg game.log
    assert_done
    assert_contains "$output" "game &lt;b&gt;"
    assert_contains "$output" ">south: a&amp;b"
    assert_equal "$(grep -c '<svg' <<<"$output") ${output##*$'\n'}" "1 </svg>"
}

@test "an SVG of too many pictures is refused" {
    try_shell "yes game | head -n 1001 | mayhem-ref show -o svg"
    assert_refused 2 "over the limit of 1000 pictures"
    assert_equal "$output" ""
}

@test "moves lists each tied seat's actions, or those of the one chosen" {
    log 'players 3'
    assert_equal "$(mayhem-ref moves -o tsv game.log | column_of seat | uniq -c | xargs)" \
        "31 south 31 north 31 west"
    assert_equal "$(mayhem-ref moves --seat west -o tsv game.log | column_of seat | uniq -c | xargs)" "31 west"
}

@test "moves says what each fight would do" {
    log 'south V@c1' 'north W@c10' 'south G@d1 ...'
    try_shell "mayhem-ref moves -o csv --no-header game.log | grep -v ',,\$'"
    assert_done $'south,c1-d1,loses,south\nsouth,c1-c10,wins,north'
}

@test "every action that moves lists can be added to the log" {
    log 'south V@c1' 'north W@c10' 'north c10-c3 ...'
    for action in $(mayhem-ref moves -o tsv game.log | column_of action); do
        printf '%s\n' game "$(<game.log)" "north $action"
    done >all.log
    try_shell "mayhem-ref -o tsv all.log | grep -c open"
    assert_done 31
}

@test "moves has nothing for a finished game, and refuses a seat that may not play or no game at all" {
    try mayhem-ref moves <<<'south resign'
    assert_done ""
    try mayhem-ref moves --seat south <<<'south pass'
    assert_refused 1 "out of order"
    try mayhem-ref moves <<<'south V@c2'
    assert_refused 1 "stdin:1: off the edge"
    try mayhem-ref moves </dev/null
    assert_refused 2 "holds no game"
}
