# Outside bots that go wrong, and what is left of them afterwards.
load ../helpers
load mayhem

FAKE="'$HERE/fake-bot.sh'"

# assert_forfeits FAULT REASON [OPTION...]: in both games of a match, and no process is left.
assert_forfeits() {
    try mayhem-ref match -s 1 -g 2 --name fake --turn-time 15s "${@:3}" "$FAKE $1" random
    assert_equal "$status ${stderr%%;*}" "0 mayhem-ref: 'fake' forfeited 2 games: ${2%% *}"
    assert_equal "$(grep resign <<<"$output")" "south resign $2"$'\n'"north resign $2"
    assert_equal "$(mayhem-ref -o tsv <<<"$output" | column_of winner | xargs)" "north south"
    [[ ! -e pids ]] || wait_until all_gone pids
}

@test "a bot that exits at once or crashes later forfeits as exited" {
    assert_forfeits exit exited
    assert_forfeits crash exited
}

@test "a bot that exits while its child holds the pipe forfeits as exited, and the child is killed" {
    assert_forfeits exit-leaving-child exited
}

@test "a bot that hangs forfeits on time, at start-up or in a turn" {
    assert_forfeits mute startup-timeout --startup-time 100ms
    assert_contains "$stderr" "must flush"
    assert_forfeits hang timeout --turn-time 100ms
}

@test "a bot that answers without reading forfeits" {
    assert_forfeits never-read not-reading
}

@test "a bot that floods forfeits, with lines, comments or one endless line" {
    for fault in flood flood-comments flood-one-line; do assert_forfeits $fault flood; done
}

@test "floods are met in bounded memory" {
    needs_plain_build
    try capped 30000 20 mayhem-ref match -j 1 -g 20 --turn-time 15s 'cat /dev/zero' random
    assert_refused 0 "forfeited 20 games: flood"
}

@test "a bot that prints half a line forfeits, whether it then hangs or exits" {
    assert_forfeits half-line "half-line V@" --turn-time 1s
    assert_forfeits half-line-exit "half-line pass"
}

@test "a bot that talks nonsense forfeits, and its words stay text in the log" {
    assert_forfeits greet-wrongly "garbled hello"
    assert_forfeits garble 'garbled "V@c1 \x1b[2J�"'
}

@test "a bot that plays illegally forfeits, with the rule that it broke" {
    assert_forfeits cheat "illegal e5-e6 (empty square)"
    assert_forfeits none "illegal pass (must place a monster)" --entry forced
}

@test "a bot is started again after a forfeit, and the others play on" {
    mayhem-ref match -q -s 1 -g 3 -j 1 --turn-time 15s "$FAKE crash-in-game-2" random greedy >game.log
    assert_equal "$(grep -E '^game|resign' game.log | xargs)" "game 1 game 2 west resign exited game 3"
    assert_equal "$(mayhem-ref -o tsv game.log | column_of result | grep -cE 'win|draw') $(grep -c . pids)" "3 2"
}

@test "comments, blank lines, capitals, CRLF and resigning are no fault" {
    try mayhem-ref match -g 2 --rounds 2 --turn-time 15s "$FAKE chat" "$FAKE give-up"
    assert_done
    assert_equal "$(grep resign <<<"$output" | xargs)" "north resign south resign"
}

@test "start-up is not charged to the first turn" {
    try mayhem-ref match -g 1 --rounds 1 "$FAKE slow-start" random
    assert_done
}

@test "time for which the referee is stopped is not charged to a bot" {
    mayhem-ref match -g 1 --rounds 1 --turn-time 1s "$FAKE wait-for-go-ahead" random >game.log 3>&- &
    wait_until test -e waiting
    kill -STOP $! && sleep 1.1 && kill -CONT $! && sleep 0.05 && touch go-ahead
    wait $!
    assert_lacks "$(<game.log)" resign
}

@test "a bot sees its input end, and the children that it leaves are killed" {
    try mayhem-ref match -g 2 -j 2 --rounds 2 --turn-time 15s "$FAKE start-children" random
    assert_done
    wait_until all_gone pids
    assert_contains "$(<saw-end-of-input)" start-children
}

# Starts a match whose third game hangs, and returns once all the others are over.
start_stuck_match() {
    launch foreground mayhem-ref match -s 1 -g 5 -j 2 --rounds 2 --turn-time 60s "$FAKE hang-in-game-3" random >game.log 3>&- &
    match=$!
    wait_until test -e hanging -a -e saw-end-of-input
}

# bats test_tags=threads
@test "Ctrl-C keeps the finished games, leaves no child, and spares other processes" {
    sleep 600 3>&- &
    bystander=$!
    start_stuck_match
    kill -INT $match
    wait $match || ended=$?
    kill $bystander
    assert_equal "$ended $(mayhem-ref -o tsv game.log | column_of game | xargs)" "130 1 2 4 5"
    wait_until all_gone pids
}

@test "no child outlives a referee that is killed outright" {
    start_stuck_match
    kill -KILL $match
    wait_until all_gone pids
}

@test "a full disk gives status 3, and leaves no child" {
    needs_dev_full
    try_shell "mayhem-ref match -g 1e9 --rounds 1 --turn-time 15s \"$FAKE start-children\" random >/dev/full"
    assert_refused 3 "cannot write: No space left"
    wait_until all_gone pids
}

@test "a closed pipe ends a match quietly, and leaves no child" {
    try_shell "mayhem-ref match -g 1e9 --rounds 1 --turn-time 15s \"$FAKE start-children\" random | head -n 1"
    assert_done "game 1"
    wait_until all_gone pids
}

@test "a bot that the system cannot start is the system's failure, not a forfeit" {
    try_shell "exec 3>&- 4>&-; ulimit -n 6; mayhem-ref match -j 1 true random"
    assert_refused 3 "cannot start a bot: "
    assert_equal "$output" ""
}

@test "a command that cannot be started stops a match or tournament, with advice and no game" {
    mkdir "my bots" && touch plain.sh && cp "$DATA/bots/gatekeeper.sh" bot.sh && cp bot.sh "my bots"
    while IFS='|' read -r bot advice; do
        for verb in match tournament; do
            try mayhem-ref $verb -g 2 greedy random "$bot"
            assert_refused 2 "$advice"
            assert_equal "$output" ""
        done
    done <<END
bot.sh|write ./bot.sh
my bots/bot.sh|needs quotes of its own
./plain.sh|is executable
sh absent.sh|cannot start 'sh absent.sh'
gredy|did you mean 'greedy'?
END
}

@test "what a reply has after the end of the game is dropped, not punished" {
    try mayhem-ref match -s 1 -g 1 --turn-time 15s "$FAKE overrun" "$FAKE none"
    assert_done
    assert_equal "$(mayhem-ref -o tsv <<<"$output" | column_of lost)" 10,0
}
