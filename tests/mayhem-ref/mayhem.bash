# shellcheck disable=SC2154 # bats sets output

# log LINE...: writes the lines to game.log.
log() {
    printf '%s\n' "$@" >game.log
}

# verdict LINE...: the judge's row, from `result` to `reason`, with spaces between the columns.
verdict() {
    printf '%s\n' "$@" | mayhem-ref -o tsv --no-header | cut -f 3-9 | tr '\t' ' ' | sed 's/ *$//'
}

# assert_illegal REASON LINE...: the last line, and no earlier one, breaks that rule.
assert_illegal() {
    local lines
    lines=$(printf '%s\n' "${@:2}" | wc -l)
    assert_equal "$(verdict "${@:2}" | cut -d ' ' -f 1,6-)" "illegal $((lines)) $1"
}

# Lines in which south and north each lose N monsters, and are left with none.
trades() {
    local trade
    for ((trade = 0; trade < $1; trade++)); do
        printf '%s\n' 'south V@a1' 'north V@a10' "${@:2}" "${@:2}" 'south a1-a10' 'north pass'
    done
}

is_zombie() {
    [[ $(ps -o stat= -p "$1") == *Z* ]]
}

# Whether every process whose id is in the file has ended, reaped or not.
all_gone() {
    local process
    while read -r process; do
        ! kill -0 "$process" 2>/dev/null || is_zombie "$process" || return
    done <"$1"
}

# Prints the names in the table of built-in bots, as --help lists them. It fails if it finds none.
built_in_bots() {
    mayhem-ref match --help | sed -n '/^built-in bots:/,/^$/s/^  \([^ ][^ ]*\) .*/\1/p' | grep .
}

needs_dev_full() {
    [[ -c /dev/full ]] || skip "this system has no /dev/full"
}
