# The protocol, from the bot's end.
load ../helpers
load mayhem

# ask BOT LINE...: greets the bot and sends it one request.
ask() {
    try mayhem-ref bot "$1" < <(printf '%s\n' 'mayhem 1' 'turn south' "${@:2}")
}

@test "greedy and search take a winning fight" {
    for bot in greedy search; do
        ask $bot 'order south' 'player south 9 V@c1' 'player north 9 W@c10 G@d10' go
        assert_done $'ready\nc1-c10'
    done
}

@test "a bot passes over lines that it does not know" {
    ask random 'weather fine' 'order south' 'player south 0' 'player north 0' go
    assert_done
    assert_equal "${#lines[@]}" 2
}

@test "every built-in bot can play on a full grid" {
    for rank in {1..10}; do monsters+=" $(echo V@{a..j}"$rank")"; done
    bots=$(built_in_bots)
    for bot in $bots; do
        ask "$bot" 'entry forced' 'order south north' "player south 0 $monsters" 'player north 0' go
        assert_done
    done
}

@test "a bot refuses another version, and a request that makes no position" {
    try mayhem-ref bot random <<<'mayhem 2'
    assert_refused 2 "stdin:1: 'mayhem 2' is not the greeting of this protocol"
    ask random 'player south 0 V@c1' 'player north 0 W@c1' go
    assert_refused 2 "stdin:4: 'W@c1' is not a monster on a free square"
    ask random 'order north south' 'player south 0' 'player north 0' go
    assert_refused 2 "'order' must list remaining players, starting with the one in 'turn'"
    ask random 'order south' 'player south 0' go
    assert_refused 2 "a request needs a 'player' line for two or more"
    ask random 'order south'
    assert_refused 2 "the request ends without 'go'"
}

@test "a mistyped bot gets a suggestion" {
    try mayhem-ref bot serach
    assert_refused 2 "unknown bot 'serach'; did you mean 'search'?"
}
