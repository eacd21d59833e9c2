# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server

GET='GET /api/stats HTTP/1.1\r\n'
POST='POST /api/players HTTP/1.1\r\nHost: localhost\r\n'
CHUNKED=$POST'Transfer-Encoding: chunked\r\n\r\n'

# refuses CODE TEXT REQUEST: the server must also close by itself, since the client holds on.
refuses() {
    send "$3" hold
    assert_reply "$1" '{"error":"' "$2" || fail "after: $3"
}

@test "what RFC 9112 forbids gets 400 and ends the connection" {
    serve
    refuses 400 'Host header is missing' "$GET\r\n"
    refuses 400 repeated "${GET}Host: localhost\r\nhost: localhost\r\n\r\n"
    refuses 400 folded "${GET}Host: localhost\r\nA: b\r\n c\r\n\r\n"
    refuses 400 'Name: value' "${GET}Host : localhost\r\n\r\n"
    refuses 400 'Name: value' "${GET}Host: localhost\rA: b\r\n\r\n"
    refuses 400 together "${POST}Content-Length: 3\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"
    refuses 400 repeated "${POST}Content-Length: 1\r\nContent-Length: 2\r\n\r\nab"
    refuses 400 'whole number' "${POST}Content-Length: -1\r\n\r\n"
    refuses 400 'is chunked' "${POST}Transfer-Encoding: gzip, chunked\r\n\r\n"
    refuses 400 hexadecimal "${CHUNKED}x\r\n"
    refuses 400 CRLF "${CHUNKED}1\na\n"
    refuses 400 'longer than' "${CHUNKED}1\r\nabc\r\n"
    refuses 400 version 'GET / HTTP/2.0\r\n\r\n'
    refuses 400 'request line' '\x16\x03\x01\x00\n'
}

@test "oversized requests are refused without waiting for the rest" {
    serve
    refuses 413 4096 "${POST}Content-Length: 4097\r\n\r\n"
    refuses 413 4096 "${CHUNKED}ffffffffffffffffffff\r\n"
    refuses 413 4096 "${CHUNKED}1;$(printf %040000d 0)"
    refuses 414 16384 "GET /$(printf %017000d 0)"
    refuses 431 16384 "${GET}Cookie: $(printf %017000d 0)"
    must - /api/players "name=ann&rest=$(printf %04082d 0)"
}

@test "a refusal reaches a client that is still sending" {
    serve
    exchange < <(printf '%b' "${POST}Content-Length: 3000000\r\n\r\n" && head -c 3000000 /dev/zero)
    assert_reply 413
}

@test "a chunked body is read, a byte at a time too" {
    serve
    send "${CHUNKED}5;note\r\nname=\r\nA\r\nannabellee\r\n0\r\nTrailer: x\r\n\r\n" drip
    assert_reply 200 '"name":"annabellee"'
}

@test "pipelined requests are answered in order, however many" {
    serve
    exchange < <(request - /api/players/ann && request - /api/players name=ann && repeated 2000 - /api/players/ann)
    assert_equal "$(grep -o '^HTTP/1.1 ...' <<<"$response" | uniq -c | xargs)" "1 HTTP/1.1 404 2001 HTTP/1.1 200"
}

@test "HEAD, HTTP/1.0, absolute targets, bare LF and Expect are understood" {
    serve
    send 'HEAD /api/stats HTTP/1.1\r\nHost: localhost\r\nConnection: TE, Close\r\n\r\n' hold
    assert_reply 200
    assert_lacks "$response" games_played
    send '\r\nGET /api/stats HTTP/1.0\n\n' hold
    assert_reply 200 games_played
    send 'GET http://localhost:1/api/stats?x HTTP/1.1\r\nHost: other.example\r\n\r\n'
    assert_reply 200 games_played
    hold < <(printf '%b' "${POST}Expect: 100-continue\r\nContent-Length: 8\r\n\r\n")
    assert_equal "$(code_on "$held")" 100
}

@test "a request that stops short, or a body that is no form, is refused" {
    serve
    send "${POST}Content-Length: 20\r\n\r\nname=ann"
    assert_reply 400 "before the request was complete"
    send "${POST}Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}"
    assert_reply 415 form-encoded
}

@test "Host must be an address, localhost or an allowed name" {
    serve --allow-host Games.Example --allow-host second.example
    for host in localhost:1 127.0.0.1 '[::1]:80' games.example:443 SECOND.example; do
        send "${GET}Host: $host\r\n\r\n"
        assert_reply 200
    done
    for host in other.example 127.0.0.1.other.example localhost.other.example; do
        refuses 403 allow-host "${GET}Host: $host\r\n\r\n"
    done
    refuses 400 Host "${GET}Host: localhost@other.example\r\n\r\n"
}

@test "Origin must be the server's own" {
    serve --allow-host games.example
    for origin in http://localhost:1 https://games.example; do
        send "${GET}Host: localhost:1\r\nOrigin: $origin\r\n\r\n"
        assert_reply 200
    done
    for origin in null http://other.example http://localhost:2 http://127.0.0.1:2; do
        refuses 403 Origin "${POST}Origin: $origin\r\nContent-Length: 8\r\n\r\nname=ann"
    done
    ask - /api/players/ann
    assert_reply 404
}

@test "blanks may come before a chunk's extension, but not after a bare size" {
    serve
    send "${CHUNKED}6 \t;a=b\r\nname=a\r\n0\r\n\r\n"
    assert_reply 200 '"name":"a"'
    send "${CHUNKED}6 \r\nname=b\r\n0\r\n\r\n"
    assert_reply 400 hexadecimal
}

@test "replies, refusals and streams carry the date" {
    serve
    listen stream
    ask - /api/stats
    echo "$response" >reply
    send 'nonsense\r\n\r\n'
    echo "$response" >refusal
    for file in stream reply refusal; do
        grep -Eq '^Date: [A-Z][a-z]{2}, [0-3][0-9] [A-Z][a-z]{2} 20[0-9]{2} [0-9:]{8} GMT' "$file"
    done
}
