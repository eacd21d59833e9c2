# The records of the releases. Their files never change, and later releases must match them.
load ../helpers
load record

setup() {
    cd "$HERE/1.0/racesim" || return
}

throws_of() {
    racesim trace -s 5 -p 3 --game 1e12 --max-moves 12 -o tsv --set 'end 100000' --set "$1" chutes.board |
        column_of throw | xargs
}

@test "1.0: a seed gives its wins, lengths and visits" {
    racesim -s 1 -g 500 -p 1-4,8 -o csv ./*.board column.csv | extends wins.csv
    racesim -s 2 -g 500 -p 3 -o json --table lengths every-rule.board | extends lengths.json
    racesim -s 3 -g 500 -p 2 -o tsv --table visits classic.board | extends visits.tsv
    racesim -s 4 --precision 0.01 -p 2 -o tsv chutes.board | extends precision.tsv
}

@test "1.0: a seed gives its dice, of every kind" {
    for dice in "dice 1d2" "dice 1d6" "dice 2d6" "dice 3d10" "dice 1d20" "dice 8d100" "faces 0 1 1 5 9"; do
        throws_of "$dice"
    done | cmp - throws.txt
}

@test "1.0: a seed gives its trace and its drawings" {
    racesim trace -s 6 -p 4 --game 3 -o tsv every-rule.board | cmp - trace.tsv
    racesim -s 7 -p 4 --show-every 500 classic.board |
        sed -E 's/  winner$//; s/(%\)) +[0-9.]+$/\1/' | # a column that was added
        cmp - <(sed 's/within 2.8%/within 2.9%/' report.txt) # 1.0 gave the half-width, which was too little
}

@test "1.0: boards have their exact odds" {
    racesim exact -o tsv every-rule.board column.csv | cmp - exact.tsv
}

@test "1.0: an old shard merges with a new one" {
    racesim -s 8 -g 100 -p 2 --table visits --set 'bump 1' --shard 2/2 every-rule.board |
        racesim merge --table wins -o tsv - shard-1.tally | extends merged.tsv
}

@test "1.1: a seed gives its cards and choices" {
    cd ../../1.1/racesim
    racesim -s 1 -g 200 -p 1,3 --count turns -o csv cards.board | extends cards.csv
    racesim -s 2 -g 200 -p 4 --strategy greedy,random,front,rear -o csv pieces.board | extends pieces.csv
}

@test "1.1: an old shard merges with a new one" {
    cd ../../1.1/racesim
    racesim -s 3 -g 50 -p 2 --table rules --count turns --strategy random --shard 2/2 pieces.board |
        racesim merge -o tsv - shard-1.tally | extends merged.tsv
}

@test "1.1: saved solutions of both layouts give their advice" {
    cd ../../1.1/racesim
    racesim advise --load dense.solution --rolls 1 --set 'start A 0,2' -o tsv pieces.board | extends dense.tsv
    racesim advise --load sparse.solution --rolls '2 2' -o tsv bust.board | extends sparse.tsv
}
