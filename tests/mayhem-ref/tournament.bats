# Schedules, resuming from a log, and the sequential test.
load ../helpers
load mayhem

FAKE="'$HERE/fake-bot.sh'"
FIELD=(-g 2 --rounds 3 greedy random greedy)

# Prints the two players of each game on standard input, south first.
seatings() {
    awk '$1 == "seat" { printf "%s%s", $3, $2 == "south" ? "-" : "\n" }'
}

@test "each pair plays its games in both seats, and a gauntlet has only the first bot's pairs" {
    bots=(--name a --name b --name c --name d random random random random)
    assert_equal "$(mayhem-ref tournament -g 2 "${bots[@]}" | seatings | sort | xargs)" \
        "a-b a-c a-d b-a b-c b-d c-a c-b c-d d-a d-b d-c"
    assert_equal "$(mayhem-ref tournament -g 2 --gauntlet "${bots[@]}" | seatings | xargs)" "a-b c-a a-d b-a a-c d-a"
}

@test "a tournament of two is the match with forced entry, and one game can be played alone" {
    mayhem-ref tournament -s 1 -g 6 greedy random >all.log
    grep -v '^# tournament' all.log | cmp - <(mayhem-ref match -s 1 -g 6 --entry forced greedy random)
    mayhem-ref tournament -s 1 --game 4 greedy random | cmp - <(mayhem-ref select --game 4 all.log)
}

@test "a bot that only passes loses, unless entry is free" {
    play() { mayhem-ref tournament -q -g 2 --rounds 3 --turn-time 15s "$@" "$FAKE none" greedy | mayhem-ref -o tsv | column_of result | xargs; }
    assert_equal "$(play), $(play --entry free)" "win win, draw draw"
}

@test "more bots than are kept running play the same games" {
    bots=(-s 1 -g 1 --rounds 2 --turn-time 15s --name a --name b --name c --name d --name e)
    mayhem-ref tournament -q -j 1 "${bots[@]}" 'mayhem-ref bot random'{,,,,} >few.log
    mayhem-ref tournament -q -j 49 "${bots[@]}" 'mayhem-ref bot random'{,,,,} | cmp - few.log
}

@test "a log cut at any byte is completed to that of an unbroken run, for any -j" {
    mayhem-ref tournament -s 1 "${FIELD[@]}" >whole.log
    whole=$(<whole.log)$'\n'
    for ((length = 0; length <= ${#whole}; length += length < 125 ? 1 : 19)); do
        printf %s "${whole:0:length}" >cut.log
        mayhem-ref tournament -s 1 -j $((1 + length % 4)) --log cut.log "${FIELD[@]}"
        cmp cut.log whole.log
    done
}

# bats test_tags=threads
@test "a tournament that is killed again and again ends as an unbroken one, and leaves no child" {
    run_it=(mayhem-ref tournament -q -s 1 -g 60 --rounds 6 --turn-time 15s "echo \$\$ >>pids; exec mayhem-ref bot greedy" random greedy)
    "${run_it[@]}" >whole.log
    has_grown() { (($(wc -c <cut.log) > size)) || cmp -s cut.log whole.log; }
    : >cut.log
    for stop in KILL:1 KILL:3 TERM:4 KILL:8 TERM:2; do
        size=$(wc -c <cut.log)
        "${run_it[@]}" -j "${stop#*:}" --log cut.log 3>&- &
        wait_until has_grown
        kill -s "${stop%:*}" $! 2>/dev/null || true
        wait $! || true
    done
    "${run_it[@]}" --log cut.log
    cmp cut.log whole.log
    wait_until all_gone pids
}

@test "a signal leaves no gap, a second run is refused meanwhile, and resuming plays only what is missing" {
    run_it=(mayhem-ref tournament -s 1 -g 5 -j 2 --entry free --rounds 1 --turn-time 60s --log cut.log "$FAKE \$FAULT" random)
    FAULT=hang-in-game-3 "${run_it[@]}" --transcript first 3>&- &
    wait_until test -e hanging -a -e first/5-south.txt
    try "${run_it[@]}"
    assert_refused 2 "another tournament is writing this file"
    kill -TERM $! && { wait $! || true; }
    assert_equal "$(grep '^game' cut.log | xargs)" "game 1 game 2"
    FAULT=none "${run_it[@]}" --transcript second
    assert_equal "$(cd second && echo *)" "3-south.txt 4-north.txt 5-south.txt"
}

@test "without -s the seed comes from the file, and a seed that was cut short is dropped" {
    mayhem-ref tournament -s 12345 "${FIELD[@]}" >whole.log
    head -n 20 whole.log >cut.log
    mayhem-ref tournament --log cut.log "${FIELD[@]}"
    cmp cut.log whole.log
    { head -n 6 whole.log && printf '# seed 123'; } >cut.log
    mayhem-ref tournament --log cut.log "${FIELD[@]}"
    assert_equal "$(grep -c '^game' cut.log) $(grep -cx '# seed 123' cut.log)" "6 0"
}

@test "a larger -g extends a log, zeros after a power cut are dropped, and shards resume and join" {
    mayhem-ref tournament -s 1 "${FIELD[@]}" >whole.log
    mayhem-ref tournament -s 1 --log short.log "${FIELD[@]}" -g 1
    printf '\0\0\0' >>short.log
    mayhem-ref tournament -s 1 --log short.log "${FIELD[@]}"
    cmp short.log whole.log
    for part in 1 2 3; do
        mayhem-ref tournament -s 1 --shard $part/3 "${FIELD[@]}" | sed -n 1,17p >$part.log
        mayhem-ref tournament -s 1 --shard $part/3 --log $part.log "${FIELD[@]}"
    done
    cat 1.log 2.log 3.log | cmp - whole.log
}

# assert_kept TEXT OPTION...: the tournament refuses kept.log, and leaves it as it was.
assert_kept() {
    cp kept.log before.log
    try mayhem-ref tournament -s 1 --log kept.log "${FIELD[@]}" "${@:2}"
    assert_refused 2 "$1"
    cmp kept.log before.log
}

@test "a file from another tournament, a damaged one or any other file is refused and kept" {
    mayhem-ref tournament -s 1 "${FIELD[@]}" >whole.log && cp whole.log kept.log
    for other in "-s 2" "--rounds 4" "--entry free" --gauntlet "--name x" search "--shard 2/2" \
        "--turn-time 2s" "--startup-time 2s"; do
        # shellcheck disable=SC2086 # an option and its value
        assert_kept "kept.log:1: this is from another tournament" $other
    done
    assert_kept "from a longer one" -g 1
    sed 10d whole.log >kept.log && assert_kept "kept.log:1: this game is damaged"
    printf 'my notes' >kept.log && assert_kept "another tournament"
    mayhem-ref match -s 1 -g 1 --rounds 3 --entry forced greedy random >kept.log && assert_kept "another tournament"
}

@test "games after an unfinished one, or after the end of the test, are not cut off" {
    mayhem-ref tournament -s 1 "${FIELD[@]}" >whole.log
    sed "$(($(grep -nx 'game 2' whole.log | cut -d : -f 1) - 1))d" whole.log >kept.log
    assert_kept "kept.log:1: this game is damaged"
    FIELD=(-g 40 greedy random)
    mayhem-ref tournament -s 1 "${FIELD[@]}" >kept.log
    assert_kept "from a longer one" --sprt 0,50
}

@test "a log that cannot be written gives status 3, and can be resumed" {
    try_shell "ulimit -f 1; mayhem-ref tournament -s 1 -g 20 --log cut.log greedy random"
    assert_refused 3 "cut.log: cannot write"
    mayhem-ref tournament -s 1 -g 20 --log cut.log greedy random
    mayhem-ref tournament -s 1 -g 20 greedy random | cmp - cut.log
}

@test "the sequential test exits 0 only if the first bot is better, and stats agrees" {
    while read -r expected verdict options; do
        rm -f test.log
        # shellcheck disable=SC2086 # options and bots
        try mayhem-ref tournament -s 1 --sprt 0,30 -o tsv --log test.log $options
        assert_equal "$status $(column_of verdict <<<"$output")" "$expected $verdict"
        played="$status $output"
        try mayhem-ref stats --sprt 0,30 -o tsv test.log
        assert_equal "$status $output" "$played"
    done <<END
0 H1 greedy random
1 H0 random greedy
1 H0 random random
1 undecided -g 10 greedy random
END
}

@test "the ratio after a run of wins is their number times the log of the ratio of the scores" {
    # 36 log(0.54307 / 0.5) = 2.97 is the first past log(19) = 2.94.
    try mayhem-ref tournament -s 1 --sprt 0,30 greedy random
    assert_refused 0 "'greedy' won 36, lost 0 and drew 0 against 'random'; llr 2.97 (-2.94, 2.94), verdict H1"
    assert_equal "$(mayhem-ref stats --sprt 0,30 --anchor greedy -o tsv <<<"$output" | column_of name)" random
}

@test "the sequential test stops only when each bot has had each seat equally often" {
    # 23 log(0.57146 / 0.5) = 3.07 is the first past log(19) = 2.94.
    try mayhem-ref tournament -s 1 --sprt 0,50 greedy random
    assert_refused 0 "won 24, lost 0 and drew 0"
}

# bats test_tags=threads
@test "the sequential test ends at the same game for any -j, and after resuming" {
    run_it() { mayhem-ref tournament -s 1 --sprt -20,20 -o csv "$@" random random || (($? == 1)); }
    run_it -j 1 --log whole.log >figures
    for jobs in 2 5; do
        head -n $((jobs * 301)) whole.log >cut.log
        run_it -j $jobs --log cut.log | cmp - figures
        run_it -j $jobs --log cut.log | cmp - figures
        cmp cut.log whole.log
    done
}

@test "the error rates of the sequential test hold with no draws, many draws and unequal rates" {
    # 2000 runs give a rate of 5% a standard error of 0.5.
    for draws in 0 0.5 0.85; do
        check-sprt 2000 0 40 $draws 0.05 0.05 >rates && read -r alpha beta _ <rates
        assert_near "$alpha" 4 2 && assert_near "$beta" 4 2 || return
    done
    check-sprt 2000 -10 10 0.95 0.01 0.2 >rates && read -r alpha beta _ <rates
    assert_near "$alpha" 0.8 0.7
    assert_near "$beta" 16 6
}

@test "wrong uses of tournament and of --sprt are refused" {
    mayhem-ref tournament -s 1 "${FIELD[@]}" >three.log
    while IFS='|' read -r words message; do
        # shellcheck disable=SC2086 # several words
        try mayhem-ref $words </dev/null
        assert_refused 2 "$message"
    done <<END
tournament greedy|at least 2 bots
tournament --sprt 0,5 greedy random search|compares 2 bots
tournament --sprt 5,0 greedy random|the smaller first
tournament --sprt 5 greedy random|such as 0,10
tournament --alpha 0.1 greedy random|--alpha needs --sprt
tournament --sprt 0,5 -s 1 -g 9 --shard 1/2 greedy random|--shard
tournament -o csv greedy random|-o is for the figures
tournament --sprt 0,5 -o json greedy random|-o is for the figures
tournament --log /dev/null greedy random|not a regular file
stats --sprt 0,5 three.log|the same two different names
stats --sprt 0,5|no finished game
END
}
