#!/usr/bin/env bash
# The cost of racesim's exact answers, which a simulation or a plain solver must confirm.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

boards=$ROOT/data/boards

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

# solve BOARD PLAYERS [TARGET]: also holds the answer to a simulation's.
solve() {
    measure racesim exact -o tsv -p "$2" --memory 8G "$boards/$1.board"
    odds=$(seat_a)
    report "$1, $2 players" "$wall" s "${@:3}"
    report "  memory" "$megabytes" MB "< 8590"
    RUNS=1 measure racesim -s 1 -o tsv -p "$2" -g 2000000 "$boards/$1.board"
    agree_nearly "$(seat_a)" "$odds" 0.003 0.1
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
