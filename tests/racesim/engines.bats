load ../helpers
load helpers

@test "every run of dice is equally likely, for dice of many sizes" {
    check-dice even
}

@test "dice tell nothing of other rolls, games, seeds or numbers of players" {
    check-dice apart 200000
}

@test "the list and the scalar step agree with the plain rules roll for roll, on random boards" {
    check-reference rolls 1000
}

@test "all engines count the same wins and landings on random boards" {
    try check-engines counts 900
    if has_vector; then assert_done "three engines agree"; else assert_done "two engines agree"; fi
}

@test "the lanes play cards, streaks, busts and loops as the list does, on random boards" {
    try check-engines lanes 900
    if has_vector; then assert_done "three engines agree"; else assert_done "two engines agree"; fi
}

@test "the loop for pieces plays and chooses as the list does, on random boards" {
    check-engines pieces 500
}

@test "the lanes draw a card again where the list does" {
    check-engines redraws 3
}

@test "a random board that is written and read again plays the same" {
    check-engines text 300
}

@test "on an endless loop, a void turn visits the square where it began, on every engine" {
    board "end 12" loop "reroll 6" "on 3-5 void"
    visits=(racesim -s 1 -g 20 -p 2 --max-moves 200 -o tsv --table visits my.board)
    expected=$("${visits[@]}" --engine list)
    assert_equal "$("${visits[@]}" --engine scalar)" "$expected"
    assert_equal "$("${visits[@]}")" "$expected"
}
