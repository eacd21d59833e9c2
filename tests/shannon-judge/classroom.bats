# Setting a game up at a terminal, watching one, and being dealt a lost one.
load ../helpers

YARD=$DATA/graphs/backyard.tunnels
export LC_ALL=C

# at_terminal COMMAND LINE...: types the lines. What the terminal showed is $output.
at_terminal() {
    script --version 2>/dev/null | grep -q util-linux || skip "util-linux's script is not installed"
    SHELL=/bin/sh NO_COLOR=1 try script -qefc "$1" /dev/null < <(printf '%s\n' "${@:2}")
}

@test "play alone at a terminal asks for the graph and the players" {
    at_terminal "shannon-judge play --first gardener >game" 3 "1 2" 2-3 1,3 "" 2 "" human human "1 2" "2 3"
    assert_equal "$status $(shannon-judge -o csv --no-header game)" "0 1,2,3,2,woodchuck,,2 3"
    assert_equal "$(grep -c ^edge game)" 3
}

@test "each slip is explained, and the question is asked again" {
    at_terminal "shannon-judge play --pause 0 >game" one 1 4 "" "1 5" "2 2" "1 2" "2 1" undo "" 9 1 1 4 "2 4" "" "" "" gredy greedy random
    for reason in "from 2 to 1000" "needs a tunnel" "two numbers from 1 to 4" "joins two different" "a further tunnel" \
        "unknown vertex '9'" "must be different" "No tunnels connect" "did you mean 'greedy'"; do
        assert_contains "$output" "$reason"
    done
    assert_equal "$(grep ^edge game | xargs)" "edge 1 2 edge 2 4"
    assert_contains "$(<game)" "--gardener greedy --woodchuck random"
}

@test "Enter alone takes the large garden, a human gardener and a perfect woodchuck" {
    at_terminal "shannon-judge play --first gardener >game" "" "" "" quit
    assert_equal "$(grep ^edge game)" "$(graphload gen garden | grep ^edge)"
    assert_contains "$(<game)" "--gardener human --woodchuck perfect"
}

@test "what the options say is not asked" {
    at_terminal "shannon-judge play --spanning --gardener perfect --woodchuck perfect --pause 0 >game" 2 "1 2" "1 2" ""
    assert_lacks "$output" "Wh"
    shannon-judge --expect woodchuck game
}

@test "quitting the questions writes no record" {
    at_terminal "shannon-judge play >game" 3 quit
    assert_equal "$status $(<game)" "0 "
}

@test "--pause draws each move of two strategies, and changes no record" {
    play=(shannon-judge play -s 1 --gardener greedy --woodchuck perfect "$YARD")
    try "${play[@]}" --pause 1ms
    assert_equal "$output" "$("${play[@]}")"
    assert_equal "$(grep -cE '^The (gardener destroyed|woodchuck reinforced)' <<<"$stderr")" "$(grep -cE '^(destroy|reinforce)' <<<"$output")"
}

@test "a game is watched when its record goes to the terminal, and the final board comes first" {
    echo "edge hole garden" >graph
    at_terminal "shannon-judge play --first short --gardener greedy --woodchuck greedy graph"
    assert_contains "${output#*(greedy) wins}" "# played with"
    assert_contains "$output" "(greedy) wins"
    at_terminal "shannon-judge play --gardener greedy --woodchuck greedy graph >game"
    assert_lacks "$output" "greedy"
}

@test "a signal cuts a pause short, and keeps the record" {
    shannon-judge play --pause 1h --gardener greedy --woodchuck greedy "$YARD" >game 2>screen 3>&- &
    wait_until grep -q begins screen
    kill -TERM $!
    wait $! || ended=$?
    assert_equal "$ended $(shannon-judge -o tsv game | column_of moves)" "143 0"
}

@test "--pause is refused with a human" {
    try shannon-judge play --pause 1 "$YARD"
    assert_refused 2 "--pause is for a game with no human"
}

@test "a person who is dealt a lost game is offered the other start" {
    cat "$YARD" - <<<"turn woodchuck" >graph
    at_terminal "shannon-judge play -s 1 graph >game" y quit
    assert_contains "$output" "This game is lost"
    assert_equal "$(tail -n 2 game)" $'turn gardener\n# played with --gardener human --woodchuck perfect --seed 1 --first gardener'
    at_terminal "shannon-judge play -s 1 graph >game" n quit
    assert_equal "$(grep -c '^reinforce' game)" 1
}

@test "a script is told of a lost game, but asked nothing" {
    try shannon-judge play --first woodchuck "$YARD" <<<quit
    assert_contains "$stderr" "With --first gardener you can win."
    try shannon-judge play --first gardener "$DATA/graphs/orchard.tunnels" <<<quit
    assert_contains "$stderr" "wins whoever begins"
    try shannon-judge play --first gardener "$YARD" <<<quit
    assert_lacks "$stderr" "is lost"
    try shannon-judge play --first woodchuck --woodchuck greedy "$YARD" <<<quit
    assert_lacks "$stderr" "is lost"
}
