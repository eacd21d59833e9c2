# Holds the manual to the programs. Loaded after helpers.

# Whether the file given first shows the second: line for line, but that a line of three dots
# stands for any lines, and runs of blanks are alike.
shows() {
    awk 'function tidy(line) { gsub(/[ \t]+/, " ", line); sub(/^ /, "", line); sub(/ $/, "", line); return line "" }
        FILENAME == ARGV[1] { shown[shown_count++] = tidy($0); next }
        { real[real_count++] = tidy($0) }
        END {
            for (s = r = 0; r < real_count;) {
                if (s < shown_count && shown[s] == "...") { after_gap = ++s; gap_end = r }
                else if (s < shown_count && shown[s] == real[r]) { s++; r++ }
                else if (after_gap) { s = after_gap; r = ++gap_end }
                else exit 1
            }
            while (s < shown_count && shown[s] == "...") s++
            exit s < shown_count
        }' "$1" "$2"
}

# run_example NUMBER [OPTION-OF-BASH...]: leaves its output in the file "printed".
run_example() {
    (cd work && HOME=$PWD XDG_STATE_HOME='' bash "${@:2}" "../examples/$1.sh") </dev/null >printed 2>&1 3>&-
}

# Runs a page's examples in order, in one folder that holds data/, and compares what they print
# (standard error too) with the page. In the QUICK START, every command must also succeed. An
# example that needs an absent peer is passed over.
assert_examples_hold() {
    local number peer
    mkdir -p examples work && ln -s "$DATA" work/data
    awk -v folder=examples -f "$ROOT/tests/examples.awk" "$1"
    compgen -G 'examples/*.sh' >/dev/null || fail "$1 has no example" || return
    for number in $(cd examples && printf '%s\n' *.sh | sed 's/\.sh$//' | sort -n); do
        for peer in nauty-geng parallel curl dot; do
            if grep -qE "(^|\| *|\()$peer " "examples/$number.sh" && ! command -v $peer >/dev/null; then
                echo "# passed over for want of $peer: ${1##*/}:$number" >&3
                continue 2
            fi
        done
        if [[ -e examples/$number.quick ]]; then
            run_example "$number" -e -o pipefail || fail "$1:$number fails:" "$(tail printed)" || return
        else
            run_example "$number" || true
        fi
        shows "examples/$number.expected" printed ||
            fail "$1:$number prints:" "$(head -n 60 printed)" || return
    done
}

verbs_of() {
    "$1" --help | sed -n '/^verbs/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p'
}

# Lists options as "-s --seed" or "--shard".
options_in_help() {
    local verb
    for verb in "" $(verbs_of "$1"); do "$1" ${verb:+"$verb"} --help; done |
        sed -nE 's/^  (-.), (--[a-z-]+).*/\1 \2/p; s/^      (--[a-z-]+).*/\1/p' | sort -u
}

options_in_pages() {
    sed -nE 's/^\.It Fl (.) , Fl -([a-z-]+).*/-\1 --\2/p; s/^\.It Fl -([a-z-]+).*/--\1/p' "$@" | sort -u
}

assert_manual_matches_help() {
    local verb pages=("$ROOT/src/cmd/$1"/*.1)
    diff <(options_in_help "$1") <(options_in_pages "${pages[@]}") || return
    for verb in $(verbs_of "$1"); do
        grep -qE "^\.(It )?Cm $verb( |$)" "${pages[@]}" || fail "no verb $verb in the manual" || return
    done
}
