#!/usr/bin/env bash
# racesim's simulation against plain C loops, which must give the same odds.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

# A row is a board, its players, its peer, and the engines, each with its target if it has one.
RACES=(
    'classic       4 race_plain          default>=30 avx2>=30 narrow>=10 scalar>=1 list'
    'chutes        2 chutes_plain        default>=10 avx2>=10 narrow scalar'
    'chutes_reroll 2 chutes_reroll_plain avx2 narrow scalar'
    'goose         4 goose_plain         default>1 narrow scalar'
    'cherry        4 cherry_plain        default>1 narrow scalar'
    'candy         4 candy_plain         default>1 narrow scalar'
    'monopoly      1 monopoly_plain      default>1 narrow scalar'
    'pig           2 pig_plain           default>1 narrow scalar'
    'ur            2 ur_plain            default>1 narrow scalar'
    'ludo          4 ludo_plain          default>1 narrow scalar'
)
shopt -s inherit_errexit
RUNS=1
SECONDS_A_RUN=0.4

# set_command BOARD PLAYERS ENGINE: sets $simulate, a command that lacks only its number of games.
set_command() {
    simulate=(racesim -s 1 -o tsv -p "$2" "$ROOT/data/boards/${1%_reroll}.board")
    [[ $1 != *_reroll ]] || simulate+=(--set 'reroll 6' --set 'skip 50')
    [[ $3 == default ]] || simulate+=(--engine "$3")
    simulate+=(-j 1 -g)
}

# Whether racesim refuses the engine for this board or processor. Any other failure ends the script.
is_refused() {
    "${simulate[@]}" 1 >/dev/null 2>"$WORK/errors" && return 1
    [[ ${simulate[*]} == *--engine* ]] && grep -q engine "$WORK/errors" && return
    cat "$WORK/errors" >&2
    exit 1
}

# games_for_a_run COMMAND...: how many games take $SECONDS_A_RUN, judged from a short trial.
games_for_a_run() {
    local games
    for ((games = 100; ; games *= 3)); do
        measure "$@" "$games"
        (($(calculate "$wall < $SECONDS_A_RUN / 4"))) || break
    done
    calculate "1 + $games * $SECONDS_A_RUN / $wall" %.0f
}

# time_in_turns PAIRS FIRST... -- SECOND...: each command takes a number of games as its last word.
# A virtual machine's speed drifts, so this sets $ratio to the median of the second's speed over the
# first's. It also sets their median games a second, and leaves their output in $WORK/first and
# $WORK/output.
time_in_turns() {
    local pairs=$1 first=() pair first_wall
    while shift && [[ $1 != -- ]]; do
        first+=("$1")
    done
    shift
    first_games=$(games_for_a_run "${first[@]}")
    second_games=$(games_for_a_run "$@")
    for ((pair = 0; pair < pairs; pair++)); do
        measure "${first[@]}" "$first_games"
        first_wall=$wall
        mv "$WORK/output" "$WORK/first"
        measure "$@" "$second_games"
        echo "$(calculate "$first_games / $first_wall") $(calculate "$second_games / $wall")"
    done >"$WORK/speeds"
    first_speed=$(awk '{ print $1 }' "$WORK/speeds" | median)
    second_speed=$(awk '{ print $2 }' "$WORK/speeds" | median)
    ratio=$(awk '{ print $2 / $1 }' "$WORK/speeds" | median)
}

median() {
    sort -g | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

# The peer, timed first, must be within five standard errors of racesim: in seat A's win rate and
# mean moves or, on an endless loop, in each square's share of the visits.
check_odds() {
    awk -F '\t' -v games="$second_games" -v peer_games="$first_games" '
        function check(what, ours, theirs, error) {
            checked++
            if ((ours - theirs) ^ 2 <= 25 * error ^ 2 * (1 + games / peer_games)) return
            print "bench: " what " is " ours ", but the peer has " theirs >"/dev/stderr"
            failed = 1
        }
        FILENAME == ARGV[1] { share_or_rate[$2] = $3; moves[$2] = $4; next }
        FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        "share" in at {
            share = $at["share"]
            check("the share of square " $at["square"], share, share_or_rate[$at["square"]],
                share ? share / sqrt($at["visits"]) : 0)
        }
        "seat" in at && $at["seat"] == "A" {
            check("the win rate", $at["win_rate"], share_or_rate["A"], $at["win_rate_ci"] / 1.96)
            check("the mean of moves", $at["mean_moves"], moves["A"], $at["mean_moves_ci"] / 1.96)
        }
        END {
            if (!checked) print "bench: racesim printed no odds" >"/dev/stderr"
            exit failed || !checked
        }' "$WORK/first" "$WORK/output"
}

# report_ratio WHAT [TARGET]
report_ratio() {
    report "$1 ($(calculate "$second_speed / 1e6" %.3g) to $(calculate "$first_speed / 1e6" %.3g) M games/s)" \
        "$ratio" times "${@:2}"
}

# compare BOARD PLAYERS PEER ENGINE-AND-TARGET
compare() {
    local engine=${4%%>*}
    local target=${4#"$engine"}
    set_command "$1" "$2" "$engine"
    if is_refused; then
        echo "  $engine: passed over, since racesim refuses it here"
        return
    fi
    time_in_turns 5 "$3" "$2" -- "${simulate[@]}"
    check_odds
    report_ratio "$engine" ${target:+"${target/[0-9]*/} ${target//[>=]/}"}
    case $1:$engine in
    classic:default) report "  against the long-term goal" "$ratio" times ">= 40" ;;
    chutes_reroll:avx2) # This shows what the two rules cost. The games differ, and so do their odds.
        time_in_turns 5 chutes_plain "$2" -- "${simulate[@]}"
        report_ratio "  against chutes_plain" ">= 3"
        ;;
    esac
}

for race in "${RACES[@]}"; do
    read -r board players peer engines <<<"$race"
    heading "racesim on one thread against $peer: $board, $players playing"
    build_peer "$peer"
    for engine in $engines; do
        compare "$board" "$players" "$peer" "$engine"
    done
done

heading "racesim on two threads: classic, 4 playing"
classic=(racesim -s 1 -o tsv -p 4 "$ROOT/data/boards/classic.board")
time_in_turns 9 "${classic[@]}" -j 1 -g -- "${classic[@]}" -j 2 -g
report_ratio "against one thread" ">= 1.8"
measure "${classic[@]}" -j 2 -g 400M
report "memory for 400 million games" "$megabytes" MB "< 20"
