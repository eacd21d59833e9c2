load ../helpers

# Whoever starts wins on a square with one diagonal.
PROOF='proof 1
result first
tunnels kite
hole west
garden east
edge west a woodchuck=first gardener=red
edge west b woodchuck=red gardener=red
edge a b woodchuck=blue gardener=blue
edge a east woodchuck=blue gardener=blue
edge b east woodchuck=red gardener=first
end 5'

# Verifies that proof after a sed script has been at it.
verify_edited() {
    sed "$1" <<<"$PROOF" >proof
    try shannon-judge verify -o csv --no-header proof
}

@test "a true proof gets a row and status 0" {
    try shannon-judge verify -o csv <<<"$PROOF"
    assert_done $'graph,vertices,edges,hole,garden,result,verdict\nkite,4,5,west,east,first,valid'
}

@test "the proof of every small graph and every garden verifies, with solve's result" {
    connected-graphs 7 >lines
    shannon-judge solve -o tsv lines "$DATA"/graphs/*.tunnels | cut -f 1-6 >solved
    shannon-judge solve --proof lines "$DATA"/graphs/*.tunnels | shannon-judge verify -o tsv >verified
    cut -f 1-6 verified | diff - solved
    assert_equal "$(column_of verdict <verified | sort -u)" valid
}

@test "a proof holds the position: odd names, isolated vertices, states and the turn" {
    printf 'hole "a b"\ngarden "#"\nvertex red\nedge "a b" "#"\nedge "#" "a b"\ndestroy "#" "a b"\n' >graph
    shannon-judge solve --proof graph >proof
    shannon-judge verify proof
    sed -E '/^(proof|result|end) /d; s/ (woodchuck|gardener)=[a-z]+//g' proof >position
    assert_equal "$(shannon-judge solve position)" "$(shannon-judge solve graph)"
}

@test "any edge dropped makes a proof false, even with the count mended" {
    for line in 6 7 8 9 10; do
        verify_edited "${line}d"
        assert_refused 1 "proof:10: false proof: it counts 5 edges, but lists 4"
        verify_edited "${line}d; s/end 5/end 4/"
        assert_refused 1 "false proof: the woodchuck's"
    done
}

@test "a changed claim makes a proof false" {
    verify_edited 's/result first/result woodchuck/'
    assert_refused 1 "proof:6: false proof: the woodchuck takes an opening move that is not allowed"
    assert_equal "$output" "kite,4,5,west,east,woodchuck,invalid"
    verify_edited 's/result first/result gardener/; s/gardener=first//'
    assert_refused 1 "false proof: the gardener's red tunnels close a cycle"
}

@test "a changed colour makes a proof false" {
    verify_edited '9s/woodchuck=blue/woodchuck=red/'
    assert_refused 1 "proof:2: false proof: the woodchuck's blue tunnels do not join the hole"
    verify_edited '8s/woodchuck=blue/woodchuck=red/'
    assert_refused 1 "proof:7: false proof: the woodchuck's blue tunnels do not join the ends of this red one"
    verify_edited '8s/gardener=blue/gardener=red/'
    assert_refused 1 "proof:8: false proof: the gardener's red tunnels close a cycle"
}

@test "a second opening move, a taken tunnel or an added one makes a proof false" {
    verify_edited '7s/gardener=red/gardener=first/'
    assert_refused 1 "proof:10: false proof: the gardener takes an opening move"
    verify_edited '8s/a b/a b destroyed/'
    assert_refused 1 "proof:8: false proof: this tunnel is destroyed"
    verify_edited $'s/end 5/edge west east\\\nend 6/'
    assert_refused 1 "the tunnels that the gardener leaves unmarked join the hole to the garden"
}

@test "a false proof does not stop the stream" {
    printf '%s\n' "${PROOF/end 5/end 6}" "$PROOF" >proofs
    try shannon-judge verify -o tsv proofs
    assert_equal "$status $(column_of verdict <<<"$output" | xargs)" "1 invalid valid"
}

@test "a proof as an editor saves it still holds" {
    verify_edited $'s/^edge /  EDGE\t/; s/=red/=Red/; 2s/$/ # a note\\\n/; s/$/\r/; 1s/^/\xef\xbb\xbf/'
    assert_done "kite,4,5,west,east,first,valid"
}

@test "a malformed proof gets its line and status 2" {
    while IFS='|' read -r script message; do
        verify_edited "$script"
        assert_refused 2 "$message"
    done <<'END'
d|proof: the input is empty
1d|proof:1: this is not a proof
1s/1/3/|proof:1: this proof is of version 3
$d|proof:10: the proof is cut short
$s/.*/proof 1/|proof:11: the proof is cut short
4s/$/ side/|proof:4: too many words
6s/ a .*//|proof:6: too few words
2d|the proof has no 'result' line
2p|proof:3: 'result' is already given on line 2
s/garden east/garden west/|the hole and the garden are both 'west'
7s/=red/=rde/|proof:7: unknown mark 'rde'; did you mean 'red'?
7s/gardener/woodchuck/|proof:7: two marks for the woodchuck
8s/a b/old well b/|proof:8: 'b' is not a state or a mark
8s/edge/egde/|proof:8: unknown keyword 'egde'
END
}

@test "a full disk gives status 3" {
    [[ -w /dev/full ]] || skip "this system has no /dev/full"
    try_shell 'echo Bw | shannon-judge solve --proof | shannon-judge verify >/dev/full'
    assert_refused 3 "cannot write"
}

@test "the verifier shares no code with the solver" {
    cd "$ROOT/src"
    run grep -h '#include ".*shannon' shannon/verifier/* cmd/shannon-judge/verify.c
    assert_equal "$(sort -u <<<"$output" | cut -d '"' -f 2 | xargs)" \
        "cmd/shannon-judge/verbs.h shannon/verifier/claim.h"
}
