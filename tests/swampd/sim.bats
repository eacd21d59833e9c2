load ../helpers
load swamp

# assert_known SIZE GAMES MEAN-TURNS MEAN-KILLS TURNS-TOLERANCE KILLS-TOLERANCE
assert_known() {
    swampd sim --size "$1" -g "$2" -s 1 -o tsv >result
    assert_near "$(column_of mean_turns <result)" "$3" "$5"
    assert_near "$(column_of mean_kills <result)" "$4" "$6"
}

# Every engine that this machine has must count the same lengths and kills as the scalar engine.
assert_engines_agree() {
    swampd sim -s 3 --shard 1/1 --engine scalar "$@" >expected
    for engine in $engines; do swampd sim -s 3 --shard 1/1 --engine "$engine" "$@" | diff expected - || return; done
}

needs_vector_engine() {
    swampd sim -g 1 --engine vector &>/dev/null || skip "no vector engine here"
    engines="vector narrow"
    ! swampd sim -g 1 --engine avx2 &>/dev/null || engines+=" avx2"
}

@test "sim reproduces the known answers" {
    assert_known 2 200000 31.60 7.59 0.25 0.07
    assert_known 8 50000 78.71 8.22 0.75 0.12
    assert_known 4 400000 38.060 6.373 0.15 0.04
    assert_near "$(column_of mean_turns_ci <result)" "$(awk 'BEGIN { print 1.96 * 22.35 / sqrt(400000) }')" 0.001
}

@test "game K of sim is life K of a swamp with its seed" {
    swampd new -s 5 | swampd --restart -n 9000 >old
    read -r lives turns kills < <(value_of lives old)
    swampd sim -s 5 -g "$lives" -o tsv >result
    assert_near "$(column_of mean_turns <result)" "$(awk "BEGIN { printf \"%.6f\", $turns / $lives }")" 0.0001
    assert_near "$(column_of mean_kills <result)" "$(awk "BEGIN { printf \"%.6f\", $kills / $lives }")" 0.0001
}

@test "the vector engines play the games of the scalar engine" {
    needs_vector_engine
    assert_engines_agree -g 30000
    assert_engines_agree -g 7 --size 2
    assert_engines_agree -g 3000 --size 3 --fight step --spawn 1
    assert_engines_agree -g 1000 --size 2 --lethal 4 --spawn 0.999999
    assert_engines_agree -g 500 --size 5 --lethal 3 --fight step --spawn 1/2
    assert_engines_agree -g 300 --size 17 --lethal 1
    assert_engines_agree -g 3 --size 128
    assert_engines_agree -g 3000 "$DATA/swamps/cornered.swamp"
}

@test "the vector engines play strength and steps as the scalar engine does" {
    needs_vector_engine
    species 'snake s 4' 'troll t 1 strength 2 steps 0' 'hare h 2 steps 3' 'moth m 3 strength 0' >kinds
    assert_engines_agree -g 10000 --species kinds
    assert_engines_agree -g 300 --species kinds --size 7 --lethal 3 --spawn 1
    assert_engines_agree -g 1000 --species kinds --size 2 --lethal 4 --fight step
    species 'snake s 40 strength 100 steps 2' 'parrot p 1 strength 1000000 steps 100' 'donkey d 9 steps 0' >kinds
    assert_engines_agree -g 300 --species kinds --lethal 255 "$DATA/swamps/cornered.swamp"
    try swampd sim --species kinds --lethal 256 --engine vector
    assert_refused 2 "does not support the rule 'lethal 256'"
}

@test "a pile of strong enemies does not overflow the vector engines" {
    needs_vector_engine
    species 'snake s 1 strength 255 steps 0' >kinds
    { RULES='--size 2 --lethal 255 --species kinds' state_with "2 2" | sed '$d' && yes 'enemy snake 1 1' | head -n 200 && echo end; } >pile
    assert_engines_agree -g 100 pile
}

@test "a game that passes the vector engine's limits is replayed by the scalar engine" {
    needs_vector_engine
    assert_engines_agree -g 20 --size 2 --lethal 1 --spawn 1/40000
    { RULES='--size 128 --spawn 1 --lethal 1' state_with "20 20" | sed '$d' && yes 'enemy snake 1 1' | head -n 2040 && echo end; } >crowd
    assert_engines_agree -g 3 crowd
}

@test "a swamp too large for the vector engines is played without them" {
    try swampd sim -g 2 --size 129 --lethal 1 -s 1
    assert_done
    try swampd sim --size 129 --engine vector
    assert_refused 2 "--engine vector cannot be used: it does not support the rule 'size 129'"
    { state_with "4 4" | sed '$d' && yes 'enemy snake 1 1' | head -n 2048 && echo end; } >crowd
    try swampd sim -g 2 crowd
    assert_done
    try swampd sim --engine vector crowd
    assert_refused 2 "it needs a state with fewer than 2048 enemies"
}

# bats test_tags=threads
@test "threads and shards change no byte" {
    for part in 3 1 2; do swampd sim -s 9 -g 5000 --shard $part/3 -j $part; done >tallies
    for options in "-o text" "--table=survival -ocsv" "-o svg"; do
        # shellcheck disable=SC2086 # several options
        swampd sim -s 9 -g 5000 -j 1 $options >whole && swampd sim -s 9 -g 5000 -j 7 $options |
            cmp - whole && swampd merge tallies $options | cmp - whole || return
    done
}

@test "more shards than games still add up" {
    try_shell 'for part in 1 2 3; do swampd sim -s 9 -g 2 --shard $part/3; done | swampd merge'
    assert_done "$(swampd sim -s 9 -g 2)"
}

@test "shards of other rules or another state are foreign" {
    swampd sim -s 9 -g 10 --shard 1/2 >first
    swampd sim -s 9 -g 10 --shard 2/2 --lethal 3 >second
    try swampd merge first second
    assert_refused 2 "its run has 'lethal 3' where first has 'lethal 2'"
    state_with "1 2" | swampd sim -s 9 -g 10 --shard 1/2 - >first
    state_with "1 3" | swampd sim -s 9 -g 10 --shard 2/2 - >second
    try swampd merge first second
    assert_refused 2 "foreign shard"
}

@test "games from a state count from that state, and match the exact odds" {
    # Hek and one enemy on 2 by 2 meet with chance 2/9 each turn, so he lasts 4.5 turns.
    RULES='--size 2 --spawn 0 --lethal 1' state_with "1 2" "2 2" | sed 's/^turn 0/turn 500/; s/^kills 0/kills 9/' >state
    swampd sim -s 1 -g 100000 -o tsv - <state >result
    assert_near "$(column_of mean_turns <result)" 4.5 0.06
    assert_equal "$(column_of median_turns <result) $(column_of mean_kills <result)" "3 0.0000"
    swampd sim -s 1 -g 100000 -o tsv --table survival state | column_of survival >curve
    assert_equal "$(head -n 1 curve) $(tail -n 1 curve)" "1.000000 0.000000"
    assert_near "$(sed -n 3p curve)" 0.604938 0.007
}

@test "the survival table has the bounds of Wilson's interval, and text shows them for _ci" {
    swampd sim -s 1 -g 100 --table survival -o csv >table
    assert_equal "$(head -n 1 table | cut -d, -f1-14)" turn,deaths,alive,survival,survival_ci,seed,survival_low,survival_high,size,spawn,lethal,fight,kinds,start
    # For n of n, the lower bound is n / (n + 1.96^2). For 0 of n, the upper bound is 1 minus that.
    assert_near "$(sed -n 2p table | cut -d, -f7)" 0.963005 0.000005
    assert_equal "$(sed -n 2p table | cut -d, -f8) $(tail -n 1 table | cut -d, -f7)" "1.000000 0.000000"
    assert_near "$(tail -n 1 table | cut -d, -f8)" 0.036995 0.000005
    try swampd sim -s 1 -g 100 --table survival
    assert_equal "$(xargs <<<"${lines[0]}")" "turn deaths alive survival survival_low survival_high seed"
}

@test "the survival chart draws the interval as a band, which narrows with more games" {
    for games in 100 10000; do
        # The band's outline goes out along the upper bounds and back along the lower ones.
        swampd sim -s 1 -g $games -o svg | sed -n "s/^<polygon points='\([^']*\)'.*/\1/p" |
            awk -F '[ ,]' '{ sub(/ $/, ""); print $NF - $2 }' >width$games
    done
    awk -v few="$(cat width100)" -v many="$(cat width10000)" 'BEGIN { exit !(few > 10 && many < 1) }'
}

@test "sim refuses a dead swamp and an empty stream" {
    swampd new -s 7 | swampd -n all >over
    try swampd sim over
    assert_refused 2 "no games to simulate"
    try swampd sim - </dev/null
    assert_refused 2 "there is no state here"
}

@test "a game that cannot end is refused, not dropped" {
    needs_memory_cap
    try capped 100000 20 swampd sim --spawn 0 -j 2 -g 1G
    assert_refused 2 "a game passed the limit of 10000000 turns"
    assert_equal "$output" ""
}
