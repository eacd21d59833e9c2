# Commands as strategies, and grade.
load ../helpers
load ../mayhem-ref/mayhem

FAKE="'$ROOT/tests/mayhem-ref/fake-bot.sh'"
SAMPLE="'$DATA/bots/nearest.sh'"
YARD=$DATA/graphs/backyard.tunnels

# Answers every request with the words given.
always() {
    echo "while read -r k _; do case \$k in shannon) echo ready ;; go) echo $* ;; esac; done"
}

# assert_forfeits COMMAND REASON [OPTION...]
assert_forfeits() {
    try shannon-judge play -s 1 --first gardener --turn-time 15s "${@:3}" --gardener "$1" --woodchuck perfect "$YARD"
    assert_refused 0 "forfeited 1 game: ${2%% *}"
    assert_equal "$(tail -n 2 <<<"$output")" "# the gardener forfeits: $2"$'\n# the woodchuck wins'
    [[ ! -e pids ]] || wait_until all_gone pids
}

@test "the fake bots forfeit as they do in Monster Mayhem" {
    for fault in exit crash exit-leaving-child; do assert_forfeits "$FAKE $fault" exited; done
    for fault in flood flood-comments flood-one-line; do assert_forfeits "$FAKE $fault" flood; done
    assert_forfeits "$FAKE mute" startup-timeout --startup-time 100ms
    assert_forfeits "$FAKE hang" timeout --turn-time 100ms
    assert_contains "$stderr" "must flush each answer"
    assert_forfeits "$FAKE never-read" not-reading
    assert_forfeits "$FAKE half-line-exit" "half-line pass"
    assert_forfeits "$FAKE greet-wrongly" "garbled hello"
    assert_forfeits "$FAKE cheat" 'illegal "0 99" (no such vertex)'
}

@test "an answer must be the two ends of an open tunnel" {
    assert_forfeits "$(always 0 0)" 'illegal "0 0" (no such tunnel)'
    assert_forfeits "$(always den shed)" 'garbled "den shed"'
    printf '%s\n' 'a b' 'b c' 'a d' 'd c' 'a e' 'e c' >edges
    YARD=edges assert_forfeits "$(always 1 0)" 'illegal "1 0" (the tunnel is not open)' --hole a --garden c
}

@test "a request larger than a pipe arrives whole, and a bot that reads none of it runs out of time" {
    graphload gen grid 80 80 >large
    YARD=large assert_forfeits "read -r _; echo ready; sed /^go/q >sent" exited
    assert_equal "$(grep -c ^open sent)" "$(graphload stats -o tsv large | column_of edges)"
    YARD=large assert_forfeits "echo ready; sleep 60" timeout --turn-time 100ms
}

# bats test_tags=threads
@test "match takes commands in its lists, and gives the same rows for any -j" {
    run_it() { shannon-judge match -s 1 -g 12 -o tsv --turn-time 15s --gardener "random,$SAMPLE 'a,b',$FAKE crash" --woodchuck "$FAKE none" "$YARD" "$@"; }
    try run_it -j 3
    assert_refused 0 "forfeited 12 games: exited"
    assert_equal "$(column_of games <<<"$output" | xargs) $(column_of gardener_wins <<<"$output" | tail -n 1)" "12 12 12 0"
    assert_equal "$output" "$(run_it -q -j 1)"
}

@test "a person can play a command, and undo" {
    try shannon-judge play -s 1 --first gardener --turn-time 15s --woodchuck "$SAMPLE" "$YARD" <<<$'den shed\nundo\nden pond'
    assert_equal "$(tail -n 2 <<<"$output" | xargs)" "destroy den pond reinforce den shed"
}

@test "a command that cannot be started stops each verb with status 2" {
    for verb in "play --woodchuck random --gardener" "match --gardener" grade; do
        # shellcheck disable=SC2086 # a verb and its options
        try shannon-judge $verb ./absent.py "$YARD"
        assert_refused 2 "cannot start './absent.py'"
    done
    assert_equal "$output" ""
}

@test "no child outlives a referee that is killed outright" {
    shannon-judge grade --turn-time 60s "$FAKE hang-in-game-3" "$YARD" >rows 3>&- &
    wait_until test -e hanging
    kill -KILL $!
    wait_until all_gone pids
}

@test "perfect gets full marks, and a game is winnable just when solve says so" {
    for name in backyard orchard allotments; do cat "$DATA/graphs/$name.tunnels"; done >graphs
    try shannon-judge grade perfect -o tsv graphs
    assert_done
    assert_equal "$(head -n 5 <<<"$output" | cut -f 2,3 | xargs)" \
        "side first gardener gardener gardener woodchuck woodchuck woodchuck woodchuck gardener"
    assert_equal "$(column_of winnable <<<"$output" | xargs)" "yes no yes no no no yes yes yes yes no no"
    assert_equal "$(column_of won <<<"$output")" "$(column_of winnable <<<"$output")"
}

@test "a weak strategy fails, totals sums its rows, and review finds the same blunders" {
    try shannon-judge grade -s 1 -o tsv --records games random "$DATA"/graphs/*.tunnels
    assert_equal "$status" 1
    sums=$(awk -F '\t' 'NR > 1 { a += $4 == "yes"; b += $5 == "yes"; c += $6 } END { print NR - 1 "," a "," b "," c }' <<<"$output")
    assert_equal "$(shannon-judge review games | grep -c blunder)" "${sums##*,}"
    try shannon-judge grade -s 1 -o csv --no-header --table totals random "$DATA"/graphs/*.tunnels
    assert_equal "$status $output" "1 $sums,0,1"
}

@test "play repeats a graded game, and a record with moves gets two games" {
    { cat "$YARD" && echo 'destroy shed lawn'; } >begun
    try shannon-judge grade -s 1 -o tsv --records games random begun
    assert_equal "$(column_of first <<<"$output" | xargs)" "woodchuck woodchuck"
    {
        shannon-judge play -s 1 --first woodchuck --gardener random --woodchuck perfect begun
        shannon-judge play -s 1 --first woodchuck --game 2 --gardener perfect --woodchuck random begun
    } | cmp - games
}

@test "a forfeit is in its row and its transcript, and the next game is played" {
    try shannon-judge grade -o tsv --turn-time 15s --transcript kept "$FAKE crash-in-game-2" "$YARD"
    assert_equal "$(column_of forfeit <<<"$output" | tr '\n' ,)" ",exited,,,"
    assert_equal "$(tail -n 1 kept/2-gardener.txt)" "# forfeit exited"
}

@test "grade needs a strategy and a graph, and does not write over its input" {
    try shannon-judge grade
    assert_refused 2 "name a strategy"
    try shannon-judge grade perfect </dev/null
    assert_refused 2 "the input is empty"
    cp "$YARD" yard
    try shannon-judge grade perfect --records yard yard
    assert_refused 2 "also an input"
    try_shell 'shannon-judge grade perfect --records yard <yard'
    assert_refused 2 "also an input"
    cmp yard "$YARD"
}

@test "grade keeps the earlier records if it plays no game, and says if it cannot write new ones" {
    echo earlier >games
    try shannon-judge grade --records games ./absent.py "$YARD"
    try shannon-judge grade --records games perfect absent.tunnels
    assert_equal "$(<games)" earlier
    try shannon-judge grade --records absent/games perfect "$YARD"
    assert_refused 3 "absent/games: cannot open"
    try shannon-judge grade --records - perfect "$YARD"
    assert_refused 2 "name a file"
}
