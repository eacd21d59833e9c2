load ../helpers
load swamp

@test "every turn keeps the rules: one step each, inside the grid, and the right fight" {
    try check-rules turns
    assert_done ""
}

@test "starts, neighbours and kinds are equally likely, and a third of turns bring an enemy" {
    try check-rules chances
    assert_done ""
}

@test "a plain simulation agrees under each rule option" {
    try check-rules lengths
    assert_done ""
}

@test "creatures that swap squares do not meet" {
    RULES='--size 2 --spawn 0' state_with "1 2" "2 2" >start
    for seed in {1..60}; do sed "s/^seed .*/seed $seed/" start; done | swampd >after
    swapped=$(grep -B2 '^enemy snake 1 2' after | grep -B1 '^hek 2 2 alive' | grep ^kills | sort -u)
    assert_equal "$swapped" "kills 0"
}

@test "a species file sets the kinds and how often each enters" {
    swampd new -s 1 --spawn 1 --species "$DATA/swamps/dragons.species" >start
    swampd --restart -n 10000 --events log start >/dev/null
    assert_near "$(grep -c 'entered.dragon' log)" 1000 150
    assert_near "$(grep -c 'entered.snake' log)" 3000 230
    assert_equal "$(grep -c entered log)" 10000
}

@test "a kind of frequency 0 never enters" {
    printf 'species 1\nkind ghost g 0\nkind toad t 2\nkind wisp w 0\n' >kinds
    swampd new -s 1 --species kinds | swampd --restart -n 300 --events log >/dev/null
    assert_equal "$(column_of who <log | sort -u | xargs)" "Hek toad"
}

@test "a chance is a fraction, a decimal or a percentage" {
    for chance in 1/4 25/100 0.25 .250 25% 25.0%; do
        assert_equal "$(swampd new --spawn $chance | grep ^spawn)" "spawn 1/4"
    done
    for chance in 2 4/3 1/0 -1/2 0.3333333 0,5 . % "" 1/2/3 1.; do
        try swampd new --spawn "$chance"
        assert_refused 2 "expected a chance from 0 to 1"
    done
}

@test "sizes run from 2 to 4096" {
    try swampd new --size 1
    assert_refused 2 "from 2 to 4096"
    try swampd new --size 4097
    assert_refused 2 "from 2 to 4096"
}

@test "the largest swamp needs memory for its enemies, not its area" {
    needs_memory_cap
    RULES='--size 4096' state_with "4096 4096" | sed '$d' >big
    awk 'BEGIN { for (n = 0; n < 1e5; n++) print "enemy snake", n % 4000 + 1, n % 3989 + 1; print "end" }' >>big
    capped 20000 10 swampd -n 20 big >after
    assert_equal "$(value_of turn after)" 20
}
