load ../helpers
load record

@test "a record allows added columns, and no other change" {
    printf '%s\n' 'a,1' '{"a":1}' >record
    printf '%s\n' 'a,1,2' '{"a":1,"b":2}' | extends record
    for changed in 'a,12|{"a":1}' 'a,1|{"a":12}' 'a,1' 'a,1|{"a":1}|a,1' 'b,a,1|{"a":1}'; do
        try extends record < <(tr '|' '\n' <<<"$changed")
        assert_equal "$changed: $status" "$changed: 1"
    done
}
