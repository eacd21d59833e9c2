load ../helpers
load helpers

# Whether standard input, with the notices dropped, plays as the typed board does.
plays_as_typed() {
    board "squares 5 10 8 7" "target 44" "bump 7"
    racesim -q -s 1 -g 50 -o tsv | cut -f 2- | cmp - <(racesim -s 1 -g 50 -o tsv my.board | cut -f 2-)
}

@test "a mistyped keyword or value gets its line and a suggestion" {
    refused "2: unknown keyword 'traget'; did you mean 'target'?" "end 9" "traget 4"
    refused "1: unknown keyword 'sqares'; did you mean 'squares'?" "sqares 1 2 3"
    refused "2: unknown rule for 'overshoot' 'bounse'; did you mean 'bounce'?" "end 9" "overshoot bounse"
    refused "2: too few words in 'jump 3'; expected 'jump FROM TO'" "end 9" "jump 3"
    refused "2: the dice are '2x6'" "end 9" "dice 2x6"
}

@test "rules that contradict each other are refused" {
    refused "3: 'bump' is already given on line 1" "bump 1" "end 9" "bump 2"
    refused "2: 'end' and 'squares' both" "squares 1" "end 9"
    refused "3: 'faces' and 'dice' both" "end 9" "dice 1d4" "faces 1"
    refused "3: square 2 already jumps to 5" "end 9" "jump 2 5" "jump 2 6"
    refused "2: the dice never throw 7" "end 9" "reroll 7"
    refused "2: an opening needs two dice" "end 9" "opening 1+2 5"
    refused "4: these dice already have an opening" "end 9" "dice 2d6" "opening 1+2 5" "opening 2+1 6"
}

@test "a jump off the board, a loop of again and a die that never moves get line and cause" {
    refused "1: square 12 is off the board, which runs from 0 to 9" "jump 3 12" "end 9"
    refused "2: 'again' on End is a loop" "end 9" "again 3 6 9"
    refused "2: this die never moves anyone" "end 9" "faces 0 0"
}

@test "a board on which nobody can win is refused with the reason" {
    refused "2: nobody can ever win: the target is 5 points, and a player can bring at most 0" "end 9" "target 5"
    refused "2: nobody can ever win: the target is 7 points, and a player can bring at most 6" \
        "squares 1 2 3" "target 7" "short reset"
    refused "1: nobody can ever win: End is square 9, and no move of a player gets past square 8" \
        "end 9" "faces 2" "overshoot stay"
}

@test "a board that only company can win is refused for a lone player" {
    board "end 3" "faces 1" "hold 1"
    try racesim -p 1 my.board
    assert_refused 2 "no move of a lone player gets past square 1"
    try racesim -p 1-2 -o tsv my.board
    assert_equal "$(figure 1 draw wins) $(figure 2 A wins)" "1000 1000"
}

@test "a target that only bumps could bring in reach is refused for a lone player" {
    try racesim --set 'short reset' --set 'target 190' "$CLASSIC"
    assert_refused 2 "--set 'target 190': nobody can ever win: the target is 190 points, and a lone player can bring at most 189"
    try racesim --set 'short reset' --set 'target 190' -p 2 -g 1 "$CLASSIC"
    assert_done
}

@test "an empty file is no board" {
    try racesim </dev/null
    assert_refused 2 "stdin: there is no board here"
}

@test "case, comments, line ends and encodings make no difference" {
    printf '\xef\xbb\xbf# mine\r\n\r\n  BUMP\t7 # far\r\nSquares 5\xc2\xa010\r\nsquares 8 7 \r\nTarget 44' | plays_as_typed
    printf 'squares 5 10 8 7\rtarget 44\rbump 7\r' | iconv -t UTF-16 | plays_as_typed
}

@test "a spreadsheet's row reads like a typed board" {
    for row in "5 10 8 7" "5,10,8,7,," $'5\t10\t8\t7' '"5";"10";"8";"7"' "Start,5,10,8,7,End" \
        "Points, 5, 10, 8, 7" $'My board 2,,,\n,,,\n5.00,1.0E+01,8.00,7.00' $'Square,1,2,3,4\nPoints,5,10,8,7'; do
        plays_as_typed <<<"$row"
    done
}

@test "a spreadsheet's column reads like a typed board" {
    for column in "5 10 8 7" "points 5 10 8 7" "Squares START 5 10 8 7 END" "name,points 1,5 2,10 3,8 4,7" \
        "square;points Start;0 1;5 2;10 3;8 4;7 End;0" ",5 ,10 ,8 ,7"; do
        tr ' ' '\n' <<<"$column" | plays_as_typed
    done
}

@test "keywords in a spreadsheet's cells read like typed ones" {
    printf 'name,"Up, down",,,\nsquares,5,10,8,7\ntarget,44,,,\n"bump 7",,,,\n' >cells.csv
    plays_as_typed <cells.csv
    assert_contains "$(racesim -g 1 cells.csv)" $'Board: Up, down\n'
}

@test "a reading that could have been another gets a notice" {
    for text in $'5 10\n8 7 9' $'1,5\n2,10\n3,8' "Squares,5,10,8,7" $'5\n\n8' $'about 5\n10\n8'; do
        try racesim -g 1 <<<"$text"
        assert_refused 0 "racesim: stdin:"
    done
}

@test "numbers that may not be what they seem are refused" {
    refused "1: a square is worth '7,5'" "5;7,5;8"
    refused "2: the numbers are neither one row nor one column" 5 7,5 8
    refused "1: the numbers are neither one row nor one column" 5,3 7,5 8,1
    refused "1: a cell between two numbers is empty" "5,,8"
    refused "1: both blanks and commas" "squares 1,500 2,500"
    refused "3: a square is worth 'Total'" 5 8 Total,13
    refused "2: a square is worth 'n/a'" points n/a 8 9
    refused "1: a cell holds a formula's error" "5,10,#DIV/0!,8"
    refused "1: a square is worth '1.000'" "5;1.000;8"
    refused "1: a square is worth '-3'" "5 -3 8"
    refused "2: a file of bare numbers takes no rules" "5 10 8" "target 9"
}

@test "--set replaces a keyword's lines, and --unset removes them" {
    board "squares 5 10 8 7" "target 44" "bump 7"
    racesim -s 1 -o tsv my.board | cut -f 3- >expected
    board "end 3" "faces 1" "target 9" "skip 1" "skip 2"
    try racesim -s 1 -o tsv --set 'squares 5 10 8 7' --set 'dice d6' --set 'target 1' --unset skip \
        --set 'target 44' --set 'bump 7' my.board
    cut -f 3- <<<"$output" | cmp - expected
    assert_equal "$(figure 1 A set)" "squares 5 10 8 7; dice d6; target 1; unset skip; target 44; bump 7"
}

@test "--set jump replaces only the jump from that square" {
    board "end 9" "faces 1" "jump 1 3" "jump 5 8"
    try racesim trace -p 1 -s 1 -o tsv --set 'jump 1 4' my.board
    assert_equal "$(column_of to <<<"$output" | xargs)" "4 8 9"
}

@test "a wrong override is named" {
    try racesim --set 'jump 5 200' "$CHUTES"
    assert_refused 2 "chutes.board: --set 'jump 5 200': square 200 is off the board"
    try racesim --unset bmup "$CLASSIC"
    assert_refused 2 "did you mean 'bump'?"
}

@test "an empty first cell under a column's heading is not dropped in silence" {
    printf 'points\n""\n10\n8\n' >column.csv
    try racesim -g 1 -p 1 column.csv
    assert_refused 0 "column.csv:2: this row is passed over; if it is a square, write 0 in it"
}
