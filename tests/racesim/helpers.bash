# shellcheck disable=SC2034,SC2154 # the tests use these, and bats sets output

CLASSIC=$DATA/boards/classic.board
CHUTES=$DATA/boards/chutes.board
GOOSE=$DATA/boards/goose.board

# board LINE...: writes the file my.board.
board() {
    printf '%s\n' "$@" >my.board
}

# refused MESSAGE LINE...
refused() {
    board "${@:2}"
    try racesim my.board
    assert_refused 2 "racesim: my.board:$1"
    assert_equal "$output" ""
}

# figure PLAYERS SEAT COLUMN: one cell of the TSV in $output.
figure() {
    awk -F '\t' -v players="$1" -v seat="$2" 'NR == 1 || ($3 == players && $4 == seat)' <<<"$output" |
        column_of "$3"
}

# moves PLAYERS ROLLS: the game on my.board, as "SEAT TO POINTS EVENTS;" for each roll.
moves() {
    racesim trace -o tsv --no-header -p "$1" --rolls "$2" my.board |
        awk -F '\t' '{ printf "%s%s %s %s%s%s", (NR > 1 ? "; " : ""), $5, $9, $10, ($11 ? " " : ""), $11 }'
}

# has_vector [ENGINE]: whether this build and processor have a vector engine, or that one.
has_vector() {
    racesim --engine "${1:-vector}" -g 1 "$CLASSIC" >/dev/null 2>&1
}
