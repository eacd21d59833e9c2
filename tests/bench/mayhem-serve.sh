#!/usr/bin/env bash
# mayhem-ref serve on loopback, with its journal on the disk that holds the checkout, beside
# boardgame.io. Processor time and memory are the server's alone, read from Linux's /proc.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

DURATION=${DURATION:-20}
WARM_UP=${WARM_UP:-100}
STATE=$WORK/mayhem-state
PEER=$WORK/boardgame
CROWD=$BIN/.obj/tests/server/crowd
WIRE=$BIN/.obj/tests/server/wire
server=

needs npm npm --version
[[ -d $PEER/node_modules/boardgame.io ]] ||
    npm install --silent --no-package-lock --no-audit --no-fund --prefix "$PEER" boardgame.io@0.50.2
make -s -C "$ROOT" BIN="$BIN" "$CROWD" "$WIRE"

# start COMMAND...: sets $server, $port and $start_seconds.
start() {
    local line started=$EPOCHREALTIME
    exec {listening}< <(exec "$@")
    server=$!
    read -r -t 60 line <&"$listening"
    start_seconds=$(calculate "$EPOCHREALTIME - $started")
    port=${line##*:} port=${port%/}
}

stop() {
    [[ -n $server ]] || return 0
    kill "$server"
    wait "$server" || true
    server=
}
trap stop EXIT

start_ours() {
    start mayhem-ref serve --listen 127.0.0.1:0 --state "$STATE" --bot-pause 0
}

processor_seconds() {
    awk -v ticks="$(getconf CLK_TCK)" '{ print ($14 + $15) / ticks }' "/proc/$server/stat"
}

peak_megabytes() {
    awk '$1 == "VmHWM:" { print $2 * 1024 / 1e6 }' "/proc/$server/status"
}

# load COMMAND...: measures the server between the command's lines "ready" and "done".
load() {
    local before
    {
        read -r _
        before=$(processor_seconds)
        read -r _ actions median slow worst
        cpu=$(calculate "$(processor_seconds) - $before")
        megabytes=$(peak_megabytes)
    } < <("$@")
}

# Every action that was acknowledged must be in the journal, and every finished game legal.
check_journal() {
    (($(grep -c '^do ' "$STATE/journal") >= actions))
    mayhem-ref export --state "$STATE" | mayhem-ref >/dev/null
}

# Streams may take three quarters of the descriptors. A hundred are left for those being replaced.
descriptors=$(ulimit -Hn)
[[ $descriptors != unlimited ]] && ((descriptors < 24000)) || descriptors=24000
streams=$(((descriptors - 24) * 3 / 4 - 100))
((streams < 15000)) || streams=15000

heading "mayhem-ref serve: 10,000 games, $streams streams, $((descriptors / 5)) connections, 5,000 actions a second"
rm -rf "$STATE"
start_ours
load "$CROWD" "$port" 10000 "$DURATION" 5000 "$streams" $((descriptors / 5)) "$WARM_UP"
stop
check_journal
report "actions answered" "$actions / $DURATION" "a second" '>= 4950'
report "peak memory" "$megabytes" MB '< 150'
report "median answer" "$median" ms
report "99% answered within" "$slow" ms '<= 50'
report "slowest answer" "$worst" ms
report "server's share of one processor" "100 * $cpu / $DURATION" %

# post PATH BODY
post() {
    printf 'POST /api/%s HTTP/1.0\nAuthorization: Bearer %s\nContent-Length: %d\n\n%s' \
        "$1" "${token:-}" "${#2}" "$2" | "$WIRE" "$port"
}

# Prints the seconds from the end of the host's turn to the easy bot's first action, in game $1.
easy_bots_wait() {
    local started
    post games 'rounds=2&bot=random' >/dev/null
    started=$EPOCHREALTIME
    post "games/$1/actions" do=end >/dev/null
    until printf 'GET /api/games/%d/log HTTP/1.0\n\n' "$1" | "$WIRE" "$port" | grep '^north' >/dev/null; do :; done
    calculate "$EPOCHREALTIME - $started" '%.6f\n'
}

heading "mayhem-ref serve: games of people beside 1,000 of search bots that never pause"
rm -rf "$STATE"
start_ours
token=$(post players name=host | sed -n 's/.*"token":"\([^"]*\)".*/\1/p')
for id in {1..1000}; do
    post games 'players=3&bot=search&bot=search'
    post "games/$id/actions" do=resign
done >/dev/null
token=$(post players name=person | sed -n 's/.*"token":"\([^"]*\)".*/\1/p')
longest=$(for id in {1001..1020}; do easy_bots_wait "$id"; done | sort -g | tail -n 1)
load "$CROWD" "$port" 20 3 200
stop
report "longest of 20 waits for the easy bot" "1000 * $longest" ms '< 1500'
report "99% of answers in 20 games within" "$slow" ms '<= 50'

heading "mayhem-ref serve: 200 games, flat out"
rm -rf "$STATE"
start_ours
load "$CROWD" "$port" 200 "$DURATION" 0
stop
check_journal
ours=$(calculate "$actions / $cpu")
report "mayhem-ref, journal on: actions" "$ours / 1000" "k a cpu-s"
report "  its peak memory" "$megabytes" MB
export NODE_PATH=$PEER/node_modules
start env NODE_ENV=production node "$HERE/boardgame.cjs" serve
load node "$HERE/boardgame.cjs" play "$port" 200 "$DURATION"
stop
report "boardgame.io 0.50.2, no disk: actions" "$actions / $cpu / 1000" "k a cpu-s"
report "  its peak memory" "$megabytes" MB
report "mayhem-ref against boardgame.io" "$ours / ($actions / $cpu)" times

heading "mayhem-ref serve: a restart on that journal"
start_ours
report "finished games in it" "$(grep -c '^finished ' "$STATE/journal") / 1000" thousand
report "time to start" "1000 * $start_seconds" ms
report "peak memory" "$(peak_megabytes)" MB
stop
rm -rf "$STATE"
