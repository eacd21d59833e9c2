# Reasons, transcripts, select, show --round and request.
load ../helpers
load mayhem

FAKE="'$HERE/fake-bot.sh'"

@test "the judge and show give a forfeit's reason, and mark the offending action" {
    log 'players 3' 'west resign timeout' 'south resign illegal "V@a1 e5-e6 a1-a2" (empty square)'
    assert_equal "$(mayhem-ref -o tsv game.log | column_of forfeit)" "south illegal V@a1 [e5-e6] a1-a2 (empty square); west timeout"
    assert_equal "$(mayhem-ref show game.log | tail -n 2)" $'south forfeits: illegal V@a1 [e5-e6] a1-a2 (empty square)\nwest forfeits: timeout'
    assert_contains "$(mayhem-ref show -o svg game.log)" "[e5-e6]"
}

@test "another reason for resigning is shown but is no forfeit, and a wrong claim is not marked" {
    log 'north resign had to go' game 'south resign illegal e5-e6 (stays put)'
    assert_equal "$(mayhem-ref -o tsv game.log | column_of forfeit)" $'\nsouth illegal e5-e6 (stays put)'
    assert_contains "$(mayhem-ref show game.log)" "north resigns: had to go"
}

@test "an illegal line is given with its offending action marked" {
    log 'south V@c1 V@d1 c1-c2' game 'entry forced' 'south pass'
    try mayhem-ref -o tsv game.log
    assert_equal "$(column_of turn <<<"$output")" $'south V@c1 [V@d1] c1-c2\nsouth [pass]'
    try mayhem-ref show --game 1 game.log
    assert_contains "$output" "illegal: south V@c1 [V@d1] c1-c2 (second placing)"
}

@test "a tournament keeps a long illegal answer whole" {
    answer="V@a1$(printf ' e5-e6%.0s' {1..20})"
    assert_contains "$(mayhem-ref tournament -q -g 1 --turn-time 15s "while read -r k _; do
        case \$k in mayhem) echo ready ;; go) echo $answer ;; esac; done" random)" "illegal \"$answer\" (empty square)"
}

@test "a transcript has each game's requests, answers, times, comments and standard error" {
    try mayhem-ref match -s 1 -g 2 -j 1 --rounds 1 --turn-time 15s --transcript a/b "tee sent | $FAKE think-aloud" random
    assert_done
    assert_equal "$(sed -n 's/^> //p' a/b/1-south.txt a/b/2-north.txt)" "$(<sent)"
    assert_equal "$(grep '^[<!]' a/b/2-north.txt | LC_ALL=C sort)" $'! thinking in 2\n< # game 2\n< pass'
    assert_equal "$(grep -cE '^# time [0-9.]+ ms$' a/b/1-south.txt)" 2
}

@test "a flood of standard error is cut off in the transcript, and the bot still runs out of time" {
    mayhem-ref match -q -g 1 --turn-time 300ms --transcript kept "$FAKE flood-errors" random >game.log
    assert_equal "$(tail -n 1 kept/1-south.txt)" "# forfeit timeout"
    (($(wc -c <kept/1-south.txt) < 2000000))
}

@test "a transcript that cannot be written stops the match with status 3" {
    mkdir -p kept/1-south.txt
    try mayhem-ref match -g 1 --transcript kept "$FAKE none" random
    assert_refused 3 "kept/1-south.txt: cannot open"
}

@test "select passes on the games that meet every condition, byte for byte" {
    mayhem-ref tournament -q -s 1 -g 4 --turn-time 15s --name bad "$FAKE cheat" greedy random >all.log
    mayhem-ref select all.log | cmp - all.log
    selected() { mayhem-ref select "$@" all.log | sed -n 's/^game //p' | xargs; }
    assert_equal "$(selected --won greedy --lost random)" "3 6 9 12"
    assert_equal "$(selected --forfeit --won random)" "2 5 8 11"
    assert_equal "$(selected --forfeit)" "$(selected --lost bad)"
    assert_equal "$(selected --drawn)$(selected --won bad)" ""
}

@test "select says when a name is nobody's, so that it is not taken for a bot that never lost" {
    log 'seat south ./bot.py' 'north resign'
    try mayhem-ref select --lost bot.py game.log
    assert_refused 0 "no player is called 'bot.py'; did you mean './bot.py'?"
    try mayhem-ref select --lost ./bot.py game.log
    assert_done
}

@test "select keeps a comment with the game that follows it, and keeps files' first games apart" {
    log '# first' 'north resign' '# second' 'game b' 'south resign # why' '# last'
    assert_equal "$(mayhem-ref select --won north game.log)" $'# second\ngame b\nsouth resign # why\n# last'
    assert_equal "$(mayhem-ref select --won south game.log game.log | xargs)" "game # first north resign game # first north resign"
}

@test "show --round draws the turns of that round, and refuses one that no game has" {
    assert_equal "$(mayhem-ref show --round 1 "$DATA/games/friday.log" | grep ^game)" \
        $'game friday, round 1: south V@c1\ngame friday, round 1: north W@c10'
    try mayhem-ref show --round 9 "$DATA/games/friday.log"
    assert_refused 2 "no game has a turn in that round"
}

@test "a forfeit or an illegal line that opens a round is shown in that round" {
    log 'south V@c1' 'north W@c10' 'south resign timeout' game 'south V@c1' 'north W@c10' 'south e5-e6'
    try mayhem-ref show --round 2 game.log
    assert_equal "$(grep ^game <<<"$output")" $'game 1, round 2: south resign\ngame 2, round 2'
}

@test "request makes again, from a log, the very requests that a bot was sent" {
    mayhem-ref match -s 7 --game 5 --turn-time 15s 'tee sent | mayhem-ref bot greedy' random greedy greedy >game.log
    seat=$(sed -n 's/^turn //p' sent | head -n 1)
    mayhem-ref request --every-turn --seat "$seat" --turn-time 15s game.log | cmp - sent
    assert_equal "$seat $(mayhem-ref request --round 3 --seat "$seat" game.log | mayhem-ref bot greedy | tail -n 1)" \
        "$(grep "^$seat " game.log | sed -n 3p)"
}

@test "request gives the turn that was forfeited, or the turn that is due" {
    mayhem-ref match -q -s 1 --game 2 --turn-time 15s --transcript kept "$FAKE cheat" random >game.log
    assert_equal "$(mayhem-ref request --turn-time 15s game.log)" "$(sed -n 's/^> //p' kept/2-north.txt)"
    assert_equal "$(mayhem-ref request "$DATA/games/friday.log" | grep -E '^(turn|round|order)' | xargs)" "turn north round 3 order north south"
    for seat in south north; do assert_contains "$(mayhem-ref request --seat $seat <<<game)" "order $seat"; done
    try mayhem-ref request --round 9 "$DATA/games/friday.log"
    assert_refused 2 "no such turn"
}
