load ../helpers
load strategies

SQUARE=$'edge a b\nedge b c\nedge c d\nedge d a\nedge a c'

judge_square() {
    try shannon-judge --spanning -o csv --no-header <<<"$SQUARE"$'\n'"$1"
}

@test "the woodchuck must connect every vertex, and his witness is a tree" {
    judge_square $'reinforce a c\ndestroy a b\nreinforce b c'
    assert_done "1,,,3,open,gardener,"
    judge_square $'reinforce a c\ndestroy a b\nreinforce b c\ndestroy c d\nreinforce a d'
    assert_done '1,,,5,woodchuck,,"a d, a c, c b"'
}

@test "the gardener wins by cutting off any vertex, and no move may follow" {
    judge_square $'destroy a b\nreinforce a d\ndestroy b c'
    assert_done '1,,,3,gardener,,"a b, c b"'
    judge_square $'destroy a b\nreinforce a d\ndestroy b c\nreinforce c d'
    assert_refused 1 "stdin:9: a move after the end"
}

@test "one vertex is connected, two without a tunnel are not, and none is refused" {
    try shannon-judge --spanning -o csv --no-header <<<$'@\nA?'
    assert_done $'1,,,0,woodchuck,,\n2,,,0,gardener,,'
    try shannon-judge solve --spanning <<<'?'
    assert_refused 2 "no vertices"
}

@test "a record says that it is of the spanning game, so that every verb knows" {
    graphload gen complete 4 | shannon-judge play --spanning -s 1 --gardener perfect --woodchuck perfect >game
    try shannon-judge -o tsv game
    assert_contains "$output" $'complete 4\t\t\t'
    assert_equal "$(shannon-judge review -o tsv game | column_of winner | sort -u)" woodchuck
    assert_equal "$(graphload game | grep -c '^spanning$')" 1
    try graphload --to dot game
    assert_contains "$stderr" "the mark of the spanning game"
}

@test "review finds a blunder that only the spanning game has" {
    printf 'hole a\ngarden c\n%s\ndestroy a c\nreinforce a b\ndestroy b c\n' "$SQUARE" >game
    assert_equal "$(shannon-judge review --spanning -o tsv game | column_of verdict | xargs)" "winning losing winning"
    printf 'hole a\ngarden c\n%s\nreinforce a b\ndestroy c d\nreinforce a c\n' "$SQUARE" >game
    assert_equal "$(shannon-judge review --spanning -o tsv game | column_of better | xargs)" "reinforce d a"
}

@test "perfect wins every spanning game that it can against every strategy" {
    graphload gen garden >large
    all=$(strategy_names | paste -s -d , -)
    shannon-judge match --spanning -s 1 -g 10 --first cut --gardener perfect --woodchuck "$all" -o tsv large >hers
    shannon-judge match --spanning -s 1 -g 10 --first short --woodchuck perfect --gardener "$all" -o tsv large >his
    assert_equal "$(column_of gardener_wins <hers | sort -u) $(column_of woodchuck_wins <his | sort -u)" "10 10"
    shannon-judge grade --spanning -s 1 perfect large "$DATA"/graphs/*.tunnels
}

@test "a person is told the goal of the spanning game, and sees no terminals" {
    graphload gen grid 2 2 >board
    LC_ALL=C try shannon-judge play --spanning --first gardener -s 1 board <<<$'help\na1 b1\nlist\nhint\nquit'
    assert_contains "$stderr" "Cut the graph in two."
    assert_contains "$stderr" "connect every vertex"
    assert_contains "$stderr" "1  o----o"
}

@test "terminals are refused in the spanning game" {
    printf 'spanning\n%s\n' "$SQUARE" >graph
    try shannon-judge hint --spanning --hole a graph
    assert_refused 2 "do not go together"
    for words in "hint --garden a" "solve --all-pairs" "solve --select first --any-pair"; do
        try_shell "shannon-judge $words graph"
        assert_refused 2 "graph:1: this graph is for the spanning game"
    done
}

@test "a command plays the spanning game, and is told so in place of the terminals" {
    try shannon-judge grade --spanning -s 1 -o tsv --turn-time 15s "tee sent | '$DATA/bots/nearest.sh'" <<<Bw
    assert_done
    assert_equal "$(column_of won <<<"$output" | xargs)" "yes no yes no"
    assert_equal "$(sed -n '5,/^go/p' sent | xargs)" "vertices 3 spanning open 0 1 open 0 2 open 1 2 go"
}

@test "a spanning proof must say so, in version 2, and count its vertices" {
    shannon-judge solve --spanning --proof <<<"$SQUARE"$'\nvertex e' >proof
    shannon-judge verify proof
    try shannon-judge verify < <(grep -v '^vertex' proof)
    assert_refused 1 "it counts 5 vertices, but names 4"
    try shannon-judge verify < <(sed 's/^proof 2/proof 1/' proof)
    assert_refused 2 "opens with 'proof 2'"
    try shannon-judge verify < <(sed 's/^vertex/hole/' proof)
    assert_refused 2 "has no 'hole' or 'garden' line"
    try shannon-judge verify < <(sed 's/=cut/=red/' proof)
    assert_refused 2 "the gardener's marks are 'cut' and 'first'"
}

@test "the mark 'cut' cannot hide a tunnel from an ordinary proof" {
    try shannon-judge verify <<<$'proof 2\nresult gardener\nhole a\ngarden b\nedge a b gardener=cut\nend 1'
    assert_refused 2 "stdin:5: the mark 'cut' is only for the gardener in the spanning game"
}

@test "a picture of the spanning game has no terminals, and can show either side's proof" {
    for graph in C~ Cl @; do
        shannon-judge draw --spanning --proof <<<$graph >"$graph.svg"
        assert_lacks "$(<"$graph.svg")" ">hole<"
    done
    assert_contains "$(<C~.svg)" "two trees"
    assert_contains "$(<Cl.svg)" "cannot get enough red tunnels"
    assert_contains "$(printf 'tunnels\nspanning\n' | graphload --to svg)" "spanning game"
}
