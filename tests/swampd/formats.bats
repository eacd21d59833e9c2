load ../helpers
load swamp

# refused SED-SCRIPT MESSAGE: the example state, edited by the script, is refused with the message.
refused() {
    sed "$1" "$DATA/swamps/cornered.swamp" >edited
    try swampd edited
    assert_refused 2 "$2" && assert_equal "$output" ""
}

# refused_kinds LINES MESSAGE
refused_kinds() {
    printf 'species 1\n%b\n' "$1" >kinds
    try swampd new --species kinds
    assert_refused 2 "$2"
}

@test "a state that breaks the rules is refused by line" {
    refused 's/^hek 4 4/hek 5 4/' "edited:14: the row is '5'; expected a whole number from 1 to 4"
    refused 's/parrot 4 2/parrot 4 0/' "edited:16: the column is '0'"
    refused 's/enemy donkey/enemy wolf/' "edited:17: unknown kind 'wolf'"
    refused 's/alive/dead/' "edited:14: Hek is dead, but the number of enemies on his square is 0 and it takes 2"
    refused 's/snake 2 4/snake 4 4/' "edited:14: Hek is alive with an enemy on his square"
    refused 's/^lethal 2/lethal 0/' "edited:5: lethal is '0'"
    refused 's/^spawn.*/spawn 3/' "edited:4: spawn is '3'"
    refused '/^kind/s/1$/0/' "edited:18: no enemy could enter"
}

@test "a line that is mistyped, repeated or missing is named" {
    refused 's/^kills/kils/' "edited:13: unknown keyword 'kils'; did you mean 'kills'?"
    refused 's/^turn.*/size 3/' "edited:12: 'size' is already given on line 3"
    refused '/^seed/d' "this state has no 'seed' line"
    refused '/^size/d' "a square needs a 'size N' line before it"
    refused 's/ alive//' "expected 'hek ROW COLUMN alive|dead'"
    refused 's/^swamp 1/marsh 1/' "edited:2: this is not a swamp"
}

@test "a cut state is not completed by the one after it" {
    { swampd new -s 1 | sed '$d' && swampd new -s 2; } >joined
    try swampd joined
    assert_refused 2 "joined:14: this state is cut short"
}

@test "a state cut at any line, or of a later version, is refused and left untouched" {
    swampd new -s 7 | swampd --restart -n 60 >whole
    mkdir folder
    for ((kept = 0; kept <= $(wc -l <whole); kept++)); do
        awk -v kept=$kept 'NR <= kept' whole >copy
        cmp -s copy whole && sed '1s/1/3/' whole >copy
        cp copy folder/state
        try swampd --state folder/state --restart
        assert_refused 2 "folder/state"
        cmp copy folder/state
    done
    assert_contains "$stderr" "of version 3; this release reads versions 1 to 2"
    assert_only folder state
}

@test "a state edited on Windows loads" {
    swampd new -s 7 | swampd -n 9 | tee clean | swampd >expected
    { printf '\357\273\277# mine\r\n\r\n' && tr ' a-z' '\tA-Z' <clean | sed 's/$/ /' | with_crlf; } |
        sed -e '/^KIND/y/SNAKEPROTDY/snakeprotdy/' -e 's/^kINd/KIND/' >notepad
    swampd --state notepad
    cmp notepad expected
    needs_command iconv
    with_crlf <clean | iconv -t UTF-16 | swampd | cmp - expected
}

@test "names and glyphs may be any text, and survive saving" {
    printf 'SPECIES 1\r\nkind "bog witch" 🧙 1\r\nkind =sum "#" 1 # a comment\r\n' >kinds
    swampd new -s 1 --size 9 --spawn 1 --species kinds | swampd -n 6 --events log -o csv | swampd >after
    assert_contains "$(cat after)" 'kind "bog witch" 🧙 1'
    assert_contains "$(cat after)" 'kind =sum "#" 1'
    assert_contains "$(cat log)" "entered,\"'=sum"
}

@test "a faulty species file is refused by line" {
    refused_kinds 'snake s 1' "kinds:2: unknown keyword 'snake'; expected kind"
    refused_kinds 'kind snake s' "kinds:2: too few words in 'kind snake s'; expected 'kind NAME GLYPH FREQUENCY [strength N] [steps N]'"
    refused_kinds 'kind cat c 1\nkind CAT d 1' "kinds:3: the name 'CAT' is taken"
    refused_kinds 'kind cat c 1\nkind cow c 1' "kinds:3: the glyph 'c' already stands for cat"
    refused_kinds 'kind hen H 1' "the glyph 'H' already stands for Hek"
    refused_kinds 'kind cat cat 1' "expected one or two letters"
    refused_kinds 'kind cat c 0.5' "the frequency is '0.5'; expected a whole number"
    refused_kinds 'kind "a\\x1b[2J" c 1' "printable text"
    refused_kinds '' "no enemy could enter"
}

@test "a species file is held to its version and limits" {
    refused_kinds "kind $(printf 'n%.0s' {1..65}) c 1" "expected 1 to 64 bytes"
    refused_kinds "$(for n in {a..z}{0..9}; do echo "kind $n $n 1"; done)" "kinds:258: a swamp has at most 256"
    echo 'species 3' >kinds
    try swampd new --species kinds
    assert_refused 2 "of version 3"
    echo 'name,glyph,frequency' >kinds
    try swampd new --species kinds
    assert_refused 2 "kinds:1: this opens with 'name,glyph,frequency'; expected 'species 2'"
    try swampd new --species absent
    assert_refused 3 "absent: cannot open"
}
