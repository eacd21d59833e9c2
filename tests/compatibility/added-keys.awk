# awk -f added-keys.awk RECORD -: prints its input without the JSON keys that were added after those
# in the same line of the record. Any other difference stays, for diff to show.

# The place of the brace that closes the object in which place `at` lies.
function closing(text, at,    depth, quoted, letter) {
    for (; at <= length(text); at++) {
        letter = substr(text, at, 1)
        if (quoted && letter == "\\") at++
        else if (letter == "\"") quoted = !quoted
        else if (!quoted && letter == "{") depth++
        else if (!quoted && letter == "}" && depth-- == 0) break
    }
    return at
}

# The keys of these objects are data, so one more of them is a difference.
function is_map(before) {
    return before ~ /"(seats|lost|out|fights)":[{][^{}]*$/ || before ~ /"board":[{]("[a-j0-9]*":[{][^{}]*[}],?)*$/
}

NR == FNR {
    record[FNR] = $0
    next
}

{
    for (at = 1; at <= length(record[FNR]); at++)
        if (substr(record[FNR], at, 1) == "}" && substr($0, at, 1) == "," && !is_map(substr($0, 1, at - 1)))
            $0 = substr($0, 1, at - 1) substr($0, closing($0, at))
    print
}
