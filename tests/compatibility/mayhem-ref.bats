# The records of the releases. Their files never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.0/mayhem-ref
ADDED=$HERE/1.1/mayhem-ref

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

@test "1.1: logs give their selections and their requests" {
    for condition in --won=search --lost=greedy --drawn; do
        mayhem-ref select $condition "$RECORD/matches.log" | grep '^game' | xargs
    done | cmp - "$ADDED/selected.txt"
    mayhem-ref select --forfeit "$ADDED/forfeits.log" | cmp - "$ADDED/forfeits.log"
    mayhem-ref request --game 3 --round 2 --every-turn "$RECORD/matches.log" | cmp - "$ADDED/requests.txt"
}

@test "1.1: forfeits get their verdicts, and repeated games their statistics" {
    mayhem-ref -o tsv "$ADDED/forfeits.log" | extends "$ADDED/forfeits.tsv"
    {
        mayhem-ref stats -q -o csv "$RECORD/matches.log" "$RECORD/matches.log"
        mayhem-ref stats -o csv --keep-repeats "$RECORD/matches.log" "$RECORD/matches.log"
    } | extends "$ADDED/repeats.csv"
}
