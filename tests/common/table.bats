load ../helpers

@test "text lines up wide characters and escapes controls" {
    try layers <<<'日本語 "a\x1b"'
    assert_done $'word    line\n日本語     1\na\\x1b      1'
}

@test "CSV quotes what it must and never holds a formula" {
    try layers -o csv --no-header <<<'a,b "say \"hi\"" =1+1 @cmd -5 -'
    assert_done $'"a,b",1\n"say ""hi""",1\n"\'=1+1",1\n"\'@cmd",1\n-5,1\n-,1'
}

@test "TSV and JSON escape their own separators" {
    try layers -o tsv <<<'"a\tb\\c\n"'
    assert_done $'word\tline\na\\tb\\\\c\\n\t1'
    try layers -o json <<<'"a\"\x01\n"'
    assert_done '{"word":"a\"\u0001\n","line":1}'
}

@test "TSV never holds a formula, even behind a quote" {
    try layers -o tsv --no-header <<<'=1+1 @cmd "\"=1+1\"" -5 -'
    assert_done $'\'=1+1\t1\n\'@cmd\t1\n\'"=1+1"\t1\n-5\t1\n-\t1'
}

@test "no format holds a raw control character" {
    for format in text tsv csv json; do
        layers -o $format --no-header <<<'"a\x1b\x9b\x7f\r\n"' >written
        assert_equal "$format $(LC_ALL=C tr -d '\t -~' <written | od -An -t x1 | xargs)" "$format 0a"
    done
}

@test "a non-blocking standard output gets every byte" {
    awk 'BEGIN { for (word = 0; word < 100000; word++) print word }' >input
    layers -o tsv input >expected
    try_shell 'launch nonblocking layers -o tsv input | { sleep 0.2; cmp - expected; }'
    assert_done ""
}

@test "no rows give no header" {
    try layers -o csv </dev/null
    assert_done ""
}

@test "a closed pipe ends a filter quietly, even where its signal is ignored" {
    seq 200000 >input
    try bash -c 'trap "" PIPE; layers -o tsv input | head -n 1'
    assert_done $'word\tline'
}

@test "at a terminal, a wide summary is cut into blocks that each repeat its first column" {
    script --version 2>/dev/null | grep -q util-linux || skip "util-linux's script is not installed"
    script -qec 'stty cols 40; swampd sim -s 1 -g 10' /dev/null </dev/null | tr -d '\r' >screen
    assert_equal "$(awk 'length > 40' screen)" ""
    blocks=$(awk 'NF { keys[$1]; words[NR % 3] = words[NR % 3] substr($0, 6) }
        END { for (key in keys) count++; print count, "games" words[1], 10 words[2] }' screen)
    assert_equal "$(xargs <<<"$blocks")" "2 $(swampd sim -s 1 -g 10 | xargs)"
}
