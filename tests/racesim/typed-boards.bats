# Boards with cards and pieces, and their solutions, as people type, save and copy them.
load ../helpers
load helpers

@test "a card whose deck is never drawn from gets a notice" {
    board 'end 9' 'card luck back 1' 'card lukc forward 2' 'on 3 draw LUCK'
    try racesim -g 1 my.board
    assert_refused 0 "my.board:3: no line draws from this card's deck"
    for line in 'on 4 back 1 then draw lukc' 'draw lukc'; do
        try racesim -g 1 --set "$line" my.board
        assert_done
    done
}

@test "the start of several pieces may be one cell of a spreadsheet" {
    for line in 'start,B,"0,3,5",' 'start;B;0,3,5;' $'start\tB\t0,3,5' 'start,B,0,"3,5"'; do
        board 'end 9' 'pieces 3' "$line"
        racesim -s 1 -o csv my.board >got
        board 'end 9' 'pieces 3' 'start B 0 3 5'
        racesim -s 1 -o csv my.board | cmp - got
    done
    refused "3: a player has 3 pieces" 'end 9' 'pieces 3' 'start,B,"0,3"'
    refused "2: the square is '1,5'" 'end 9' 'start,B,"1,5"'
}

@test "an open quote under a table of jumps is refused" {
    refused "3: a quote is opened and never closed" 'end 9' 'from,to' '"2'
}

@test "a solution whose line ends were changed is refused for that" {
    board 'end 4' 'bust 1'
    racesim exact --save saved my.board >/dev/null
    { printf 'racesim-solution 1\r\n' && tail -c +20 saved; } >copied
    try racesim exact --load copied my.board
    assert_refused 2 "copied: this solution was damaged by a change of its line ends"
}
