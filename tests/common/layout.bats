load ../helpers

# Prints each include under the folder given that runs against the layers.
wrong_includes() {
    (cd "$1" && find . -name '*.[ch]' -exec grep '^#include "' /dev/null {} +) | awk -F '[/"]' '
        BEGIN {
            count = split("base text draw cli store sim arena net", shared, " ")
            for (at = 1; at <= count; at++) may[shared[at]] = below = below " " shared[at]
            may["race"] = may["graph"] = may["swamp"] = may["mayhem"] = below
            may["shannon"] = below " graph"
            may["cmd"] = below " race graph shannon swamp mayhem"
        }
        {
            for (at = 2; $at !~ /#include/; at++) continue
            from = $2; to = $(at + 1)
            if (from == "cmd" && to == "cmd") allowed = $(at + 2) == $3 || $(at + 2) == "common"
            else if ($3 == "rules" && to == from) allowed = $(at + 2) == "rules"
            else allowed = from in may && index(" " from may[from] " ", " " to " ")
            if (!allowed) print
        }'
}

# Lists "OBJECT SYMBOL TYPE" for the object of every source file.
symbols() {
    (cd "$ROOT/src" && find . -name '*.c' | sed 's,^\./,,; s/c$/o/') |
        (cd "$BIN/.obj/src" && xargs nm -A -P) | awk '{ sub(/:$/, "", $1); print $1, $2, $3 }'
}

# ways_out FROM EXCEPT: see reach.awk.
ways_out() {
    awk -v from="$1" -v except="${2:-^$}" -f "$HERE/reach.awk"
}

@test "includes run one way" {
    assert_equal "$(wrong_includes "$ROOT/src")" ""
}

@test "the check of includes sees each wrong direction" {
    mkdir -p src/{base,race/rules,net,cmd/swampd}
    echo '#include "text/reader.h"' >src/base/up.c
    echo '#include "swamp/rules/rules.h"' >src/race/across.c
    echo '#include "../mayhem/game.h"' >src/net/around.c
    echo '#include "cmd/racesim/verbs.h"' >src/cmd/swampd/other.c
    echo '#include "race/view/view.h"' >src/race/rules/draws.c
    assert_equal "$(wrong_includes src | grep -c include)" 5
}

@test "nothing that the rules call can print, exit or read a clock" {
    needs_command nm
    assert_equal "$(symbols | ways_out /rules/)" ""
}

# The runner draws the progress line, and the server reports its failures and keeps time.
@test "the same holds for the rest of each game, apart from the runner and the server" {
    needs_command nm
    games='^(race|graph|shannon|swamp|mayhem/(format|strategies|view))/'
    assert_equal "$(symbols | ways_out "$games" '^sim/runner')" ""
}

@test "the check of symbols follows calls through other objects" {
    needs_command nm
    ways=$({ symbols && symbols | sed -n 's,^cli/options.o,race/rules/planted.o,p' | grep ' U$'; } | ways_out /rules/)
    assert_contains "$ways" "race/rules/planted.o -> "
    [[ $ways =~ message_exit\ -\>\ _?exit ]]
}

@test "the rules keep no globals" {
    needs_command nm
    needs_plain_build
    assert_equal "$(symbols | awk '$1 ~ /\/rules\// && $3 ~ /^[BbC]$/')" ""
}

@test "no two files of the shared archive define one name" {
    needs_command nm
    names=$(nm -g "$BIN/.obj/libparlour.a" | awk 'NF == 3 && $2 ~ /[TDRB]/ && $3 !~ /^_/ { print $3 }')
    assert_contains "$names" reader_line
    assert_equal "$(sort <<<"$names" | uniq -d)" ""
}
