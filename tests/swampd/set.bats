load ../helpers
load swamp

@test "set gives a kept swamp new kinds, and keeps its creatures and record" {
    swampd new -s 7 | swampd --restart -n 100 | tee before >state
    try swampd set --state state --species "$DATA/swamps/dragons.species"
    assert_done ""
    assert_equal "$(sed -n '/^seed/,$p' state)" "$(sed -n '/^seed/,$p' before)"
    swampd --state state --species "$DATA/swamps/dragons.species" --restart -n 200 --events log >/dev/null
    grep -q entered.dragon log
}

@test "set changes the rules of each state of a stream, and back again" {
    { swampd new -s 1 && swampd new -s 2 --lethal 3; } >states
    swampd set --size 9 states >larger
    assert_equal "$(value_of size larger | xargs), $(value_of lethal larger | xargs)" "9 9, 2 3"
    swampd set --size 4 <larger | cmp - states
}

@test "a kind that is left out stays only while the swamp holds one" {
    state_with "4 4" "1 1" >state
    species 'toad t 1' >kinds
    try swampd set --state state --species kinds
    assert_refused 0 "the kind 'snake' is kept with frequency 0"
    assert_equal "$(value_of kind state | xargs), $(value_of enemy state)" "toad t 1 snake s 0, snake 1 1"
    swampd --state state --species kinds --restart -n 200 >/dev/null
    swampd set --state state --species kinds
    assert_equal "$(value_of kind state)" "toad t 1"
}

# refused MESSAGE OPTION...: set refuses to change ./state, and leaves it as it was.
refused() {
    cp state copy
    try swampd set --state state "${@:2}"
    assert_refused 2 "$1" && cmp state copy
}

@test "a change that leaves no valid state is refused" {
    RULES='--fight step' state_with "2 2" "2 2" "1 4" >state
    species 'slug s 1' >kinds
    refused "which has an enemy at row 1, column 4" --size 3
    refused "an enemy is on Hek's square" --fight turn
    refused "its glyph 's' cannot stand for slug" --species kinds
    refused "nothing to set"
    swampd new -s 7 | swampd -n all >state
    refused "play a turn with --restart first" --lethal 9
}

@test "set creates no swamp, and a contradicting option points to it" {
    mkdir folder
    try swampd set --state folder/state --size 5
    assert_refused 3 "there is no such file"
    assert_only folder
    try swampd --species "$DATA/swamps/dragons.species" "$DATA/swamps/cornered.swamp"
    assert_refused 2 "change the swamp with 'swampd set'"
}
