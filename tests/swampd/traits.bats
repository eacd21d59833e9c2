# Kinds with a strength or a number of steps.
load ../helpers
load swamp

mean_turns_among() {
    species "$1" >kinds
    swampd sim -s 1 -g 100k --species kinds -o tsv | column_of mean_turns
}

# refused_kind KIND MESSAGE
refused_kind() {
    species "$1" >kinds
    try swampd new --species kinds
    assert_refused 2 "$2"
}

@test "a plain simulation agrees for mixtures of strengths and steps" {
    try check-traits
    assert_done ""
}

@test "enemies that stay put, or step twice, give the known answers" {
    assert_near "$(mean_turns_among 'toad t 1 steps 0')" 39.84 0.4
    assert_near "$(mean_turns_among 'hare h 1 steps 2')" 37.35 0.25
}

@test "a lone kind of strength 2 plays the very games of --lethal 1" {
    species 'dragon D 1 strength 2' >kinds
    assert_equal "$(counts_of --species kinds)" "$(counts_of --lethal 1)"
}

@test "a swamp is saved as version 2 only if a kind needs it" {
    species 'snake s 1 steps 1 strength 1' 'parrot p 1' 'donkey d 1' >kinds
    assert_equal "$(swampd new -s 7 --species kinds | swampd -n 9)" "$(swampd new -s 7 | swampd -n 9)"
    species 'imp i 1 STEPS 3 strength 0' >kinds
    swampd new --species kinds | swampd -n 9 >state
    assert_equal "$(value_of swamp state), $(value_of kind state)" "2, imp i 1 strength 0 steps 3"
}

@test "a state that one strong enemy ended loads and is drawn" {
    species 'dragon D 1 strength 2' >kinds
    swampd new -s 1 --species kinds | swampd -n all >over
    assert_contains "$(swampd show over)" "D dragon (strength 2): "
    sed 's/^lethal 2/lethal 9/' over >edited
    try swampd edited
    assert_refused 2 "the strength of enemies on his square is 2 and it takes 9"
}

@test "the log has one row for several steps, and none for staying put" {
    species 'snake s 1 steps 5' 'toad t 0 steps 0' >kinds
    RULES='--size 40 --spawn 0 --species kinds' state_with "40 40" "9 9" "3 3" | sed 's/snake 3 3/toad 3 3/' >start
    swampd -n 4 --events log start >after
    assert_equal "$(grep -c snake log) $(grep -c toad log) $(value_of 'enemy toad' after)" "4 0 3 3"
}

@test "a faulty trait is refused by line" {
    refused_kind 'imp i 1 strenght 2' "kinds:2: unknown trait 'strenght'; did you mean 'strength'?"
    refused_kind 'imp i 1 steps' "steps is ''; expected a whole number from 0 to 100"
    refused_kind 'imp i 1 steps 101' "from 0 to 100"
    refused_kind 'imp i 1 strength -1' "from 0 to 1000000"
    refused_kind 'imp i 1 steps 2 steps 3' "'steps' is given twice"
}

@test "version 1 has no traits, and the message says what to write" {
    printf 'species 1\nkind imp i 1 steps 2\n' >kinds
    try swampd new --species kinds
    assert_refused 2 "kinds:2: strength and steps need version 2; change the first line to 'species 2'"
    try_shell "swampd new | sed '/^kind snake/s/\$/ steps 2/' | swampd"
    assert_refused 2 "change the first line to 'swamp 2'"
}

@test "shards of other kinds, or of the same in another order, are foreign" {
    species 'snake s 1' 'imp i 1 steps 2' >kinds
    species 'imp i 1 steps 2' 'snake s 1' >reordered
    swampd sim -s 1 -g 9 --shard 1/2 --species kinds >first
    for options in --lethal=2 --species=reordered; do
        try swampd merge first - < <(swampd sim -s 1 -g 9 --shard 2/2 $options)
        assert_refused 2 "foreign shard"
    done
}
