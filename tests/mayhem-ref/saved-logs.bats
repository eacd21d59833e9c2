# A tournament's log after an editor or a version control system has saved it again.
load ../helpers

play() {
    mayhem-ref tournament -q --rounds 3 greedy random "$@"
}

@test "a log with CRLF, trailing blanks or a byte-order mark is resumed, with its seed" {
    play -s 12 -g 4 >whole.log
    for ending in '\r' '  '; do
        { printf '\xEF\xBB\xBF' && play -s 12 -g 2 | awk -v ending="$ending" '{ print $0 ending }'; } >saved.log
        play -g 4 --log saved.log
        tail -c +4 saved.log | tr -d '\r' | sed 's/ *$//' | cmp - whole.log
    done
}

@test "a heading that only begins like the right one is from another tournament" {
    play -s 12 -g 2 >saved.log
    try play -s 1 -g 4 --log saved.log
    assert_refused 2 "saved.log:1: this is from another tournament"
}

@test "a log in UTF-16 or with CR alone is refused for that, and kept" {
    play -s 1 -g 2 | tr '\n' '\r' >cr.log
    printf '\xFF\xFEg\0a\0m\0e\0 \0\x31\0\n\0' >utf16.log
    for log in cr.log utf16.log; do
        cp $log before
        try play -s 1 -g 4 --log $log
        assert_refused 2 "$log:1: games cannot be added to text of this kind; save it as UTF-8"
        cmp $log before
    done
}
