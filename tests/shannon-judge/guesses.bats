load ../helpers

# same_verdict TEXT TUNNELS OPTION...: with the options, the text is judged as the tunnels are.
same_verdict() {
    printf '%b' "$2" | shannon-judge --hole s --garden t -o csv >expected
    printf '%b' "$1" >given
    try shannon-judge --hole s --garden t -o csv --strict "${@:3}" <given
    assert_done "$(cat expected)"
}

@test "the judge takes --columns, --skip and --repeats mutual" {
    same_verdict 'n,who,whom\n1,s,t\n2,s,t\n' 'edge s t\nedge s t\n' --columns who,whom
    same_verdict 's t\ns t\n' 'edge s t\n' --skip 1
    same_verdict 's t\nt s\ns a\n' 'edge s t\nedge s a\n' --repeats mutual
}

@test "under --strict a guess about the file or its terminals gives no verdict" {
    try shannon-judge --strict --hole s --garden t <<<$'who,whom\ns,a\na,t'
    assert_refused 2 'stdin:1: --strict refuses this guess'
    assert_equal "$output" ""
    try shannon-judge --strict <<<$'s a\na t'
    assert_refused 2 '--hole and --garden'
    assert_equal "$output" ""
}

@test "a verdict on a directed graph comes with a notice" {
    try shannon-judge --hole s --garden t <<<'digraph{s->a;t->a;s->a;t->a}'
    assert_refused 0 'the edges have directions, which were dropped'
}
