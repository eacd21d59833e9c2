# The options of sim that make a study: --vary, --precision, --turns, and new rules for a state.
load ../helpers
load swamp

CORNERED=$DATA/swamps/cornered.swamp

rows() {
    swampd sim -s 2 -g 1000 -o csv --no-header "$@"
}

# refused MESSAGE OPTION...: sim refuses before it prints anything.
refused() {
    try swampd sim -o csv "${@:2}"
    assert_refused 2 "$1" && assert_equal "$output" ""
}

@test "a row says which rules, kinds and state it is for" {
    rows --size 5 --spawn 25% --lethal 3 --fight step --species "$DATA/swamps/dragons.species" >row
    assert_equal "$(cut -d , -f 7-10,16-21 row)" "5,0.250000,3,step,,,,,dragon 1/10 strength 2,"
    assert_contains "$(rows "$CORNERED")" ",turn 20 of state "
}

@test "each row of a grid is the run of its rules alone, in one table" {
    for size in 3 4; do for fight in turn step; do rows --size $size --fight $fight; done; done >expected
    rows --vary 'size 3..4' --vary 'fight {turn,step}' | diff expected -
    swampd sim -g 9 --vary 'spawn 0.2..0.4..0.1' --table survival -n 1 -o tsv >table
    assert_equal "$(column_of spawn <table | xargs)" "0.200000 0.200000 0.300000 0.300000 0.400000 0.400000"
}

@test "a varied kind replaces the one of its name, or is added" {
    species 'snake s 1' 'parrot p 1 steps 2' 'donkey d 1' 'imp i 2 strength 2' >kinds
    assert_equal "$(rows --vary 'kind imp i 2 strength {2}' --vary 'kind parrot p 1 steps {2}')" "$(rows --species kinds)"
}

@test "a faulty sweep is refused before any run is played" {
    refused "size is '4097'" --vary 'size {4,4097}'
    refused "did you mean 'size'" --vary 'siz 3..4'
    refused "'size' is already given" --vary 'size 3..4' --vary 'size 5..6'
    refused "--size sets the same rule" --vary 'size 3..4' --size 5
    refused "size 3 is too small for this swamp, which has Hek at row 4, column 4" --vary 'size {4,3}' "$CORNERED"
    refused "a picture has at most 24" --vary 'size 2..26' -o svg
    refused --shard --vary 'size 3..4' --shard 1/2 -s 1 -g 9
}

@test "a run that cannot end is named, and the others are reported" {
    try swampd sim -g 1 --engine scalar --vary 'spawn {0,1}' -o tsv
    assert_refused 2 "spawn 0: a game passed the limit"
    assert_equal "$(column_of spawn <<<"$output")" 1.000000
}

@test "the picture of a sweep has a labelled curve for each run" {
    swampd sim -s 1 -g 200 --vary 'size 3..5' -o svg >picture
    assert_equal "$(grep -c '<polyline' picture) $(grep -c '>size [345]<' picture)" "3 3"
    assert_contains "$(cat picture)" ">seed 1, games 200, spawn 1/3, lethal 2, fight turn<"
}

# bats test_tags=threads
@test "--precision plays just enough games, whatever the threads" {
    swampd sim -s 1 --precision 0.3 -j 3 -o tsv >result
    assert_near "$(column_of mean_turns_ci <result)" 0.28 0.02
    swampd sim -s 1 -g "$(column_of games <result)" -j 1 -o tsv | cmp - result
    refused --games --precision 1 -g 5
    refused "expected a number from 0.001" --precision 0
}

@test "--turns and the percentiles match the exact odds" {
    # Hek and one enemy on 2 by 2 meet with chance 2/9 each turn, so he outlives N with (7/9)^N.
    RULES='--size 2 --spawn 0 --lethal 1' state_with "1 2" "2 2" >state
    swampd sim -s 1 --turns 3 -o csv --no-header --state state >row
    assert_equal "$(cut -d , -f 11-16 row)" 1,2,6,12,19,3
    assert_near "$(cut -d , -f 17 row)" 0.470508 0.006
    swampd sim -s 1 -n 3 --table survival -o csv state | tail -n 1 >last
    assert_equal "$(cut -d , -f 16-19 row)" "$(cut -d , -f 1,4,7,8 last)"
}

@test "merge takes --turns too, and nobody outlives the longest game" {
    swampd sim -s 2 -g 1000 --shard 1/1 | swampd merge -n 9999 -o csv --no-header >row
    assert_equal "$(cat row)" "$(rows -n 9999)"
    assert_equal "$(cut -d , -f 17 row)" 0.000000
}

@test "from a state, options act as an edit would, and the file is not touched" {
    species 'donkey d 1 steps 0' 'snake s 2 strength 2' 'parrot p 1' >kinds
    { sed -e 's/^swamp 1/swamp 2/; s/^size 4/size 6/; s/^lethal 2/lethal 3/; /^kind/,$d' "$CORNERED" &&
        sed 1d kinds && sed -n '/^seed/,$p' "$CORNERED"; } >edited
    cp "$CORNERED" state
    assert_equal "$(counts_of --state state --size 6 --lethal 3 --species kinds)" "$(counts_of edited)"
    cmp state "$CORNERED"
    refused "not both" --state state state
}

@test "sim says that a redirected file was not read, unless a loop is reading it" {
    try rows <"$CORNERED"
    assert_equal "$status $output" "0 $(rows </dev/null)"
    assert_contains "$stderr" "standard input was not read, so these are fresh games; to start from a state, use"
    try rows -q <"$CORNERED"
    assert_done
    printf '3\n4\n' >sizes
    try_shell 'while read -r size; do swampd sim -g 9 --size $size; done <sizes'
    assert_done
}

@test "sim does not wait on an open pipe" {
    mkfifo pipe
    exec 4<>pipe
    try rows <&4
    assert_done
}
