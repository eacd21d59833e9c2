# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load ../server/server
load ../mayhem-ref/mayhem

teardown() {
    [[ -z ${proxy:-} ]] || kill "$proxy"
    [[ -z ${server:-} ]] || stop
}

# The manual's own recipe, but on a socket in this folder and with a certificate made here.
start_nginx() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 \
        -subj /CN=games.example.org -keyout key.pem -out fullchain.pem 2>/dev/null
    {
        echo "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
        printf '%s_temp_path .;\n' client_body proxy fastcgi uwsgi scgi
        sed -n '/^limit_conn_zone/,/^}/p' "$ROOT/src/cmd/mayhem-ref/mayhem-ref-serve.1" |
            sed "s,listen 443,listen unix:$PWD/tls,; s,/etc/ssl/games,$PWD,; s,:8080,:$port,"
        echo "}"
    } >nginx.conf
    nginx -p "$PWD" -c nginx.conf -e nginx.log 3>&- &
    proxy=$!
    wait_until test -S tls
}

# securely PATH [CURL_OPTION...]
securely() {
    curl -sS --noproxy '*' --max-time 20 --unix-socket tls --cacert fullchain.pem "${@:2}" "https://games.example.org$1"
}

# With -D the server stays the child of this shell.
serve_traced() {
    needs_command strace
    needs_plain_build
    launcher=(strace -D -o trace -s 60 -e 'trace=write,fsync,sendto' "$@")
    serve
}

@test "the manual's nginx recipe carries the page, requests and live events over TLS" {
    needs_command nginx
    needs_command openssl
    serve --allow-host games.example.org
    start_nginx
    assert_contains "$(securely /)" "<html"
    securely /api/events --no-buffer >events 2>/dev/null 3>&- &
    wait_until grep -q '^event: lobby' events
    body=$(securely /api/players -d name=ann -H 'Origin: https://games.example.org')
    securely /api/games -d players=2 -H "Authorization: Bearer $(field token)"
    wait_until grep -q '"games_waiting":1' events
    assert_contains "$(securely /api/players -d name=eve -H 'Origin: https://other.example')" "another Origin"
}

@test "100 rounds of kill -9 under load lose no acknowledged action" {
    survive_kills 100
}

@test "nothing is sent between a write to the journal and its fsync" {
    serve_traced
    crowd "$port" 10 0.5 0
    stop
    wait_until grep -q 'exited with' trace
    awk '/^write\([0-9]+, "(player|game|seat|do) / { unsynced = 1; groups++ }
        /^fsync.* = 0/ { unsynced = 0 }
        /^sendto/ && unsynced { exit 1 }
        /^sendto/ && !groups { exit 1 }
        END { if (groups < 10) exit 1 }' trace
}

@test "a failed fsync is fatal, is not tried again and acknowledges nothing" {
    mkdir state
    serve_traced -e inject=fsync:error=EIO:when=3
    ask - /api/players name=ann
    await_exit
    assert_equal "$status $response" "3 "
    assert_contains "$(<errors)" "state/journal: cannot write: Input/output error"
    assert_equal "$(grep -c '^fsync' trace)" 3
}

@test "an idle stream gets a comment, and the JSON of every route is JSON" {
    needs_command python3
    serve --bot-pause 0
    start_game players=3
    listen events '?game=1&game=2&player=ann'
    must ann /api/games/1/bots bot=random
    act ann resign
    act bob resign
    wait_until grep -q '^: ' events
    for path in games games/1 'games/1?at=3' games/1/steps 'history?player=ann' players/ann stats nothing; do
        ask - "/api/$path"
        echo "data: $body"
    done >replies
    sed -n 's/^data: //p' events replies | python3 -m json.tool --json-lines >/dev/null
}

@test "the millionth player is the last, within a cap on memory" {
    needs_plain_build
    mkdir state
    awk -v bots="$(built_in_bots | grep -c .)" \
        'BEGIN { for (n = 1; n < 1000000 - bots; n++) printf "player p%d %064d\n%s", n, n, n % 1000 ? "" : "\n"; print "" }' |
        seal >state/journal
    launcher=(limited -v 1500000)
    serve
    register last
    ask - /api/players name=late
    assert_reply 429 "a million players"
}

@test "nearly all the connections that the limits allow can be used, within a cap on memory" {
    needs_plain_build
    most=$(ulimit -Hn)
    [[ $most != unlimited ]] && ((most < 24100)) || most=24100
    launcher=(limited -v 300000)
    serve --request-time 1m
    try crowd "$port" $(((most - 100) / 4)) 0 0
    assert_done
}

@test "600 streams of a player whose 1,000 games expire together stay within a cap on memory" {
    needs_plain_build
    serve
    register ann
    repeated 1000 ann /api/games players=2 | wire "$port" >/dev/null
    stop
    launcher=(limited -v 100000)
    serve --wait-time 5s
    hold_many 600 '/api/events?player=ann'
    wait_until shows_at /api/players/ann '"unfinished":0'
}

@test "the tables for comparing names are those that their script writes" {
    needs_command python3
    tables=$ROOT/src/mayhem/server/state/unicode_tables
    python3 "$tables.py" >written.c
    [[ $(head -n 1 written.c) == "$(head -n 1 "$tables.c")" ]] || skip "Python has another version of Unicode"
    cmp written.c "$tables.c"
}

@test "every letter that Python can spell in another way or case is taken in that spelling" {
    needs_command python3
    serve
    python3 - "$port" <<'END'
import http.client, sys, unicodedata, urllib.parse
server = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
def register(name):
    server.request("POST", "/api/players", urllib.parse.urlencode({"name": name}))
    reply = server.getresponse()
    reply.read()
    return reply.status
letters = [chr(code) for code in [*range(0xC0, 0x2000), *range(0x3040, 0x3100), *range(0xAC00, 0xAC40)]]
letters = [letter for letter in letters if unicodedata.ucd_3_2_0.category(letter) in ("Lu", "Ll", "Lo")]
for start in range(0, len(letters), 8):
    name = str(start) + "".join(letters[start:start + 8])
    other = unicodedata.normalize("NFD", name.lower())
    assert (register(name), register(other)) == (200, 409), name
END
}
