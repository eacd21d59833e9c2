# The record of release 1.1. The files under 1.1/ never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.1/arena

@test "1.1: a tournament's log is resumed from any game" {
    for count in 0 30 999; do
        awk -v count=$count 'NR <= count' "$RECORD/tournament.log" >cut.log
        mayhem-ref tournament -q -s 1 -g 2 --rounds 8 --turn-time 20s --log cut.log greedy random 'mayhem-ref bot greedy'
        cmp cut.log "$RECORD/tournament.log"
    done
}

@test "1.1: logs give their pairs, and a seed its sequential test" {
    mayhem-ref stats --table pairs -o csv "$RECORD/tournament.log" | extends "$RECORD/pairs.csv"
    try mayhem-ref tournament -q -s 1 --rounds 14 --sprt 0,50 --log test.log -o csv greedy greedy
    extends "$RECORD/sprt.csv" <<<"$output"
}

@test "1.1: shannon-judge sends its requests, keeps its transcript and gives its grades" {
    BOT=$RECORD/bot.sh try shannon-judge grade -s 1 -o csv --turn-time 20s --transcript kept \
        "tee sent | sh \"\$BOT\"" "$RECORD/yard.tunnels"
    extends "$RECORD/grades.csv" <<<"$output"
    cmp sent "$RECORD/shannon-requests.txt"
    sed 's/^# time .*/# time 0.0 ms/' kept/1-gardener.txt | cmp - "$RECORD/transcript.txt"
}

@test "1.1: a seed gives its gauntlet, and a log its test at other error rates" {
    mayhem-ref tournament -q -s 2 -g 2 --rounds 3 --entry free --gauntlet --shard 2/2 greedy random greedy |
        cmp - "$RECORD/gauntlet.log"
    mayhem-ref tournament -s 3 -g 20 greedy random |
        mayhem-ref stats --sprt -10,90 --alpha 0.1 --beta 0.2 -o csv | extends "$RECORD/error-rates.csv"
}

@test "1.1: shannon-judge grades a built-in strategy, and keeps its records" {
    try shannon-judge grade -s 2 -o csv --table totals --records kept random "$RECORD/yard.tunnels"
    extends "$RECORD/totals.csv" <<<"$output"
    cmp - "$RECORD/graded.tunnels" <kept
}
