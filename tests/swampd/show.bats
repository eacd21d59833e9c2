load ../helpers
load swamp

@test "show draws the swamp and its counts" {
    state_with "2 3" "1 1" "1 1" "4 2" "3 4" "3 4" "3 4" "3 4" "3 4" >state
    try swampd show state
    assert_done "Life 1, turn 0: Hek is alive, with 0 kills and 8 enemies.
   1    2    3    4
1> ss   .    .    .
2  .    .    H    .
3  .    .    .    5
4  .    s    .    .
s snake: 8
> the hole in the fence, where enemies enter"
}

@test "a large swamp is a window around Hek, which stops at the edges" {
    RULES='--size 4096' state_with "4096 2000" "1 1" "4095 2001" >state
    try swampd show state
    assert_done
    assert_equal "$(xargs <<<"${lines[1]}")" "$(echo {1994..2006})"
    assert_equal "$(xargs <<<"${lines[13]} ${lines[14]}")" \
        "4095 . . . . . . . s . . . . . 4096 . . . . . . H . . . . . ."
    assert_contains "$output" "snake: 2"
    assert_contains "$output" "The hole in the fence is out of view, at row 1, column 1."
    assert_lacks "$output" ">"
}

@test "wide glyphs keep the columns straight" {
    state_with "1 2" "1 1" | sed 's/kind snake s/kind snake 🐍/' >state
    try swampd show state
    assert_equal "${lines[2]}" "1> 🐍   H    .    ."
}

@test "show lists the counts of a stream as a table" {
    try swampd show -o csv "$DATA/swamps/cornered.swamp" - < <(state_with "1 2")
    assert_done "life,turn,hek,row,column,kills,enemies,size,seed
1,20,alive,4,4,2,3,4,1
1,0,alive,1,2,0,0,4,1"
}

@test "an SVG picture keeps names as text, and shows one state" {
    state_with "1 2" "2 2" | sed 's/snake s/snake \&/; s/snake/<b>/' >state
    try swampd show -o svg state
    assert_done
    assert_contains "$output" ">&lt;b&gt;: 1</text>"
    assert_contains "$output" ">&amp;</text>"
    try swampd show -o svg state state
    assert_refused 2 "an SVG picture shows only one"
}

@test "the picture marks the hole in the fence only where it is in view" {
    # One arrow is at the hole, and one in the legend.
    assert_equal "$(state_with "1 2" | swampd show -o svg | grep -c '<polygon')" 2
    assert_equal "$(RULES='--size 40' state_with "20 1" | swampd show -o svg | grep -c '<polygon')" 0
}
