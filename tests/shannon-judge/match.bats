load ../helpers
load strategies

YARD=$DATA/graphs/backyard.tunnels

@test "every strategy takes only open tunnels, on multigraphs with loops and taken tunnels" {
    check-strategies legal 1000
}

@test "perfect play beats every line of replies on every graph of 5 vertices" {
    check-strategies perfect-all 5
}

@test "perfect play wins, threatens and takes its chances on multigraphs with taken tunnels" {
    check-strategies perfect 200
}

@test "repaired forests give the result of a fresh solution after every move" {
    check-repairs 45
}

@test "greedy always shortens the shortest path or thins the smallest cut" {
    check-strategies greedy 3000
}

@test "resistance takes the tunnel with most current by Gaussian elimination" {
    check-strategies resistance 3000
}

@test "perfect play wins Bridg-It moving first against every strategy, on both sides" {
    all=$(strategy_names | paste -s -d , -)
    for size in 1 2 3 6 13; do graphload gen bridgit $size; done >boards
    for side in gardener woodchuck; do
        try shannon-judge match -g 4 -s 1 -o tsv --gardener "$all" --woodchuck "$all" \
            --$side perfect --first $side boards
        assert_equal "$(column_of ${side}_wins <<<"$output" | uniq -c | xargs)" "$((5 * $(strategy_names | wc -l))) 4"
    done
}

@test "random play wins as often as the exact odds say" {
    # Beginning, the woodchuck gets two of the three tunnels, and any two hold a path.
    # Moving second it gets one, which is the direct one a third of the time.
    printf 'edge hole a\nedge a garden\nedge hole garden\n' >triangle
    try shannon-judge match -g 20000 -s 1 -o tsv --gardener random --woodchuck random triangle
    assert_near "$(column_of gardener_rate <<<"$output")" 0.3333 0.012
}

@test "each side begins about half of the games" {
    try shannon-judge match -g 4000 -s 1 -o tsv --gardener random --woodchuck random <<<"edge hole garden"
    assert_near "$(column_of gardener_rate <<<"$output")" 0.5 0.03
    assert_near "$(column_of gardener_rate_ci <<<"$output")" 0.0155 0.0001
}

@test "the bounds are Wilson's, and text shows them in place of the half-width" {
    match=(shannon-judge match -s 1 --gardener perfect --woodchuck random "$DATA/graphs/allotments.tunnels")
    try "${match[@]}" -o csv --no-header
    assert_contains "$output" ",100,100,0,1.0000,0.0185,1,0.9630,1.0000" # 0.9630 is 100 / (100 + 1.96^2)
    assert_contains "$("${match[@]}" | xargs)" "gardener_rate gardener_rate_low gardener_rate_high seed "
}

# bats test_tags=threads
@test "a match is the same on any number of threads" {
    graphload gen bridgit 5 >board
    try shannon-judge match -g 220 -s 3 -j 3 --gardener greedy,random --woodchuck greedy,perfect board
    assert_done "$(shannon-judge match -g 220 -s 3 -j 1 --gardener greedy,random --woodchuck greedy,perfect board)"
}

@test "play --game repeats the games of a match" {
    sides=(--gardener random --woodchuck random -s 9 "$YARD")
    for game in {1..12}; do shannon-judge play --game "$game" "${sides[@]}"; done >games
    assert_equal "$(grep -c 'the gardener wins' games)" \
        "$(shannon-judge match -g 12 -o tsv "${sides[@]}" | column_of gardener_wins)"
}

@test "a match plays all pairs of the four original strategies by default, and names the seed that it drew" {
    shannon-judge match -g 20 -o tsv "$YARD" >drawn
    assert_equal "$(grep -c backyard drawn)" 16
    assert_equal "$(column_of gardener <drawn | uniq | xargs)" "random greedy resistance perfect"
    shannon-judge match -g 20 -o tsv -s "$(column_of seed <drawn | uniq)" "$YARD" | diff - drawn
}

@test "a match refuses people and unknown strategies" {
    try shannon-judge match --gardener human "$YARD"
    assert_refused 2 "--gardener is 'human'; expected "
    for name in $(strategy_names); do assert_contains "$stderr" "$name"; done
    try shannon-judge match --woodchuck greedy,prefect "$YARD"
    assert_refused 2 "did you mean 'perfect'?"
}

@test "the gardens have the results that they claim" {
    try shannon-judge solve -o tsv "$DATA"/graphs/{allotments,backyard,orchard,terraces}.tunnels
    assert_equal "$(column_of result <<<"$output" | xargs)" "gardener first woodchuck first"
}
