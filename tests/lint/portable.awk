# Prints the lines of shell that need a bash newer than macOS's 3.2, or a flag that only GNU's
# utilities have. It is a list of the usual slips, and no proof that a script is portable.
function refuse(pattern, reason) {
    if ($0 !~ /^[ \t]*(#|@test)/ && $0 ~ pattern) {
        print FILENAME ":" FNR ": " reason
        found = 1
    }
}

{
    start = "(^|[ (|;&])"
    refuse(start "(mapfile|readarray|coproc) ", "needs bash 4")
    refuse(start "(declare|local) -[a-z]*[Agn]|wait -n|read [^;|]*-t 0?[.][0-9]", "needs bash 4")
    refuse("[$][{][A-Za-z_0-9]+(,|\\^|@[A-Z]|\\[-[0-9])|[|]& |&>>|;;?&( |$)|[{][a-z]+[}][<>]", "needs bash 4")
    refuse("[{][0-9]+[.][.][0-9]+[.][.][0-9]+[}]|EPOCHSECONDS|EPOCHREALTIME|BASHPID", "needs bash 4")
    if (match($0, /needs_command [a-z0-9]+/)) guarded[FILENAME, substr($0, RSTART + 14, RLENGTH - 14)] = 1
    count = split("timeout tac truncate shuf nproc md5sum sha256sum realpath setsid flock", absent, " ")
    for (at = 1; at <= count; at++)
        if (!((FILENAME, absent[at]) in guarded))
            refuse("(^ *|[(|;&] *|try )" absent[at] " ", "is not on macOS; guard it with needs_command")
    refuse(start "(sed -[a-zE]*[iz]|grep -[a-zA-Z]*P|stat -c|date -d|touch -d|readlink -f|xargs -[a-z0]*d)", "is GNU's")
    refuse(start "(head -[nc] ?-[0-9]|head -[nc] 0|find .* -printf|env --|cp --|sort -[a-z]*V)", "is GNU's")
    refuse("sed [^|]*[^$]'[^'|]*\\\\(x[0-9a-f][0-9a-f]|[+?|sw])", "this escape in sed is GNU's")
}

END { exit found }
