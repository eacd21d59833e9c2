# Compares output with a release's record. Loaded after helpers.

# extends RECORD: standard input has the record's lines, in TSV, CSV or JSON, and nothing else
# but further columns or keys after the recorded ones.
extends() {
    awk 'FILENAME == ARGV[1] { recorded[++count] = $0; next }
        {
            old = recorded[++line]
            if (old ~ /^[{].*[}]$/ && $0 != old) old = substr(old, 1, length(old) - 1)
            if (substr($0, 1, length(old)) == old && substr($0, length(old) + 1, 1) ~ /^[,\t]?$/) next
            print "line " line " is: " $0 "\nrecorded:  " recorded[line]
            exit failed = 1
        }
        END {
            if (!failed && line != count) print line " lines, where " count " are recorded"
            exit failed || line != count
        }' "$1" - >&2
}
