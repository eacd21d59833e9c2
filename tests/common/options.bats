load ../helpers

@test "options cluster, take attached values and may follow operands" {
    echo word >input
    for options in '-qocsv' '-q -o csv' '--output=CSV' '--output csv'; do
        try_shell "layers input $options"
        assert_done $'word,line\nword,1'
    done
}

@test "two dashes end the options" {
    echo word >./-o
    try layers --no-header -- -o
    assert_done "word     1"
}

@test "a mistyped option, value or verb gets a suggestion" {
    try layers --ouptut csv
    assert_refused 2 "did you mean '--output'?"
    try layers -o jsno
    assert_refused 2 "did you mean 'json'?"
    try layers mrege
    assert_refused 2 "did you mean 'merge'?"
}

@test "an option or verb out of place is told where it goes" {
    try layers --seed 1
    assert_refused 2 "'layers' without a verb does not take '--seed'; that option goes with 'layers count'"
    try layers count --no-header
    assert_refused 2 "'layers count' does not take '--no-header'; that option goes with 'layers' without a verb"
    try layers -q count
    assert_refused 2 "the verb goes first"
}

@test "a missing, unwanted or wrong value is refused" {
    try layers count -s
    assert_refused 2 "--seed needs a value"
    try layers --no-header=yes
    assert_refused 2 "--no-header takes no value"
    try layers count -g 0
    assert_refused 2 "--games is '0'; expected a whole number from 1"
}

@test "a seed that is drawn is new, and under 10^15" {
    first=$(layers count | grep seed)
    [[ $first =~ seed\ [0-9]{1,15}\" ]]
    [[ $first != "$(layers count | grep seed)" ]]
}
