load ../helpers
load ../manual

PAGES=("$ROOT"/src/cmd/*.[157] "$ROOT"/src/cmd/*/*.[157])

# Prints a word for each part of the first section after NAME and SYNOPSIS: its title, "sentence" for
# a line of one sentence that ends in a colon, "example", and "data" for the note on that folder.
opening_of() {
    awk '/^\.Sh (NAME|SYNOPSIS)$/ { next }
        /^\.Sh / { if (inside++) exit; print substr($0, 5); next }
        !inside || /^\.Pp/ { next }
        /^\.Bd/ { getline; print(/^\$ / ? "example" : "block"); while (!/^\.Ed/ && getline); next }
        /^The folder$/ { print "data"; while (!/\.$/ && getline); next }
        { print(/^[A-Z].*:$/ && !/[.?] / ? "sentence" : "text") }' "$1" | paste -sd ' ' -
}

@test "every page opens with three sentences, each with its example" {
    for page in "${PAGES[@]}"; do
        wanted="QUICK START sentence example sentence example sentence example"
        if sed '/^\.Sh DESCRIPTION/q' "$page" | grep -q ' data/'; then wanted+=" data"; fi
        assert_equal "$page: $(opening_of "$page")" "$page: $wanted"
    done
}

@test "some test runs the examples of every page" {
    for page in "${PAGES[@]}"; do
        grep -qF "assert_examples_hold \"\$ROOT${page#"$ROOT"}\"" "$ROOT"/tests/*/manual.bats ||
            fail "no test runs the examples of $page"
    done
}

@test "the examples of the README print what it shows" {
    assert_examples_hold "$ROOT/README.md"
}

@test "the recipes of the overview print what it shows" {
    assert_examples_hold "$ROOT/src/cmd/parlour.7"
}

@test "the tally's worked example is what a shard writes" {
    assert_examples_hold "$ROOT/src/cmd/parlour-tally.5"
}

@test "an example that shows something else is caught" {
    printf '%s\n' '```' '$ seq 3' 1 ... 4 '```' >page.md
    run assert_examples_hold page.md
    assert_equal "$status" 1
    assert_contains "$output" "page.md:2 prints"
}

@test "a command that fails silently in a quick start is caught" {
    printf '%s\n' '.Sh QUICK START' '.Bd -literal' '$ false | cat' '$ true' .Ed >page.1
    run assert_examples_hold page.1
    assert_equal "$status" 1
    assert_contains "$output" "page.1:3 fails"
}

@test "the README's table and the pages' references name the pages that there are" {
    pages=$(printf '%s\n' "${PAGES[@]}" | sed -E 's|.*/||; s/\.(.)$/(\1)/' | sort)
    assert_equal "$(grep '^| ' "$ROOT/README.md" | grep -oE '\[[a-z-]+\(.\)' | cut -c 2- | sort)" "$pages"
    named=$(grep -rhoE 'Xr (race|graph[l-]|shannon|swamp|mayhem|parlour|tunnels)[a-z-]* [157]' "$ROOT/src/cmd")
    assert_equal "$(sed -E 's/Xr (.*) (.)/\1(\2)/' <<<"$named" | sort -u)" "$pages"
}

@test "the demo shows every program without a complaint" {
    try env BIN="$BIN" "$DATA/demo.sh"
    assert_done
    for shown in "Mean moves to win" '"Old well" --' "allotments" "Hek is alive" "elo_ci"; do
        assert_contains "$output" "$shown"
    done
}
