# Writes the C table of assets.h. The input has a line "file NAME" before each file's bytes, which
# are as `od -An -v -t u1` prints them. Arrays, because C bounds the length of a string.
BEGIN {
    types["css"] = "text/css; charset=utf-8"
    types["html"] = "text/html; charset=utf-8"
    types["js"] = "text/javascript; charset=utf-8"
    types["svg"] = "image/svg+xml"
    print "#include \"mayhem/server/assets.h\""
}

$1 == "file" {
    if (count) print "};"
    names[++count] = $2
    printf "static const unsigned char file%d[] = {\n", count
    next
}

NF {
    gsub(/[0-9]+/, "&,")
    print
}

END {
    print "};\nconst Asset assets[] = {"
    for (at = 1; at <= count; at++) {
        extension = names[at]
        sub(/.*\./, "", extension)
        printf "{\"/%s\", \"%s\", {(const char *)file%d, sizeof file%d}},\n",
            names[at], types[extension], at, at
    }
    print "{0}};"
}
