# Loaded after helpers. TEXT may hold the escapes of printf's %b, and options may follow.
# shellcheck disable=SC2154 # bats sets status, output and stderr

count() {
    printf '%b' "$1" >input
    try graphload stats -o tsv --no-header "${@:2}" <input
    output=$(cut -f 2-4 <<<"$output" | tr '\t' ' ')
}

# reads TEXT 'FORMAT VERTICES EDGES'
reads() {
    count "$1" "${@:3}"
    assert_done "$2" || fail "in: $1"
}

# reads_with_notice TEXT 'FORMAT VERTICES EDGES' NOTICE
reads_with_notice() {
    count "$1" "${@:4}"
    { assert_refused 0 "$3" && assert_equal "$output" "$2"; } || fail "in: $1"
}

# refuses TEXT MESSAGE
refuses() {
    count "$1" "${@:3}"
    { assert_refused 2 "$2" && assert_equal "$output" ""; } || fail "in: $1"
}

# becomes TEXT TUNNELS, with "; " for each line end of the result.
becomes() {
    printf '%b' "$1" >input
    try graphload -q "${@:3}" <input
    output=${output//$'\n'/; }
    assert_done "$2" || fail "in: $1"
}

# listed HEADING [VERB]: the names in that list of --help. The lists come from the program's tables.
listed() {
    graphload ${2:+"$2"} --help | sed -n "/^$1:/,/^\$/s/^  \([a-z][a-z0-9-]*\) .*/\1/p" | grep .
}
