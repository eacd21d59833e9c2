# The record of release 1.0. The files under 1.0/ never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.0/mayhem-ref

@test "1.0: a log in all of the notation gets its verdicts" {
    try mayhem-ref -o tsv "$RECORD/typed.log"
    assert_equal "$status" 1
    extends "$RECORD/typed.tsv" <<<"$output"
}

@test "1.0: a seed gives its matches" {
    {
        mayhem-ref match -s 1 -g 2 random random
        mayhem-ref match -s 2 -g 6 --rounds 6 --entry forced greedy random greedy
        mayhem-ref match -s 3 --game 20 --rounds 5 greedy random search random
        mayhem-ref match -s 4 -g 1 search greedy
    } | cmp - "$RECORD/matches.log"
}

@test "1.0: logs give their statistics" {
    for table in totals players seats; do
        mayhem-ref stats --table $table -o csv "$RECORD/matches.log"
    done | extends "$RECORD/stats.csv"
}

@test "1.0: a position has its legal actions" {
    mayhem-ref moves --game 3 -o json "$RECORD/typed.log" | cmp - "$RECORD/moves.json"
}

@test "1.0: the referee sends its requests" {
    mayhem-ref match -s 5 -g 1 --rounds 4 --entry forced --turn-time 20s \
        'tee sent | mayhem-ref bot greedy' random greedy >/dev/null
    cmp sent "$RECORD/requests.txt"
}

@test "1.0: the built-in bots give their answers" {
    for bot in random greedy search; do
        mayhem-ref bot $bot <"$RECORD/requests.txt"
    done | cmp - "$RECORD/answers.txt"
}
