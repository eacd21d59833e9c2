load ../helpers
load mayhem

@test "the judge gives a row for each game, and numbers those without a name" {
    log 'game friday night' 'south V@c1' 'game' 'players 3' 'west resign' 'south resign'
    try mayhem-ref -o csv game.log
    assert_done 'game,players,result,winner,rounds,lost,monsters,line,reason,forfeit,turn
friday night,2,open,-,1,"0,0","1,0",,,,
2,3,win,north,0,"0,0,0","0,0,0",,,,'
}

@test "an illegal game gives status 1, and later games are still judged" {
    log 'game a' 'south V@c2' 'south V@c3' 'game b' 'north resign'
    try mayhem-ref -o json game.log
    assert_equal "$status:$stderr" 1:
    assert_contains "${lines[0]}" '"result":"illegal"'
    assert_contains "${lines[0]}" '"line":2,"reason":"off the edge"'
    assert_contains "${lines[1]}" '"result":"win","winner":"south"'
}

@test "a turn in progress is continued by its seat's next line, or closed by a pass" {
    start=('south V@c1' 'north W@c10' 'south G@a1 ...')
    assert_equal "$(verdict "${start[@]}" 'south c1-c10' 'north pass')" "open - 2 0,1 2,0"
    assert_equal "$(verdict "${start[@]}" 'south pass' 'north pass')" "open - 2 0,0 2,1"
    assert_equal "$(verdict 'south V@c1 ...' 'south pass' 'north pass')" "open - 1 0,0 1,0"
}

@test "an empty stream gives an empty result" {
    for verb in "" show stats; do
        try mayhem-ref $verb </dev/null
        assert_done ""
    done
}

@test "malformed logs are refused with the file, the line and what would be right" {
    while IFS='|' read -r line message; do
        log 'game' 'seat south ann' "$line"
        try mayhem-ref game.log
        assert_refused 2 "mayhem-ref: game.log:$message"
    done <<'END'
south V@k1|3: 'V@k1' is not an action; expected a placing such as V@c1
south c1-c11|3: 'c1-c11' is not an action
south X@c1|3: 'X@c1' is not an action
south ... V@c1|3: '...' is not an action
suoth V@c1|3: unknown keyword 'suoth'; did you mean 'south'?
south|3: a turn without actions is 'south pass'
south V@c1 pass|3: 'pass' must stand alone
south V@c1 resign|3: 'resign' needs its own line
players 5|3: the number is '5'; expected a whole number from 2 to 4
rounds 0|3: the number is '0'; expected a whole number from 1 to 1000000000
entry free|3: 'entry free' should be 'entry forced'
seat south bob|3: south is named twice
seat west bob|1: west is named in a game of 2; add 'players 3'
seat north|3: too few words
END
}

@test "a heading line after a turn, or given twice, is refused" {
    log 'south pass' 'players 3'
    try mayhem-ref game.log
    assert_refused 2 "game.log:2: 'players' comes after a turn; a new game opens with 'game'"
    log 'players 3' 'players 4'
    try mayhem-ref game.log
    assert_refused 2 "game.log:2: a second 'players' line"
}

@test "the games before a malformed one keep their verdicts" {
    log 'game a' 'north resign' 'game b' 'south V@c2' 'gmae c'
    try mayhem-ref -o tsv game.log
    assert_refused 2 "game.log:5: unknown keyword 'gmae'"
    assert_equal "$(column_of game <<<"$output")" a
}

@test "logs as people save them give the clean file's verdict" {
    clean=$(mayhem-ref "$DATA/games/friday.log")
    sed $'s/$/\r/' "$DATA/games/friday.log" >crlf
    tr '\n' '\r' <"$DATA/games/friday.log" >cr
    tr '[:lower:]' '[:upper:]' <"$DATA/games/friday.log" | sed s/FRIDAY/friday/ >upper
    sed $'s/ /\t  /g; s/^/ /; G' "$DATA/games/friday.log" >spaced
    { printf '\xff\xfe' && iconv -f UTF-8 -t UTF-16LE "$DATA/games/friday.log"; } >utf16
    for file in crlf cr upper spaced utf16; do
        try mayhem-ref $file
        assert_done "$clean"
    done
}

@test "an unknown option and a missing file get the usual statuses" {
    try mayhem-ref --outptu tsv
    assert_refused 2 "did you mean '--output'?"
    try mayhem-ref absent.log
    assert_refused 3 "absent.log: cannot open"
}

@test "a full disk gives status 3" {
    needs_dev_full
    for command in "" show moves stats; do
        try_shell "mayhem-ref $command '$DATA/games/friday.log' >/dev/full"
        assert_refused 3 "cannot write: No space left"
    done
}

@test "a long stream and an endless game are judged in constant memory" {
    needs_plain_build
    try capped 12000 20 mayhem-ref -o tsv < <(yes $'south pass\nnorth pass' | head -n 2000000)
    assert_equal "$status $(column_of rounds <<<"$output")" "0 1000000"
    assert_equal "$(yes game | head -n 300000 | capped 12000 20 mayhem-ref | grep -c .)" 300001
}

@test "a line over the limit is refused, and a failed allocation gives status 3" {
    needs_plain_build
    head -c 17000000 /dev/zero | tr '\0' x >long.log
    try capped 100000 20 mayhem-ref long.log
    assert_refused 2 "long.log:1: the line is over the limit"
    try capped 12000 20 mayhem-ref long.log
    assert_refused 3 "out of memory"
}
