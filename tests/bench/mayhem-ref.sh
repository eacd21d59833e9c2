#!/usr/bin/env bash
# The judge beside wc -w, built-in bots, outside bots beside a bare pipe, the ladder of bots,
# the rating of many names, and the error rates of the sequential test.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

turns_in() {
    grep -cE '^(south|north) ' "$1"
}

bench_random_games() {
    heading "mayhem-ref: two random bots, one thread"
    measure mayhem-ref match -j 1 -s 1 -g "$games" random random
    report "games, with their logs" "$games / $wall" "a second" ">= 50000"
    report "peak memory" "$megabytes" MB
    mv "$WORK/output" "$log"
}

bench_judge() {
    local actions judge_wall
    actions=$(awk '/^(south|north) / { actions += NF - 1 } END { print actions }' "$log")
    heading "mayhem-ref: judging those $games logs, with $actions actions"
    INPUT=$log measure mayhem-ref -o tsv
    agree "games played and judged" $games "$(grep -cE $'\t(win|draw)\t' "$WORK/output")"
    judge_wall=$wall
    report "actions" "$actions / $wall / 1e6" "M a second" ">= 5"
    report "peak memory" "$megabytes" MB
    INPUT=$ROOT/data/games/friday.log measure mayhem-ref
    report "peak memory for one game" "$megabytes" MB
    INPUT=$log measure wc -w
    report "wc -w on the same file" "$actions / $wall / 1e6" "M a second"
    report "the judge's time over that of wc -w" "$judge_wall / $wall" times
}

bench_pipes() {
    local turns match_wall match=(mayhem-ref match -j 1 -s 1 --turn-time 10s)
    heading "mayhem-ref: outside bots, one game at a time"
    measure "${match[@]}" -g 3000 --name random --name random 'mayhem-ref bot random'{,}
    agree "outside and built-in games" "$(cksum <"$WORK/output")" \
        "$("${match[@]}" -g 3000 random random | cksum)"
    turns=$(turns_in "$WORK/output") match_wall=$wall
    report "turns through pipes to mayhem-ref bot random" "$turns / $wall" "a second"
    build_peer pipe_round_trip
    measure pipe_round_trip "$turns"
    report "bare round trips through a pair of pipes" "$turns / $wall" "a second"
    report "a turn's time over a bare round trip's" "$match_wall / $wall" times
    measure "${match[@]}" -g 20 "'$ROOT/data/bots/gatekeeper.sh'"{,}
    report "turns through pipes to the shell bot" "$(turns_in "$WORK/output") / $wall" "a second"
}

# bench_rung GAMES BOT WEAKER_BOT
bench_rung() {
    local won
    RUNS=1 measure mayhem-ref match -s 1 -g "$@"
    won=$(mayhem-ref stats -o tsv "$WORK/output" | awk -v bot="$2" '$1 == bot { print $3 }')
    report "$2 wins against $3, of $1 games" "100 * $won / $1" % ">= 70"
    report "processor time of such a game" "1000 * $cpu / $1" ms
}

# Each of the names plays 200 games against the one before it.
write_ladder() {
    awk -v names="$1" 'BEGIN {
        for (name = 1; name < names; name++) for (game = 0; game < 200; game++)
            print "game\nseat south v" name "\nseat north v" name - 1 "\n" (game < 110 ? "north" : "south") " resign"
    }' >"$log"
}

bench_ratings() {
    local short_wall
    heading "mayhem-ref: rating a ladder of names, with intervals"
    write_ladder 199
    INPUT=$log measure mayhem-ref stats -o tsv
    short_wall=$wall
    write_ladder 1990
    INPUT=$log measure mayhem-ref stats -o tsv
    report "1,990 names" "$wall" s
    report "its time over that of 199 names" "$wall / $short_wall" times
    rm "$log"
}

bench_sprt() {
    local draws alpha beta length
    heading "mayhem-ref: 10,000 simulated runs of --sprt 0,10 under each hypothesis"
    make -s -C "$ROOT" bin/.obj/tests/mayhem-ref/check-sprt
    for draws in 0 0.5 0.9 0.97; do
        read -r alpha beta length < <("$ROOT/bin/.obj/tests/mayhem-ref/check-sprt" 10000 0 10 "$draws" 0.05 0.05)
        report "draws $draws, mean games $length: false H1" "$alpha" % "<= 5.5"
        report "draws $draws: false H0" "$beta" % "<= 5.5"
    done
}

games=200000 log=$WORK/mayhem.log
bench_random_games
bench_judge
rm "$log"
bench_ratings
bench_sprt
bench_pipes
heading "mayhem-ref: the ladder, with seats rotating and 200 rounds at most"
bench_rung 20000 greedy random
bench_rung 200 search greedy
