# Takes the examples out of a README or man page: each fenced or literal block whose first line
# starts with "$ ". Block N gives FOLDER/N.sh, its commands, and FOLDER/N.expected, the rest.
# A command goes on after a line that ends in \, | or &&, and in lines that start with "> ".
# A block of a page's QUICK START also gives the empty file FOLDER/N.quick.
function unescape(line) {
    if (FILENAME ~ /\.md$/) return line
    gsub(/\\&/, "", line)
    gsub(/\\-/, "-", line)
    gsub(/\\\(aq/, "'", line)
    gsub(/\\\(dq/, "\"", line)
    gsub(/\\e/, "\\", line)
    return line
}

/^\.Sh / { is_quick = $0 == ".Sh QUICK START" }
/^\.Bd -literal/ || (/^```/ && !inside) { inside = first = 1; next }
/^\.Ed/ || /^```/ { inside = example = 0; close(script); close(expected); next }
!inside { next }

{ line = unescape($0) }
first && line ~ /^\$ / {
    example = 1
    script = folder "/" FNR ".sh"
    expected = folder "/" FNR ".expected"
    printf "" >expected
    if (is_quick) printf "" >(folder "/" FNR ".quick")
}
{ first = 0 }
!example { next }
line ~ /^\$ / || (in_command && line ~ /^>( |$)/) || continued {
    print(line ~ /^[$>]( |$)/ ? substr(line, 3) : line) >script
    in_command = 1
    continued = line ~ /(\\|\||&&)$/
    next
}
{ in_command = 0; print line >expected }
