#!/usr/bin/env bash
# swampd: sim against a plain loop, the cost of a cron step, and how a turn grows with the swamp.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"
build_peer swamp_plain

# check_answer GAMES MEAN-TURNS MEAN-KILLS: within five standard errors of the known answer.
check_answer() {
    local slack="5 * sqrt(1 / $1 + 1e-8)"
    (($(calculate "($2 - 38.060)^2 < (22.35 * $slack)^2 && ($3 - 6.373)^2 < (6 * $slack)^2"))) && return
    echo "bench: $1 games gave $2 turns and $3 kills, not 38.060 and 6.373" >&2
    exit 1
}

# time_sim GAMES OPTION...: sets $rate, in millions of games a second.
time_sim() {
    local turns kills
    measure swampd sim -s 1 -g "$@" -o tsv --no-header
    read -r _ turns _ _ kills _ <"$WORK/output"
    check_answer "$1" "$turns" "$kills"
    rate=$(calculate "$1 / $wall / 1e6")
}

heading "swampd sim on the 4 by 4 swamp"
measure swamp_plain 4000000
read -r turns kills <"$WORK/output"
check_answer 4000000 "$turns" "$kills"
plain=$(calculate "4 / $wall")
report "plain loop" "$plain" "M games/s"
time_sim 30000000 -j 1
one=$rate
cp "$WORK/output" "$WORK/swamp-one-thread"
report "one thread" "$one" "M games/s"
report "one thread, against the plain loop" "$one / $plain" times ">= 3"
time_sim 30000000 -j 2
cmp "$WORK/output" "$WORK/swamp-one-thread"
report "two threads, against one" "$rate / $one" times ">= 1.8"
report "peak memory" "$megabytes" MB
for row in 'avx2 15000000' 'narrow 6000000 >= 1.5' 'scalar 1500000'; do
    read -r engine games target <<<"$row"
    swampd sim -g 1 --engine "$engine" &>/dev/null || continue
    time_sim "$games" -j 1 --engine "$engine"
    report "--engine $engine, against the plain loop" "$rate / $plain" times ${target:+"$target"}
done

heading "swampd sim with dragons, on one thread"
measure swampd sim -s 1 -g 2M -j 1 --species "$ROOT/data/swamps/dragons.species" --engine scalar
scalar=$wall
cp "$WORK/output" "$WORK/swamp-dragons"
measure swampd sim -s 1 -g 2M -j 1 --species "$ROOT/data/swamps/dragons.species"
cmp "$WORK/output" "$WORK/swamp-dragons"
report "the default engine" "2 / $wall" "M games/s"
report "against --engine scalar" "$scalar / $wall" times

# time_steps OPTION...: sets $step, the processor's milliseconds for one, with the shell's fork.
time_steps() {
    rm -f "$WORK"/cron.*
    swampd new -s 1 | swampd --restart -n 1M >"$WORK/cron.swamp"
    # shellcheck disable=SC2016 # the inner shell expands it
    measure sh -c 'for _ in $(seq 300); do "$@"; done' sh swampd --state "$WORK/cron.swamp" --restart "$@"
    step=$(calculate "$cpu * 1000 / 300")
}

heading "One cron step, on a swamp that has had a million turns"
time_steps
report "processor time" "$step" ms "< 5"
time_steps --events "$WORK/cron.tsv" --timestamps
report "processor time, with an event log" "$step" ms "< 5"
report "size of the state" "$(wc -c <"$WORK/cron.swamp")" bytes

# time_turns SIZE ENEMIES TURNS: sets $each, in nanoseconds for each enemy and turn. Hek cannot die,
# and the enemies start all over the swamp.
time_turns() {
    swampd new -s 1 --size "$1" --lethal 1M --spawn 0 --fight step | sed '$d' >"$WORK/crowd.swamp"
    awk -v size="$1" -v count="$2" 'BEGIN {
        srand(1)
        while (count--) print "enemy snake", 1 + int(rand() * size), 1 + int(rand() * size)
        print "end"
    }' >>"$WORK/crowd.swamp"
    measure swampd -n "$3" "$WORK/crowd.swamp"
    grep -qx "turn $3" "$WORK/output"
    each=$(calculate "$wall * 1e9 / $3 / (($2 + $(grep -c ^enemy "$WORK/output")) / 2)")
}

heading "The cost of a turn, for each enemy"
time_turns 4096 100000 2000
large=$each
report "size 4096, 100,000 enemies" "$large" ns
report "peak memory" "$megabytes" MB
time_turns 1024 100000 2000
report "the same enemies on 1/16 of the area" "$each" ns
report "16 times the area, against that" "$large / $each" times "< 1.5"
time_turns 4096 1000 200000
report "size 4096, 1,000 enemies" "$each" ns
report "100 times the enemies, against that" "$large / $each" times "< 1.5"
