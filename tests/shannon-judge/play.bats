load ../helpers
load strategies

YARD=$DATA/graphs/backyard.tunnels
export LC_ALL=C

# two_people GRAPH LINE...: the gardener begins. The record is $output, and the screen $stderr.
two_people() {
    try shannon-judge play -s 1 --gardener human --woodchuck human --first gardener "$1" \
        < <(printf '%s\n' "${@:2}")
    assert_equal "$status" 0
}

moves_made() {
    grep -E '^(destroy|reinforce) ' <<<"$output" | paste -s -d , -
}

@test "any two strategies play in silence to a record that the judge accepts" {
    graphload gen garden >large
    for gardener in $(strategy_names); do
        for woodchuck in $(strategy_names); do
            shannon-judge play --gardener "$gardener" --woodchuck "$woodchuck" -s 2 large
        done
    done >games 2>errors
    assert_equal "$(cat errors)" ""
    assert_equal "$(shannon-judge -o tsv games | column_of status)" "$(sed -n 's/^# the \(.*\) wins/\1/p' games)"
    assert_equal "$(grep -c '^# the .* wins' games)" $(($(strategy_names | wc -l) ** 2))
}

@test "a record names the options and seed that repeat it" {
    graphload gen bridgit 6 >board
    shannon-judge play --gardener greedy --woodchuck random --first cut --game 3 board >game
    read -ra options < <(sed -n 's/^# played with //p' game)
    shannon-judge play "${options[@]}" board | diff - game
}

@test "a record keeps the terminals that were chosen or guessed" {
    printf '1 2\n2 3\n3 4\n4 1\n' | shannon-judge play -q --hole 2 --gardener greedy --woodchuck greedy >game
    try shannon-judge -o csv --no-header game
    assert_done
    assert_contains "$output" "1,2,4,"
}

@test "two people play to the end" {
    two_people "$YARD" "den shed" "reinforce lawn roses" "pond-den" "this is never read"
    assert_equal "$(moves_made)" "destroy den shed,reinforce lawn roses,destroy den pond"
    assert_contains "$stderr" "The gardener (human) wins"
    shannon-judge --expect gardener <<<"$output"
}

@test "a side that is not named is perfect against a human, and otherwise human" {
    assert_contains "$(shannon-judge play "$YARD" </dev/null 2>&1)" "--gardener human --woodchuck perfect"
    assert_contains "$(shannon-judge play --woodchuck human "$YARD" </dev/null 2>&1)" "--gardener perfect --woodchuck human"
    assert_contains "$(shannon-judge play --gardener greedy "$YARD" </dev/null 2>&1)" "--gardener greedy --woodchuck human"
}

@test "a mistyped move is explained, and the prompt is repeated" {
    two_people "$YARD" "den shad" "den roses" "reinforce den shed" "hnit" "a b c" '"den' "" "den shed" "shed den"
    assert_equal "$(moves_made)" "destroy den shed"
    for reason in "did you mean 'shed'?" "no tunnel between 'den' and 'roses'" "out of turn" \
        "did you mean 'hint'?" "a move is the two ends" "quote" "it is already destroyed"; do
        assert_contains "$stderr" "$reason"
    done
}

@test "names may be cut short and typed in any case, but not guessed" {
    graphload gen garden >large
    two_people large "B fe" "HOLE As" "f h" "h g" "d f"
    assert_equal "$(moves_made)" "destroy birch fern,reinforce hole ash,destroy fence hive,reinforce hive garden,destroy dovecote fence"
    two_people large "f g"
    assert_contains "$stderr" "'f' could be 'fern' or 'fence'"
}

@test "a number is never taken for the start of another" {
    printf 'edge hole 10\nedge 10 garden\n' >graph
    two_people graph "hole 1"
    assert_contains "$stderr" "unknown vertex '1'"
}

@test "a vertex may be named like a command" {
    printf 'hole show\ngarden destroy\nedge show quit\nedge quit destroy\nedge show destroy\n' >graph
    two_people graph "show quit" "destroy quit"
    assert_equal "$(moves_made)" "destroy show quit,reinforce quit destroy"
}

@test "undo takes back one move between people" {
    two_people "$YARD" undo "den shed" "den pond" undo "lawn roses" quit "shed pond"
    assert_equal "$(moves_made)" "destroy den shed,reinforce lawn roses"
    assert_contains "$stderr" "there is no move of yours to undo"
}

@test "undo takes back the strategy's reply too, and hints change nothing" {
    play=(shannon-judge play -s 4 --first gardener "$DATA/graphs/orchard.tunnels")
    try "${play[@]}" <<<$'fig hazel\nburrow plum\nu\nu\nhint\nsloe beans\nfig hazel'
    assert_equal "$(moves_made | tr , '\n' | wc -l | xargs)" 4
    assert_equal "$output" "$("${play[@]}" <<<$'sloe beans\nfig hazel' 2>/dev/null)"
}

@test "a hint says who wins, with a move that does" {
    two_people "$YARD" hint
    sed -n 's/^You can win: take \(.*\)\.$/destroy \1/p' <<<"$stderr" >moves
    shannon-judge solve --expect gardener -m moves "$YARD"
    two_people "$DATA/graphs/orchard.tunnels" hint
    assert_contains "$stderr" "Against perfect play this is lost"
}

@test "a record can be played on, but not by the side that moved last" {
    two_people "$YARD" "den shed"
    echo "$output" >game
    try_shell "shannon-judge play --gardener perfect --woodchuck perfect game | shannon-judge --expect gardener"
    assert_done
    try shannon-judge play --first gardener game
    assert_refused 2 "the gardener made the last move"
}

@test "quitting plays no further graph" {
    cat "$YARD" "$YARD" >twice
    two_people twice quit
    assert_equal "$(grep -c '^tunnels' <<<"$output")" 1
}

@test "a signal ends the game with its record" {
    mkfifo typed
    exec 8<>typed
    shannon-judge play --first gardener "$YARD" <typed >game 2>screen 3>&- &
    echo "den shed" >&8
    wait_until grep -q "reinforced den pond" screen
    kill -TERM $!
    wait $! || ended=$?
    assert_equal "$ended $(shannon-judge -o tsv game | column_of moves)" "143 2"
}

@test "with the graph piped in, people type on the terminal, and Ctrl-C keeps the record" {
    script --version 2>/dev/null | grep -q util-linux || skip "util-linux's script is not installed"
    mkfifo typed
    exec 8<>typed
    SHELL=/bin/sh launch foreground script -qfc "exec shannon-judge play --first gardener <'$YARD' >game" \
        /dev/null <typed >screen 3>&- &
    echo "den shed" >&8
    wait_until grep -q "reinforced den pond" screen
    printf '\003' >&8
    wait $! || true
    assert_equal "$(shannon-judge -o tsv game | column_of moves)" 2
}

@test "a human without a terminal is told what to do" {
    needs_command setsid
    try setsid -w shannon-judge play <"$YARD"
    assert_refused 2 "name the graph as a file"
}

@test "play needs a graph" {
    try shannon-judge play --gardener random --woodchuck random </dev/null
    assert_refused 2 "the input is empty"
}

@test "a full disk gives status 3" {
    [[ -w /dev/full ]] || skip "this system has no /dev/full"
    try_shell "shannon-judge play --gardener random --woodchuck random '$YARD' >/dev/full"
    assert_refused 3 "cannot write"
}

@test "a grid is drawn as a board" {
    graphload gen grid 3 2 >board
    two_people board "b1 c1" "b1 b2"
    assert_contains "$stderr" "
      a    b    c
   1  H----o xx o
      |    #    |
   2  o----o----G
The woodchuck reinforced b1 b2."
}

@test "a large board is shown around the last move, or where asked" {
    graphload gen bridgit 40 >board
    two_people board "t30 u30" "show am2"
    assert_contains "$stderr" "  30  o----o----o----o----o----o----o----o xx o----o"
    assert_contains "$stderr" "al   am   east"
}

@test "a small graph is a map in UTF-8, and otherwise a list" {
    LC_ALL=C.UTF-8 two_people "$YARD" "shed pond"
    assert_contains "$stderr" "      shed      ×     pond"
    two_people "$YARD" "shed pond" "shed lawn"
    assert_contains "$stderr" "shed:   den  x:pond  =lawn  bench"
}

@test "a large graph is listed around the last move" {
    graphload gen regular 1000 3 -s 1 >graph
    two_people graph "list 500" matrix
    assert_contains "$stderr" $'list 500\n500: '
    assert_contains "$stderr" "the matrix is shown for up to 200 vertices"
}

@test "the matrix counts open tunnels and marks taken ones" {
    printf 'hole a\ngarden d\nedge a b\nedge a b\nedge b c\nedge c d\nedge b d\n' >graph
    two_people graph "b c" "c d" matrix
    assert_contains "$stderr" "
  a b c d
a . 2 . .
b 2 . x 1
c . x . =
d . 1 = ."
}

@test "names cannot drive the terminal" {
    printf 'hole "\\x1b[2J"\nedge "\\x1b[2J" garden\n' >graph
    LC_ALL=C.UTF-8 two_people graph list matrix hint $'\e[2J x'
    assert_lacks "$stderr" $'\e'
}
