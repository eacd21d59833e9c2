# The tables, verbs and pictures with which a board is tuned.
load ../helpers
load helpers

FAIRGROUND=$HERE/cases/fairground.board

# tables_agree COLUMN TOLERANCE OPTION...: the exact table against the simulated one, row by row.
tables_agree() {
    racesim exact -o tsv "${@:3}" | column_of "$1" | head -n 12 >solved
    racesim -s 1 -g 20k -o tsv "${@:3}" | column_of "$1" | head -n 12 >simulated
    paste solved simulated | awk -v most="$2" '{ print; bad += NF != 2 || ($1 - $2) ^ 2 > most ^ 2 } END { exit bad || !NR }'
}

@test "the exact tables agree with simulation, for players who meet and for those who do not" {
    for change in "--set=finish round" --unset=occupied; do
        game=(-p 2 "$change" "$FAIRGROUND")
        tables_agree mean_acts 0.06 --table rules "${game[@]}"
        tables_agree mean_visits 0.06 --table visits "${game[@]}"
        tables_agree cumulative 0.012 --table lengths --count turns "${game[@]}"
        tables_agree sd 0.2 --table summary "${game[@]}"
    done
}

@test "the summary of a known game" {
    board "end 1" "faces 0 1" "finish round"
    try racesim exact -p 2 --table summary -o csv my.board
    assert_done "board,set,players,mean,sd,min,mode,p5,p25,median,p75,p95,draw_rate,spread
my,,2,1.3333333333,0.6666666667,1,1,1,1,1,1,3,0.3333333333,0.0000000000"
}

@test "the exact summary has the shortest game, however rare it is" {
    while IFS='|' read -r rule options least; do
        read -ra options <<<"$options"
        board "end 100" "faces 200x1 5" "$rule"
        assert_equal "$(racesim exact --table summary -o tsv "${options[@]}" my.board | column_of min)" "$least"
    done <<'END'
|-p 1|20
start C 10|-p 3|18
bump 1|-p 2|20
skip 5-99|-p 1 --count turns|39
END
    board "end 6" "faces 1" "jump 1 4" "start B 2" "on 3 skip 5 then goto 5" # B's two moves come too late
    assert_equal "$(racesim exact -p 2 --table summary -o tsv my.board | column_of min)" 3
}

@test "players who never meet have the odds of the joint chain, and eight are no harder" {
    board "end 14" "reroll 6" "skip 5" "jump 9 2" "start B 1"
    racesim exact -p 3 -o tsv my.board | cut -f 4-6 >apart
    racesim exact -p 3 -o tsv --set 'hold 9' my.board | cut -f 4-6 | cmp - apart # nobody rests on 9
    try racesim exact -p 8 --memory 1M -o tsv "$CHUTES"
    assert_near "$(figure 8 all win_rate)" 1 1e-10
}

@test "boards that circle for too long are refused at once" {
    needs_plain_build
    for rules in "end 5000;overshoot stay" "end 100;overshoot bounce" "end 1000;overshoot bounce" "end 100;overshoot bounce;bump 3"; do
        tr ';' '\n' <<<"dice 8d100;$rules" >my.board
        try capped 500000 8 racesim exact -p 2 my.board
        assert_refused 2 "play can circle for too long"
    done
}

@test "points that fall and grow without limit keep the bound" {
    board "end 4" "target 1" "faces 1 1 2" "on 1 score 1 then goto 0" "on 2 score -2 then goto 3"
    try racesim exact -p 1 -o tsv my.board
    assert_done
    assert_near "$(figure 1 A error_bound)" 0 1e-9
    mean=$(figure 1 A mean_moves)
    try racesim -s 1 -g 100k -p 1 -o tsv my.board
    assert_near "$(figure 1 A mean_moves)" "$mean" 0.1
}

@test "--vary makes one table, with the rows of each --set" {
    try racesim exact -p 1 -o tsv --vary 'end 5..6' --vary 'overshoot {stay,bounce}' <<<"end 9"
    assert_equal "${#lines[@]}" 9
    assert_equal "${lines[7]}" "$(racesim exact -p 1 -o tsv --set 'end 6' --set 'overshoot bounce' <<<"end 9" | sed -n 2p)"
    assert_equal "$(racesim -s 1 -p 2 --vary 'bump 0..2' --table summary "$CLASSIC" | grep -cE '^(set|bump [0-2]) ')" 4
}

@test "impact gives each line's change, the largest first" {
    try racesim impact -p 1 -o tsv "$CHUTES"
    assert_equal "$(column_of rule <<<"$output" | sed -n '1p; $=' | xargs)" "jump 80 100 20"
    without=$(racesim exact -p 1 -o tsv --unset 'jump 80' "$CHUTES" | column_of mean_moves | head -n 1)
    assert_near "$(column_of mean_change <<<"$output" | awk 'NR == 1 { printf "%.7f", $1 + 39.2251223 }')" "$without" 1e-6
}

@test "a simulated impact covers the exact one, and a line that the game needs is said to be" {
    board "end 12" "reroll 6" "streak 2 void" "card d back 3" "on 4-8 draw d" "bump 2"
    racesim impact -o tsv my.board | grep "bump 2" | cut -f 5,9 >solved
    try racesim impact -s 1 -g 30k -o tsv --set 'shuffle d empty' my.board
    read -r change interval method < <(awk -F '\t' '$4 == "bump 2" { print $5, 2 * $6, $9 }' <<<"$output")
    assert_equal "$method $(cut -f 2 solved)" "simulated exact"
    assert_near "$change" "$(cut -f 1 solved)" "$interval"
    assert_contains "$(grep 'reroll 6' <<<"$output")" needed
}

spread_of() {
    racesim exact -p "$1" --table summary -o tsv | column_of spread
}

@test "balance writes a board that is as fair as its comments say" {
    board "end 30" "jump 8 2" "label 3 The \"Old\" Mill, #1"
    try racesim balance -p 3 my.board
    assert_done
    assert_near "$(spread_of 3 <my.board)" "$(awk '/^# Before/ { print $4 + 0 }' <<<"$output")" 0.0001
    assert_near "$(spread_of 3 <<<"$output")" "$(awk '/^# After/ { print $4 + 0 }' <<<"$output")" 0.0001
    assert_near "$(spread_of 3 <<<"$output")" 0 0.02
}

@test "balance takes small head starts where large ones are hardly fairer, and none on a jump" {
    assert_equal "$(racesim balance "$CHUTES" | grep '^start' | xargs)" "start A 2 start B 3"
    board "end 30" "jump 2 3"
    assert_lacks "$(racesim balance my.board)" "start B 2"
}

# bats test_tags=threads
@test "balance by simulation is the same on any number of threads" {
    options=(-s 1 -g 2k --vary 'start B 0 0..8..2' "$CLASSIC")
    try racesim balance -j 1 "${options[@]}"
    assert_contains "$output" "# Changed: start B 0 2"
    assert_contains "$output" "60000 fresh games"
    assert_equal "$(racesim balance -j 3 "${options[@]}")" "$output"
}

@test "balance keeps to --length, or says that it cannot" {
    assert_contains "$(racesim balance --vary 'end 10..60' --length 10 <<<"end 9")" $'\nend 38'
    try racesim balance --vary 'end 10..12' --length 10 <<<"end 9"
    assert_refused 1 "no setting that was tried has a mean length within 5% of 10"
}

@test "Chutes and Ladders is drawn as ten rows of ten from the bottom, with its snakes" {
    try racesim draw "$CHUTES"
    assert_equal "$(sed -n 's/^| *\([A-Za-z0-9]*\) *[<>].*[<>] *\([0-9]*\) *|$/\1-\2/p' <<<"$output" | xargs)" \
        "End-91 81-90 80-71 61-70 60-51 41-50 40-31 21-30 20-11 1-10"
    assert_equal "$(racesim draw -o svg "$CHUTES" | grep -c "<circle.*#2a9d6f")" 10
}

@test "every shipped board is drawn within 80 columns, and labels stay text" {
    for file in "$DATA"/boards/*.board; do
        assert_equal "$(racesim draw "$file" | awk 'length > 80 || /strategy/')" ""
        racesim plot -s 1 -g 5 -p 2 "$file" | grep -q '</svg>'
    done
    board "end 3" $'label 1 <b>\033'
    assert_contains "$(racesim draw -o svg my.board)" "&lt;b&gt;"
    assert_lacks "$(racesim draw my.board)" $'\033'
}

@test "the plot shows no game shorter than the shortest" {
    heights=$(racesim plot -s 1 -g 20k -p 1 "$CHUTES" | sed -n "s/<polyline.*points='\([^']*\)'.*/\1/p" |
        tr ' ' '\n' | cut -d , -f 2 | head -n 10 | uniq -c | awk '{ print $1 }' | xargs)
    assert_equal "$heights" "7 1 1 1"
}

@test "shards keep turns, strategies and the table of rules" {
    options=(-s 2 -g 60 -p 3 --count turns --strategy "random,front" --table rules --set 'pieces 2' "$DATA/boards/ur.board")
    for part in 1 2; do racesim --shard $part/2 "${options[@]}"; done >both.tally
    racesim merge both.tally | cmp - <(racesim "${options[@]}")
    racesim merge --table wins both.tally | cmp - <(racesim "${options[@]}" --table wins)
}
