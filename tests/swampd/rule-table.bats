# These tests walk the table in src/swamp/format/rule_table.c, so they cover a new rule as soon as
# it has a value in test_value_of.
load ../helpers
load swamp

# A value other than the default, written as a state writes it.
test_value_of() {
    case $1 in
    size) echo 5 ;;
    spawn) echo 1/2 ;;
    lethal) echo 3 ;;
    fight) echo step ;;
    *) fail "the rule '$1' has no test value; add one to test_value_of" ;;
    esac
}

# for_each_rule CHECK: runs CHECK with $rule, $default and $value set.
for_each_rule() {
    list-rules >rules
    [[ -s rules ]] || fail "the rule table is empty"
    while read -r rule default <&4; do
        value=$(test_value_of "$rule")
        echo "checking --$rule $value"
        "$1"
    done 4<rules
}

check_engines() {
    local expected engine
    expected=$(counts_of --engine scalar "--$rule" "$value")
    [[ $expected != "$(counts_of --engine scalar)" ]] || fail "the scalar engine ignores --$rule"
    assert_equal "$(counts_of "--$rule" "$value")" "$expected"
    for engine in vector avx2 narrow; do
        swampd sim -g 1 --engine $engine &>/dev/null || continue
        try swampd sim -g 1 --engine $engine "--$rule" "$value"
        if ((status)); then
            assert_refused 2 "does not support the rule '$rule $value'"
        else
            assert_equal "$(counts_of --engine $engine "--$rule" "$value")" "$expected"
        fi
    done
}

check_state() {
    swampd new -s 1 "--$rule" "$value" | swampd "--$rule" "$value" >state
    assert_equal "$(value_of "$rule" state)" "$value"
    try swampd "--$rule" "$default" state
    assert_refused 2 "--$rule $default contradicts the saved swamp"
    assert_equal "$(swampd new -s 1 "--$rule" "$default")" "$(swampd new -s 1)"
}

check_bad_value() {
    try swampd new "--$rule" nonsense
    assert_refused 2 "--$rule is 'nonsense'; expected"
    swampd new -s 1 "--$rule" "$value" | sed "s/^$rule .*/$rule nonsense/" >state
    try swampd state
    assert_refused 2 "$rule is 'nonsense'; expected"
}

check_documents() {
    [[ $(swampd new --help | tr -s ' \n' '  ') == *" --$rule "*"(default: $default)"* ]] ||
        fail "--help lacks --$rule or its default"
    grep -q "^\.It Cm $rule " "$ROOT/src/cmd/swampd/swampd-state.5" || fail "swampd-state(5) lacks '$rule'"
}

@test "each rule alone changes the games, and every engine plays it alike or refuses it by name" {
    for_each_rule check_engines
}

@test "each rule is saved in the state, and an option must agree with it" {
    for_each_rule check_state
}

@test "each rule refuses a bad value, as an option and in a state" {
    for_each_rule check_bad_value
}

@test "each rule is in --help and in swampd-state(5)" {
    for_each_rule check_documents
}
