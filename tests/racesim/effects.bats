# Cards, rings and head starts, as a designer types and traces them.
load ../helpers
load helpers

@test "effects apply in order, and a piece that lands anew meets the jump and the 'on' there" {
    board "end 20" "on 2 forward 3 then score 2" "jump 5 9" "on 9 back 7" "points 2 10"
    assert_equal "$(moves 1 2)" "A 2 12 on 2 forward 3 then score 2, jumps from 5, on 9 back 7"
}

@test "cards are given to trace by deck and line, as rolls and after them" {
    board "end 20" "mark red 4 9" "draw spin" "card spin next red" "card spin 2x skip" \
        "on 9 draw luck" "card luck goto 20"
    assert_equal "$(moves 1 'spin:1 2 spin:1 luck:1')" "A 4 0 draws spin:1 (next red); \
A 4 0 draws spin:2 (skip), A misses a turn; A 20 0 draws spin:1 (next red), draws luck:1 (goto 20), wins"
    try racesim trace -p 1 --rolls '1 1 spin:1' my.board
    assert_refused 2 "roll 3 of --rolls is 'spin:1': a card is drawn here"
}

@test "a lap scores, and a void streak undoes the turn" {
    board "end 6" "loop 2" "target 9" "dice 2d2" "reroll doubles" "streak 3 void"
    assert_equal "$(moves 1 '2+2 2+2 1+1')" \
        "A 4 0 rolls again; A 2 2 passes Start, rolls again; A 0 0 streak 3 void, the turn is void"
}

@test "a total that may be doubles needs its dice, and three dice are written so that they replay" {
    board "end 200" "dice 2d6" "reroll doubles"
    try racesim trace --rolls 4 my.board
    assert_refused 2 "that may be doubles"
    board "end 200" "dice 3d2" "reroll doubles"
    racesim trace -s 1 -o tsv my.board >seeded
    racesim trace --rolls "$(column_of throw <seeded)" -o tsv my.board | cmp - <(cut -f 1-11 seeded)
}

@test "a dealt deck gives each card once before any comes again" {
    board "end 500" "draw d" "shuffle d empty" "card d forward 1" "card d 2x forward 2" "card d forward 3"
    rounds=$(racesim trace -s 3 -o tsv my.board | column_of throw | head -n 40 | xargs -n 4)
    (($(sort -u <<<"$rounds" | wc -l) > 3))
    while read -r round; do
        assert_equal "$(xargs -n 1 <<<"$round" | sort | xargs)" "d:1 d:2 d:2 d:3"
    done <<<"$rounds"
    try racesim exact my.board
    assert_refused 2 "--set 'shuffle d always'"
}

@test "a wrong deck, mark or effect gets its line and cause" {
    refused "3: no card is in the deck 'lcuk'; did you mean 'luck'?" "end 9" "card luck nothing" "on 2 draw lcuk"
    refused "2: no card is in the deck 'spinner'; add a line" "end 9" "draw spinner"
    refused "2: 0x adds no card" "end 9" "card luck 0x nothing"
    refused "2: no square has the mark 'red'" "end 9" "on 2 next red"
    refused "2: unknown effect 'forwrad'; did you mean 'forward'?" "end 9" "on 2 forwrad 1"
    refused "2: expected 'back N', and 'then'" "end 9" "on 2 back 1 skip"
    refused "2: a card cannot draw" "end 9" "card luck draw luck"
    refused "2: End cannot have an 'on'" "end 9" "on 9 skip"
    refused "3: square 3 is already in 'on 2-4 skip'" "end 9" "on 2-4 skip" "on 3 stop"
    refused "2: this snake leads up" "end 9" "snake 2 5"
    refused "2: square 3 is listed twice" "end 9" "skip 3 3"
    refused "3: on a loop, square 9 is Start" "end 9" "loop" "jump 3 9"
}

@test "a deck is shuffled by one rule, and a need or a streak names what can be rolled" {
    refused "4: this deck already has a 'shuffle' line" "end 9" "card d stop" "shuffle d always" "shuffle d empty"
    refused "2: 'red' is no throw" "end 9" "need 0 red"
    refused "5: no card that is rolled begins with 'next red'" "end 9" "mark red 3" "card d forward 1" "draw d" "need 2 red"
    refused "2: a streak counts the throws that 'reroll' lists" "end 9" "streak 3 void"
    refused "2: 'doubles' needs two dice or more" "end 9" "reroll doubles"
}

@test "a head start may stop just short of winning, and names a seat and each piece" {
    for rules in $'pieces 2\nstart 8 9' $'target 9\nloop 4\nstart A 1 8'; do
        board "end 9" "$rules"
        racesim -g 1 my.board >/dev/null
    done
    refused "3: this player has already won" "end 9" "pieces 2" "start 9"
    refused "4: the number of points is '9'; expected a whole number from 0 to 8" "end 9" "target 9" "loop 4" "start A 1 9"
    refused "2: the seat is 'I'" "end 9" "start I 1"
    refused "2: expected 'start [SEAT] SQUARE [POINTS]'" "end 9" "start A 1 2 3"
    refused "3: a player has 3 pieces" "end 9" "pieces 3" "start 1 2"
}

@test "a game of cards or laps that nobody can win is refused" {
    refused "1: nobody can ever win: End is square 9" "end 9" "draw d" "card d goto 4" "card d back 1"
    refused "3: nobody can ever win: the target is 5 points" "end 9" "loop" "target 5"
}

@test "rules without a meaning together are refused with both lines" {
    while IFS='|' read -r first second; do
        board "end 9" "card d forward 1" "$first" "$second"
        try racesim my.board
        assert_refused 2 "has no meaning together with '$first' on line 3"
        assert_contains "$stderr" my.board:4:
    done <<'END'
reroll 6|draw d
again 3|draw d
dice 1d4|reroll doubles
overshoot stay|loop
target 3|pieces 2
hold 3|pieces 2
pieces 2|on 3 draw d
reroll 6|bust 1
hold 3|start 3
start B 1|start B 2
END
}

@test "each new limit is refused" {
    refused "2: a board has at most 4096 cards" "end 9" "card d 4097x nothing"
    refused "34: a board has at most 32 decks" "end 9" "$(seq -f 'card d%g nothing' 33)"
    refused "66: a board has at most 64 marks" "end 9" "$(seq -f 'mark m%g 1' 65)"
    refused "2: a line has at most 16 effects" "end 9" "on 1 $(yes 'stop then' | head -n 16 | xargs) stop"
    refused "2: the number of pieces is '9'" "end 9" "pieces 9"
}

@test "'start' may open a board, and still opens a spreadsheet" {
    board "start 1" "end 30" "faces 1"
    assert_contains "$(racesim exact -p 1 -o csv my.board)" ",29.0000000000,"
    for sheet in "Start,5,10,End" $'Start,0\n1,5\n2,10\nEnd,0' "Points 5 10" $'Card game\n5\n10'; do
        assert_contains "$(racesim draw -q <<<"$sheet")" "end 3, dice 1d6, target 44"
    done
}

@test "a from,to table is read as jumps, and numbered squares without points are refused" {
    { echo From,To && awk '$1 == "jump" { print $2 "," $3 }' "$CHUTES"; } >jumps.csv
    try racesim exact -p 1 --set 'overshoot stay' jumps.csv
    assert_refused 0 "the jumps come with no End"
    assert_contains "$output" 39.2251223082
}

@test "the numbers of squares are not taken for their points, whichever cell is empty" {
    message="2: the squares are numbered, but the cells for their points are empty"
    for mark in ',' ';' $'\t'; do
        refused "$message" "square${mark}points" "1$mark" "2$mark" "3$mark"
        refused "$message" "points${mark}square" "${mark}1" "${mark}2" "${mark}3"
        board "points${mark}note" "1$mark" "2$mark" "3$mark"
        assert_contains "$(racesim draw my.board)" "+3"
    done
}

@test "--set replaces by square, seat and deck, and --unset removes one line" {
    board "end 9" "on 2-4 skip" "start 1" "start B 2" "card d stop" "card e stop" "snake 5 1" "ladder 6 8"
    try racesim --shard 1/1 -s 1 -g 1 --set 'on 3 draw d' --set 'start b 3' --set 'card d skip' \
        --set 'card d void' --unset 'jump 5' my.board
    assert_equal "$(sed -n '/^run "jump/,$s/^run "\(.*\)"/\1;/p' <<<"$output" | xargs)" \
        "jump 6 8; card e stop; card d skip; card d void; on 2 4 skip; on 3 draw d; start 1; start B 3;"
    try racesim --unset 'jump 4' my.board
    assert_refused 2 "--unset 'jump 4': no line of the board begins so"
}

@test "an endless loop has only visits and rules" {
    try racesim --table wins "$DATA/boards/monopoly.board"
    assert_refused 2 "nobody wins on a loop without a target"
}

@test "rolls that end just before a card say so" {
    try racesim trace --rolls 3+4 "$DATA/boards/monopoly.board"
    assert_refused 2 "--rolls ends too soon: a card is drawn here"
}
