# The answers in cases/ come from an exact solver and a simulator that share nothing with racesim.
load ../helpers
load helpers

# each_case PATTERN CHECK: calls CHECK for each row that matches, with its cells in variables and the
# options that give its game in $game.
each_case() {
    local line count=0
    while IFS='|' read -r name set players strategy seat rate moves turns _; do
        game=(-p "$players" -o tsv "$HERE/cases/$name.board")
        [[ -e ${game[4]} ]] || game[4]=$DATA/boards/$name.board
        [[ -z $strategy ]] || game+=(--strategy "$strategy")
        while read -r line; do
            [[ -z $line ]] || game+=(--set "$line")
        done < <(tr ';' '\n' <<<"$set")
        echo "$name $set $players $strategy $seat"
        "$2"
        count=$((count + 1))
    done < <(tail -n +2 "$HERE/cases/answers.tsv" | tr '\t' '|' | grep -E "$1")
    ((count > 15))
}

# run_once UNIT WORD...: leaves the output of racesim in $output, and runs each command only once.
run_once() {
    if [[ ! -e $1.command || $(<"$1.command") != "$*" ]]; then
        racesim "${@:2}" --count "$1" >"$1.tsv"
        echo "$*" >"$1.command"
    fi
    output=$(<"$1.tsv")
}

# cell COLUMN-NUMBER: of the row for $seat.
cell() {
    awk -F '\t' -v seat="$seat" -v at="$1" '$4 == seat { print $at }' <<<"$output"
}

check_exact() {
    run_once moves exact "${game[@]}"
    assert_near "$(cell 5)" "$rate" 2e-10
    assert_near "$(cell 7)" 0 5e-10
    [[ -z $moves ]] || assert_near "$(cell 6)" "$moves" 3e-10
    [[ -z $turns ]] || { run_once turns exact "${game[@]}" && assert_near "$(cell 6)" "$turns" 3e-10; }
}

check_mean() {
    run_once "$1" -s 1 -g 3k "${game[@]}"
    assert_near "$(cell 7)" "$rate" 0.03
    assert_near "$(cell 9)" "$2" "$(cell 10 | awk '{ print 2 * $1 }')"
}

check_simulated() {
    [[ -z $moves ]] || check_mean moves "$moves"
    [[ -z $turns ]] || check_mean turns "$turns"
    [[ -n $moves$turns ]] || { run_once moves -s 1 -g 3k "${game[@]}" && assert_near "$(cell 7)" "$rate" 0.03; }
}

WITHOUT_STRATEGY='^([^|]*\|){3}\|'
WITH_STRATEGY='^([^|]*\|){3}[^|]'

@test "exact gives the known answers on games of chance" {
    each_case "$WITHOUT_STRATEGY" check_exact
}

@test "simulation gives the known answers on games of chance" {
    each_case "$WITHOUT_STRATEGY" check_simulated
}

@test "Monopoly's squares have their known shares, exactly and by simulation" {
    worst_gap() {
        racesim "$@" -p 1 -o tsv "$DATA/boards/monopoly.board" | column_of share |
            awk 'FILENAME != "-" { known[$1] = $2; next }
                { gap = $1 - known[FNR - 1]; gap = gap < 0 ? -gap : gap; if (gap > most) most = gap }
                END { print FNR == 40 ? most + 0 : "missing rows" }' "$HERE/cases/monopoly.tsv" -
    }
    assert_near "$(worst_gap exact)" 0 1.1e-10
    assert_near "$(worst_gap -s 1 -g 50)" 0 0.0015
}

# The published mode of Candy Land, 17, is the first of two peaks, and the second is higher.
@test "Candy Land and Cherry-O have their published lengths" {
    try racesim exact -p 1 --table summary -o csv --no-header "$DATA/boards/candy.board" "$DATA/boards/cherry.board"
    assert_done
    assert_equal "$(cut -d , -f 6,7,10 <<<"${lines[0]}")" 4,26,32
    assert_equal "$(cut -d , -f 6,9-11 <<<"${lines[1]}")" 3,7,12,21
    assert_equal "$(racesim exact -p 1 --table lengths -o tsv "$DATA/boards/candy.board" |
        awk -F '\t' 'NR > 1 { if (rising && $6 < last) print $5 - 1; rising = $6 > last; last = $6 }' | xargs)" "17 26"
}

# bats test_tags=slow
@test "exact gives the known answers on games with choices" {
    each_case "$WITH_STRATEGY" check_exact
}

# bats test_tags=slow
@test "simulation gives the known answers on games with choices" {
    each_case "$WITH_STRATEGY" check_simulated
}
