# Starts servers on loopback and talks to them. Loaded after helpers.
# shellcheck disable=SC2034,SC2154 # the tests read what these set

PATH=$PATH:$BIN/.obj/tests/server

# set_token WHO TOKEN. Each is kept in a variable of its own, as bash 3.2 has no associative arrays.
set_token() {
    printf -v "token_$1" %s "$2"
}

token_of() {
    local variable=token_$1
    printf %s "${!variable}"
}

# serve [OPTION...]: on the folder `state`. Sets $server and $port; its errors go to `errors`.
# The words in the array $launcher go before the command.
serve() {
    local line
    rm -f started && mkfifo started
    "${launcher[@]}" mayhem-ref serve --listen 127.0.0.1:0 --state state --seed 1 "$@" >started 2>errors 3>&- &
    server=$!
    read -r -t 20 line <started || fail "the server did not start: $(<errors)" || return
    port=${line##*:} port=${port%/}
}

# limited ULIMIT_OPTION VALUE COMMAND...: a launcher.
limited() {
    ulimit "$1" "$2" && exec "${@:3}"
}

# Waits for the server to end, and sets $status.
await_exit() {
    status=0
    wait "$server" 2>/dev/null || status=$?
    server=
}

stop() {
    kill -CONT "$server" && kill "$server"
    await_exit
    assert_equal "status $status: $(<errors)" "status 0: $(<errors)"
}

crash() {
    kill -KILL "$server"
    await_exit
}

# A clean stop after every test is what lets a sanitizer look for leaks.
teardown() {
    [[ -z ${server:-} ]] || stop
}

# Like `try`, for a server that must not start.
try_to_serve() {
    try mayhem-ref serve --listen 127.0.0.1:0 --state state "$@"
}

# request WHO PATH [BODY]: prints a request, a POST if it has a body. WHO is a name, or - for nobody.
request() {
    local LC_ALL=C method=GET
    (($# < 3)) || method=POST
    printf '%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\n' "$method" "$2"
    [[ $1 == - ]] || { printf 'Authorization: Bearer ' && token_of "$1" && printf '\r\n'; }
    (($# < 3)) || printf 'Content-Length: %d\r\n' "${#3}"
    printf '\r\n%s' "${3:-}"
}

# repeated COUNT WHO PATH [BODY]: prints the request so many times. An N in the path counts from 1.
repeated() {
    TEXT=$(request "${@:2}" && echo .) awk -v count="$1" \
        'BEGIN { text = ENVIRON["TEXT"]; sub(/\.$/, "", text); split(text, part, /\/N\//)
            for (n = 1; n <= count; n++) printf "%s", (2 in part) ? part[1] "/" n "/" part[2] : text }'
}

# Sends standard input, and sets $response, its $code and its $body.
exchange() {
    response=$(wire "$port" "$@")
    code=${response:9:3} body=${response#*$'\r\n\r\n'}
}

ask() {
    exchange < <(request "$@")
}

# send TEXT [MANNER], with backslash escapes.
send() {
    exchange "${@:2}" < <(printf '%b' "$1")
}

# assert_reply CODE [TEXT...]: each TEXT is part of the body.
assert_reply() {
    local text
    assert_equal "$code $body" "$1 $body" || return
    for text in "${@:2}"; do assert_contains "$body" "$text" || return; done
}

must() {
    ask "$@" && assert_reply 200
}

# The first value of that name in the body, if it is a word or a number.
field() {
    local pattern="\"$1\":\"?([^\",}]*)"
    [[ $body =~ $pattern ]] && echo "${BASH_REMATCH[1]}"
}

# The ids of the games in the body.
listed_ids() {
    grep -o '{"id":[0-9]*' <<<"$body" | cut -d : -f 2 | xargs
}

register() {
    local name pattern='"token":"([0-9a-f]{64})"'
    for name; do
        must - /api/players "name=$name" || return
        [[ $body =~ $pattern ]] && set_token "$name" "${BASH_REMATCH[1]}"
    done
}

# Game 1, with ann at south and bob at north. South is first in round 1, and north in round 2.
start_game() {
    register ann bob && must ann /api/games "${1:-players=2}" && must bob /api/games/1/join ''
}

act() {
    ask "$1" /api/games/1/actions "do=$2"
}

# change_seats ID COUNT: ann adds and removes a bot so many times, which makes twice as many events.
change_seats() {
    local batch
    { request ann "/api/games/$1/bots" bot=random && request ann "/api/games/$1/bots/remove" seat=north; } >pair
    TEXT=$(<pair) awk 'BEGIN { for (n = 0; n < 500; n++) printf "%s", ENVIRON["TEXT"] }' >pairs
    for ((batch = 0; batch < $2; batch += 500)); do wire "$port" <pairs >/dev/null; done
}

# shows_at PATH TEXT, for wait_until.
shows_at() {
    ask - "$1" && [[ $body == *"$2"* ]]
}

# listen FILE [QUERY]: collects an event stream until the server stops.
listen() {
    request - "/api/events${2:-}" | wire "$port" hold >"$1" 3>&- &
    wait_until grep -qs '^event: lobby' "$1"
}

# Opens a connection as the descriptor $held, and sends standard input down it. The numbers start
# at 20, clear of those that bash and bats use.
hold() {
    held=$((${held:-19} + 1))
    eval "exec $held<>/dev/tcp/127.0.0.1/$port"
    cat >&"$held"
}

# hold_many COUNT PATH: so many connections GET the path, and never read.
hold_many() {
    local count
    for ((count = 0; count < $1; count++)); do
        held=$((${held:-19} + 1))
        ((held != 255)) || held=256 # bash keeps 255 for itself
        eval "exec $held<>/dev/tcp/127.0.0.1/$port"
        printf 'GET %s HTTP/1.0\r\n\r\n' "$2" >&"$held"
    done
}

# Prints the status code of the next response on a descriptor.
code_on() {
    local line
    read -r -t 20 line <&"$1" && echo "${line:9:3}"
}

# at_once FILE...: the requests all reach one iteration of the server's loop. Sets $codes, in ascending order.
at_once() {
    local file descriptor descriptors=()
    kill -STOP "$server"
    for file; do
        hold <"$file"
        descriptors+=("$held")
    done
    kill -CONT "$server"
    codes=$(for descriptor in "${descriptors[@]}"; do code_on "$descriptor"; done | sort | xargs)
}

# Kills a server under load so many times. Every acknowledged action must be there afterwards.
survive_kills() {
    local round
    for ((round = 0; round < $1; round++)); do
        serve --quiet
        crowd "$port" 10 20 0 list >"acknowledged.$round" 3>&- &
        wait_until grep -qs acknowledged "acknowledged.$round"
        sleep "0.0$((round % 10))"
        crash
        wait $!
    done
    serve --quiet
    assert_equal "$(cat acknowledged.* | recall "$port")" "$(cat acknowledged.* | grep -c acknowledged)"
    must - /api/stats
    assert_equal "$(field games_played)" "$(mayhem-ref export --state state | grep -c '^game ' || true)"
}
