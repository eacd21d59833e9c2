load ../helpers
load helpers

@test "wrong usage gives status 2 and says what is right" {
    while IFS='|' read -r words message; do
        read -ra words <<<"$words"
        try racesim "${words[@]}" "$CLASSIC"
        assert_refused 2 "$message"
    done <<'END'
--player 2|did you mean '--players'?
exatc|did you mean 'exact'?
-p 0-9|expected numbers from 1 to 8
-g 5 --precision 0.1|do not go together
--max-moves 2M|from 1 to 1000000
trace -p 1-2|give one number of players
trace --game 3|--game needs -s
END
}

@test "a missing file or a full disk gives status 3" {
    try racesim absent.board
    assert_refused 3 "absent.board: cannot open"
    for verb in "" exact trace "plot -g 9"; do
        try_shell "racesim $verb -p 1 '$CLASSIC' >/dev/full"
        assert_refused 3 "standard output: cannot write"
    done
}

@test "a failed allocation gives status 3 and no result" {
    needs_plain_build
    try capped 20000 10 racesim exact -p 3 "$GOOSE"
    assert_refused 3 "out of memory"
    assert_equal "$output" ""
}

@test "memory does not grow with the number of games" {
    needs_plain_build
    try capped 16000 20 racesim -s 1 -p 1 -g 3M -j 2 -o tsv "$CLASSIC"
    assert_done
    assert_equal "$(figure 1 A wins)" 3000000
}

@test "a board of 100,000 squares is simulated, drawn, plotted and solved" {
    needs_plain_build
    yes 1 | head -n 100000 >my.board
    try capped 100000 10 racesim -s 1 -p 2 -g 10 my.board
    assert_done
    ((${#lines[@]} < 200))
    capped 100000 10 racesim plot -s 1 -p 2 -g 10 my.board | grep -q '</svg>'
    try capped 100000 10 racesim exact -p 1 -o tsv --unset target my.board
    assert_near "$(figure 1 A mean_moves)" 28572.190476 1e-4
}

@test "each limit of a board is refused quickly" {
    needs_plain_build
    over() {
        try capped 200000 5 racesim my.board
        assert_refused 2 "$1"
    }
    yes 1 | head -n 100001 >my.board && over "at most 100000 squares"
    yes "skip 1" | head -n 1000001 >my.board && over "at most 1000000 lines"
    board "end 100002" && over "from 1 to 100001"
    board "squares 1000001" && over "from 0 to 1000000"
    board "end 9" "dice 9d6" && over "1 to 8 dice of 1 to 100 sides"
    board "end 9" "faces $(seq -s ' ' 257)" && over "at most 256 faces"
    board "end 9" "dice 2d99" "$(seq -f 'opening 1+%g 5' 65)" && over "at most 64 openings"
}

@test "the largest dice and target work" {
    board "squares 1000000 $(yes 0 | head -n 2000 | xargs)" "target 1000000" "dice 8d100" "jump 404 1"
    try racesim -s 1 -g 20 -p 8 -o tsv my.board
    assert_done
    assert_equal "$(figure 8 all wins)" 20
}

@test "a long run shows the time left on a terminal" {
    needs_command script
    script -qfc "echo \$\$ >pid; exec racesim -j 1 -p 1 -g 1e12 '$CLASSIC'" screen </dev/null >/dev/null 3>&- &
    wait_until grep -qs 'of 1000000000000 games (0%), .* left' screen || missed=yes
    kill "$(<pid)"
    wait $!
    assert_equal "${missed:-}" ""
}

@test "exact gives up on a game that circles for too long, and says what to run" {
    board "end 12" "faces 1 23 23 23 23 23 23 23 23 23" "overshoot bounce"
    try racesim exact -p 1 my.board
    assert_refused 2 "play can circle for too long to be solved; simulate with 'racesim -p 1'"
}
