load ../helpers
load helpers

# bats test_tags=slow
@test "exact gives every known exact answer" {
    while IFS='|' read -r name set players seat rate mean tolerance _; do
        [[ $name$set$players == "${solved:-}" ]] ||
            try racesim exact -p "$players" -o tsv ${set:+--set "$set"} "$DATA/boards/$name.board"
        solved=$name$set$players
        assert_done
        assert_near "$(figure "$players" "$seat" win_rate)" "$rate" "$tolerance"
        [[ -z $mean ]] || assert_near "$(figure "$players" "$seat" mean_moves)" "$mean" "$tolerance"
        assert_near "$(figure "$players" "$seat" error_bound)" 0 2e-10
    done < <(grep $'\texact' "$HERE/answers.tsv" | tr '\t' '|')
}

@test "exact has its columns, and 1 and 2 players by default" {
    board "end 1" "faces 0 1"
    try racesim exact -o csv my.board
    assert_done "board,set,players,seat,win_rate,mean_moves,error_bound
my,,1,A,1.0000000000,2.0000000000,0.0000000001
my,,1,all,1.0000000000,2.0000000000,0.0000000001
my,,2,A,0.6666666667,1.3333333333,0.0000000001
my,,2,B,0.3333333333,1.3333333333,0.0000000001
my,,2,all,1.0000000000,1.3333333333,0.0000000001"
}

@test "games that never end are told from draws" {
    board "end 20" "faces 1 2 3" "jump 1 20" "jump 2 10" "jump 3 18" "jump 12 10" "jump 13 10" \
        "jump 14 10" "hold 18"
    try racesim exact -p 1 -o tsv my.board
    assert_done
    assert_equal "$(column_of seat <<<"$output" | xargs)" "A all draw unfinished"
    assert_equal "$(column_of win_rate <<<"$output" | sort -u)" 0.3333333333
}

@test "the bound grows with the error on a game of very many moves" {
    board "end 4" "faces 1 9 9 9 9 9 9 9 9 9" "overshoot bounce"
    try racesim exact -p 1 -o tsv my.board
    assert_near "$(figure 1 A mean_moves)" 11110 "$(figure 1 A error_bound)"
    assert_near "$(figure 1 A error_bound)" 1e-5 0.9999e-5
}

# bats test_tags=slow
@test "the error bound holds on random boards, against a sum in long doubles" {
    check-exact bound 60
}

# bats test_tags=slow
@test "simulation agrees with exact on random boards, and 95% intervals cover 95%" {
    read -r rates means < <(check-exact intervals 500)
    assert_near "$rates" 0.95 0.025
    assert_near "$means" 0.95 0.025
}

@test "too many states are refused at once, with the estimate and what to run instead" {
    needs_plain_build
    try capped 100000 2 racesim exact -p 1-3 "$CLASSIC"
    assert_refused 2 "GB where --memory is 2 GB; raise that, lower -p, or simulate with 'racesim -p 3 --precision"
    assert_equal "$(awk '$2 == "all" { print $1 }' <<<"$output" | xargs)" "1 2"
    try capped 100000 2 racesim exact -p 8 --memory 100T "$CLASSIC"
    assert_refused 2 "too many to solve in any memory"
}

@test "what --memory lets through fits in it" {
    needs_plain_build
    try racesim exact -p 2 --memory 2M "$CLASSIC"
    assert_refused 2 "may need"
    try capped 16000 5 racesim exact -p 2 --memory 8M "$CLASSIC"
    assert_done
}
