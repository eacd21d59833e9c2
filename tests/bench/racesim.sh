#!/usr/bin/env bash
# Simulation against plain C loops, which must give the same odds, and the cost of exact answers.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

boards=$ROOT/data/boards
build_peer race_plain
build_peer chutes_plain

# Prints seat A's win rate and mean moves, from racesim's TSV in $WORK/output.
seat_a() {
    awk -F '\t' 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $at["seat"] == "A" { print $at["win_rate"], $at["mean_moves"] }' "$WORK/output"
}

# agree_nearly 'RATE MEAN' 'RATE MEAN' RATE-TOLERANCE MEAN-TOLERANCE
agree_nearly() {
    awk -v rate="$3" -v mean="$4" '{ exit NF != 4 || ($1 - $3) ^ 2 > rate ^ 2 || ($2 - $4) ^ 2 > mean ^ 2 }' \
        <<<"$1 $2" && return
    echo "bench: the answers differ: $1 against $2" >&2
    exit 1
}

# run_peer COMMAND PLAYERS GAMES: leaves its games a second in $plain, and seat A's odds in $odds.
run_peer() {
    measure "$@"
    plain=$(calculate "$3 / $wall")
    odds=$(awk '$2 == "A" { print $3, $4 }' "$WORK/output")
    report "$1, one thread" "$plain / 1e6" "M games/s"
}

# simulate BOARD PLAYERS GAMES OPTION...: leaves the games a second in $speed.
simulate() {
    measure racesim -s 1 -o tsv -p "$2" -g "$3" "${@:4}" "$boards/$1.board"
    speed=$(calculate "$3 / $wall")
    agree_nearly "$(seat_a)" "$odds" 0.003 0.1
}

# narrow BOARD PLAYERS GAMES TARGET: what a processor without AVX-512 gets.
narrow() {
    racesim -g 1 --engine avx2 "$boards/$1.board" >/dev/null 2>&1 || return 0
    simulate "$1" "$2" "$3" -j 1 --engine avx2
    report "AVX2 alone against the plain loop" "$speed / $plain" times "$4"
}

# A virtual machine's speed drifts by more than this margin, so the two are timed in turns.
median_gain_of_two_threads() {
    local one
    for _ in {1..9}; do
        RUNS=1 simulate classic 4 150000000 -j 1
        one=$speed
        RUNS=1 simulate classic 4 300000000 -j 2
        calculate "$speed / $one" '%.6g\n'
    done | sort -g | sed -n 5p
}

heading "racesim: the classic board, four players"
run_peer race_plain 4 3000000
simulate classic 4 100000000 -j 1
report "racesim, one thread" "$speed / 1e6" "M games/s"
report "  against race_plain" "$speed / $plain" times ">= 20"
report "  against the long-term goal" "$speed / $plain" times ">= 40"
gain=$(median_gain_of_two_threads)
report "two threads against one" "$gain" times ">= 1.8"
RUNS=1 simulate classic 4 400000000 -j 2
report "memory for 400 million games" "$megabytes" MB "< 20"
narrow classic 4 100000000 ">= 20"
RUNS=1 simulate classic 4 2000000 -j 1 --engine scalar
report "the scalar engine against race_plain" "$speed / $plain" times
RUNS=1 simulate classic 4 500000 -j 1 --engine list
report "the list engine against race_plain" "$speed / $plain" times

heading "racesim: Chutes and Ladders, two players"
run_peer chutes_plain 2 5000000
simulate chutes 2 60000000 -j 1
report "racesim, one thread" "$speed / 1e6" "M games/s"
report "  against chutes_plain" "$speed / $plain" times ">= 10"
narrow chutes 2 60000000 ">= 10"

# solve BOARD PLAYERS [TARGET]: also holds the answer to a simulation's.
solve() {
    measure racesim exact -o tsv -p "$2" --memory 8G "$boards/$1.board"
    odds=$(seat_a)
    report "$1, $2 players" "$wall" s "${@:3}"
    report "  memory" "$megabytes" MB "< 8590"
    RUNS=1 simulate "$1" "$2" 2000000
}

heading "racesim exact"
solve classic 2 "< 0.5"
RUNS=1 solve goose 3 "< 10"
if (($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) >= 8 << 30)) && [[ -z ${QUICK:-} ]]; then
    RUNS=1 solve classic 3
else
    echo "  classic, 3 players: passed over, since QUICK is set or there is less than 8 GiB"
fi

# A `hold` on the foot of a ladder is never stood on, but makes the players count as meeting. They
# then get the joint chain that release 1.0 used for every board.
heading "racesim exact: players who never meet"
RUNS=1 measure racesim exact -p 3 -o tsv --set 'hold 1' "$boards/chutes.board"
joint=$wall odds=$(seat_a)
report "Chutes and Ladders, 3 players, on a joint chain" "$joint" s
measure racesim exact -p 3 -o tsv "$boards/chutes.board"
agree_nearly "$(seat_a)" "$odds" 1e-9 1e-9
measure racesim exact -p 8 -o tsv "$boards/chutes.board"
report "8 players, from one player's chain" "$wall" s
report "  against the joint chain for 3" "$joint / $wall" times ">= 100"

heading "racesim balance: the classic board, four players"
RUNS=1 measure racesim balance -s 1 -p 4 -j 2 "$boards/classic.board"
report "time" "$wall" s "<= 60"
spread=$(racesim -s 2 -g 100M -p 4 --table summary -o tsv "$WORK/output" | awk -F '\t' 'NR == 2 { print $14 }')
report "spread, on 100 million games of another seed" "$spread" "" "<= 0.003"

heading "racesim exact: Ur with four pieces, under best play"
build_peer ur_solver_plain
RUNS=1 measure ur_solver_plain 4
plain=$wall odds="$(awk '{ print $NF }' "$WORK/output") 0"
report "ur_solver_plain, which proves no bound" "$plain" s
for jobs in 1 2; do
    RUNS=2 measure racesim exact -p 2 -j $jobs --precision 1e-6 --set 'pieces 4' -o tsv "$boards/ur.board"
    agree_nearly "$(seat_a) 0" "$odds" 6e-6 0
    report "racesim, -j $jobs" "$wall" s
    times[jobs]=$wall
done
report "one thread against ur_solver_plain" "$plain / ${times[1]}" times ">= 2"
report "  against the long-term goal" "$plain / ${times[1]}" times ">= 10"
report "two threads against one" "${times[1]} / ${times[2]}" times ">= 1.7"
