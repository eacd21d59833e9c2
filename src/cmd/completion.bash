# Bash completion for all five programs. It reads their --help, so it cannot fall behind them.

_parlour() {
    local program=$1 typed=$2 verbs verb='' words=''
    verbs=$("$program" --help 2>/dev/null | sed -n '/^verbs/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$verbs"; then
        verb=${COMP_WORDS[1]}
    fi
    if [[ $3 == -o || $3 == --output ]]; then
        words=$("$program" ${verb:+"$verb"} --help | grep -e '^  -o,' | grep -owE 'text|[tc]sv|json|svg')
    elif [[ $typed == -* ]]; then
        words=$("$program" ${verb:+"$verb"} --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        words=$verbs
    fi
    # shellcheck disable=SC2207 # no word has a blank, and macOS's bash has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$typed"))
}

# With nothing to offer, the shell falls back on file names.
complete -o default -F _parlour racesim graphload shannon-judge swampd mayhem-ref
