load ../helpers

YARD=$DATA/graphs/backyard.tunnels

@test "where whoever starts wins, each side's hint wins by solve" {
    graphload gen bridgit 12 >board
    shannon-judge hint -o tsv board | column_of move >hints
    grep ^destroy hints | shannon-judge solve -m - --expect gardener board
    grep ^reinforce hints | shannon-judge solve -m - --expect woodchuck board
    assert_equal "$(cut -d ' ' -f 1 hints | xargs)" "destroy reinforce"
}

@test "the losing side gets no hint" {
    try shannon-judge hint -o csv --no-header -m <(echo turn woodchuck) "$DATA/graphs/allotments.tunnels"
    assert_done "allotments,ditch,lettuce,woodchuck,gardener,"
}

@test "a hint finds the only defence" {
    try shannon-judge hint -o csv --no-header <<<$'edge hole a\nedge hole a\nedge a garden\nedge a garden\ndestroy a garden'
    assert_done "1,hole,garden,woodchuck,woodchuck,reinforce a garden"
}

@test "a game that is over has a winner and no hint" {
    try shannon-judge hint -o csv --no-header <<<"edge hole garden reinforced"
    assert_done "1,hole,garden,,woodchuck,"
}

@test "a hint on 200,000 tunnels takes little time and memory" {
    needs_plain_build
    graphload gen bridgit 316 >board
    try capped 150000 10 shannon-judge hint -o tsv board
    assert_equal "$(column_of winner <<<"$output" | xargs)" "gardener woodchuck"
}

@test "review marks the move that threw the game away" {
    printf '%s\n' "reinforce den shed" "destroy shed lawn" "reinforce den pond" >moves
    try shannon-judge review -o tsv -m moves "$YARD"
    assert_done
    assert_equal "$(column_of verdict <<<"$output" | xargs)" "winning losing blunder"
    assert_equal "$(column_of winner <<<"$output" | xargs)" "woodchuck woodchuck gardener"
}

@test "review agrees with solve after every move, and its better moves win" {
    graphload gen bridgit 4 >board
    shannon-judge play -s 1 --gardener random --woodchuck random board | grep -E '^(destroy|reinforce)' >moves
    shannon-judge review -o tsv --no-header -m moves board >rows
    grep -q blunder rows
    while IFS=$'\t' read -r _ _ _ number _ side _ winner _ better; do
        head -n "$number" moves | shannon-judge solve -m - --expect "$winner" board
        [[ -z $better ]] || { awk "NR < $number" moves && echo "$better"; } |
            shannon-judge solve -m - --expect "$side" board
    done <rows
}

@test "review finds no blunder in perfect play" {
    graphload gen bridgit 20 | shannon-judge play -s 1 --gardener perfect --woodchuck perfect >game
    assert_equal "$(shannon-judge review -o tsv game | column_of verdict | sort -u | xargs)" "losing winning"
}

@test "review says when there is nothing to review, and refuses an illegal record" {
    try shannon-judge review "$YARD"
    assert_refused 0 "there are no moves to review"
    try shannon-judge review -m <(echo destroy den roses) "$YARD"
    assert_refused 1 "there is no tunnel"
}

@test "--all lists just the moves after which solve still finds the win" {
    for side in gardener:destroy woodchuck:reinforce; do
        sed -n "s/^edge /${side#*:} /p" "$YARD" | while read -r move; do
            if shannon-judge solve -m - --expect "${side%:*}" "$YARD" <<<"$move" &>/dev/null; then echo "$move"; fi
        done
    done >expected
    shannon-judge hint --all -o tsv "$YARD" | column_of move | diff expected -
    [[ -s expected ]]
}

@test "--all gives parallel tunnels one row, and the losing side a row without a move" {
    try shannon-judge hint --all -o csv --no-header <<<$'edge hole garden\nedge garden hole'
    assert_done $'1,hole,garden,gardener,woodchuck,\n1,hole,garden,woodchuck,woodchuck,reinforce hole garden'
}

@test "--fastest finds the quickest win, and with --all the length of each" {
    try shannon-judge hint --fastest --hole 0 --garden 1 -o csv <<<'DU{'
    assert_contains "$output" $'move,moves\n1,0,1,gardener,gardener,destroy 0 3,5\n'
    shannon-judge hint --all --fastest --hole 0 --garden 1 -o tsv <<<'DU{' >rows
    assert_equal "$(column_of moves <rows | xargs)" "5 7 7 7 7 7 5 5 5 5 7 5"
}

@test "--fastest gives the loser the longest defence, and a finished game no moves" {
    try shannon-judge hint --fastest -o csv --no-header <<<$'edge hole a\nedge hole a\nedge a garden\nedge a garden\nedge hole garden\nturn gardener\ntunnels\nedge hole garden reinforced'
    assert_done $'1,hole,garden,gardener,woodchuck,destroy hole garden,4\n2,hole,garden,,woodchuck,,0'
}

@test "--fastest reaches Bridg-It 4, and refuses more than 32 open tunnels" {
    assert_equal "$(graphload gen bridgit 4 | shannon-judge hint --fastest -o tsv | column_of moves | xargs)" "17 17"
    for _ in {1..32}; do echo "edge hole garden"; done >graph
    assert_equal "$(shannon-judge hint --fastest -o tsv graph | column_of moves | xargs)" "2 1"
    try shannon-judge hint --fastest < <(cat graph && echo "edge hole garden")
    assert_refused 2 "up to 32 open tunnels, and this position has 33"
}
