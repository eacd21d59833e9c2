# Prints the name of each row of the table of strategies, as --help lists them.
strategy_names() {
    shannon-judge match --help | sed -n '/^strategies/,/^$/s/^  \([a-z][a-z0-9-]*\) .*/\1/p'
}
