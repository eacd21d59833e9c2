# Reads lines of "OBJECT SYMBOL TYPE", with types as nm gives them. For each object whose path
# matches `from`, it follows undefined symbols through the objects that define them, though not into
# those that match `except`, and prints each way that leads to printing, exiting or a clock.
BEGIN {
    forbidden = "^_*(v?[fd]?printf|f?puts|f?putc|putchar|fwrite|perror|std(out|err)p?|writev?|" \
        "exit|Exit|quick_exit|time|clock|clock_gettime|gettimeofday)(_chk|64|_unlocked)?$"
}

$3 == "U" { needs[$1] = needs[$1] " " $2 }
$3 ~ /^[A-TV-Z]$/ { defined_in[$2] = $1 }

function follow(start, object, way,    symbols, count, at) {
    if ((start, object) in seen) return
    seen[start, object] = 1
    count = split(needs[object], symbols, " ")
    for (at = 1; at <= count; at++) {
        if (symbols[at] ~ forbidden)
            print way, "->", symbols[at]
        else if (symbols[at] in defined_in && defined_in[symbols[at]] !~ except)
            follow(start, defined_in[symbols[at]], way " -> " symbols[at])
    }
}

END {
    for (object in needs)
        if (object ~ from) starts[object] = 1
    for (object in starts) follow(object, object, object)
}
