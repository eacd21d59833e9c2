load ../helpers
load helpers

UR=$DATA/boards/ur.board
PIG=$DATA/boards/pig.board

@test "best play lies within its bounds of a plain value iteration, on random boards" {
    check-reference best 90
}

@test "the solver for large games of pieces agrees with the general one in every position" {
    check-dense 1000
}

# bats test_tags=threads,slow
@test "Ur with three pieces has its known odds, and the same solution on any number of threads" {
    for jobs in 1 3; do
        try racesim exact -j $jobs --precision 1e-5 --set 'pieces 3' --save $jobs.solution -o tsv "$UR"
        assert_near "$(figure 2 A win_rate)" 0.5162011 "$(figure 2 A error_bound)"
        assert_near "$(figure 2 all error_bound)" 0 1e-5
    done
    cmp 1.solution 3.solution
}

@test "a seat's ring begins further round, and a bumped piece goes back along its own track" {
    board "end 14" "shared 1-12 6" "bump 2"
    assert_equal "$(moves 2 '3 6 1 4')" "A 3 0; B 6 0; A 4 0; B 10 0 bumps A to 2"
}

@test "greedy beats random in four-seat Ludo" {
    try racesim -s 1 -g 300 -p 4 --strategy random,greedy,random -o tsv "$DATA/boards/ludo.board"
    assert_near "$(figure 4 B win_rate)" 0.55 0.15
}

@test "a strategy that does not fit the game is refused" {
    while IFS='|' read -r name strategy message; do
        try racesim --strategy "$strategy" "$DATA/boards/$name.board"
        assert_refused 2 "$message"
    done <<'END'
chutes|random|this game has no choices
pig|front|are for a game with 'pieces'
ur|hold:3|is for a game with 'bust'
pig|hold|as in hold:20
pig|gredy|did you mean 'greedy'?
pig|best|known only for one or two players
END
}

@test "what will not fit is refused before any work, with the simulation to run" {
    needs_plain_build
    for name in ur ludo; do
        try capped 200000 3 racesim exact -p 2 "$DATA/boards/$name.board"
        assert_refused 2 "simulate with 'racesim -p 2 --strategy greedy"
    done
}

@test "best play is refused where a game can be drawn" {
    try racesim exact -p 2 --set 'end 8' --set 'finish round' "$PIG"
    assert_refused 2 "good play can lead to a draw"
}

@test "the best choice of each throw adds up to the odds of the position" {
    position=(--set 'pieces 2' --set 'start A 3,9' --set 'start B 0,7' -o tsv "$UR")
    sum=$(for throw in 0 1 1 1 1 2 2 2 2 2 2 3 3 3 3 4; do
        racesim advise --rolls $throw "${position[@]}" | awk -F '\t' '$12 == "best" { print $9 }'
    done | awk '{ sum += $1 / 16 } END { printf "%.9f", sum }')
    assert_near "$sum" "$(racesim exact -p 2 "${position[@]}" | column_of win_rate | head -n 1)" 2e-8
}

@test "advice for B is that for A with the seats changed" {
    advice() { racesim advise --rolls '6 5' --set 'end 30' -o tsv "$@" "$PIG" | cut -f 5-12; }
    assert_equal "$(advice --set 'start A 25' --mover B)" "$(advice --set 'start B 25')"
    assert_contains "$(advice --set 'start B 25' | grep best)" $'roll\t6\t11'
    try racesim advise --rolls '1 5' --set 'end 30' "$PIG"
    assert_refused 2 "the turn ends there"
}

@test "a saved solution plays and advises as a fresh one does" {
    for game in "pieces 2|$UR" "end 20|$PIG"; do
        options=(--set "${game%%|*}" "${game#*|}")
        racesim exact --save saved "${options[@]}" >fresh
        racesim exact --load saved "${options[@]}" | cmp - fresh
        racesim advise --rolls 2 --load saved "${options[@]}" | cmp - <(racesim advise --rolls 2 "${options[@]}")
        try racesim -s 1 -p 2 -g 2k --strategy best,random --load saved -o tsv "${options[@]}"
        assert_near "$(figure 2 A win_rate)" "$(racesim exact --strategy best,random -p 2 -o tsv "${options[@]}" |
            column_of win_rate | head -n 1)" 0.03
    done
}

@test "a cut, damaged, later or foreign solution is refused" {
    racesim exact --set 'end 20' --save saved "$PIG" >/dev/null
    refuses() {
        try racesim exact --set 'end 20' --load "$1" "${@:3}" "$PIG"
        assert_refused 2 "$2"
    }
    head -c 3000 saved >short && refuses short "cut short or damaged"
    { head -c 2999 saved && printf '!' && tail -c +3001 saved; } >damaged && refuses damaged "cut short or damaged"
    { echo "racesim-solution 2" && tail -c +20 saved; } >later && refuses later "of a later version"
    refuses "$PIG" "this is no solution"
    refuses saved "for other rules" --set 'bust 2'
    refuses saved "another number of players" -p 1
    refuses saved "does not have the position" --set 'start B 1'
}
