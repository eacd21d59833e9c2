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

@test "1.1: each shipped board, as stored and as shipped now, gives its seeded games" {
    for folder in "$HERE/1.1/racesim" "$DATA/boards"; do
        racesim -s 1 -g 40 -p 1,2,4 -o csv "$folder"/{candy,cherry,ludo,pig,ur}.board |
            extends "$HERE/1.1/racesim/shipped.csv"
        racesim -s 1 -g 5 -p 2 --max-moves 200 -o csv "$folder/monopoly.board" |
            extends "$HERE/1.1/racesim/monopoly.csv"
    done
    for folder in . "$DATA/boards"; do
        racesim -s 1 -g 200 --table summary -o csv "$folder"/{chutes,classic,goose}.board |
            extends "$HERE/1.1/racesim/summary.csv"
    done
}

@test "1.1: a seed gives its loops, stacks, strategies and traces" {
    cd ../../1.1/racesim
    racesim -s 4 -g 100 -p 3 --table rules -o csv ring.board | extends ring.csv
    racesim -s 5 -g 100 -p 2 --strategy front,random -o csv stack.board | extends stack.csv
    racesim -s 6 -g 100 -p 2 --strategy hold:3,best -o csv bust.board | extends bust.csv
    racesim trace -s 7 -p 2 --max-moves 12 -o tsv cards.board ring.board stack.board | extends trace.tsv
    racesim trace --rolls '1+3 luck:2 1+2 luck:1 3+3 luck:3' -o tsv cards.board | extends rolls.tsv
}

@test "1.1: boards have their exact odds and tables" {
    cd ../../1.1/racesim
    racesim exact -o csv cherry.board bust.board pieces.board | extends exact.csv
    racesim exact -p 2 --vary 'pieces 1..2' --strategy best,rear -o csv pieces.board | extends vary.csv
    for table in summary visits rules; do
        racesim exact -p 1 --table $table --count turns -o csv ring.board
    done | extends exact-tables.csv
}

@test "1.1: boards give their impacts, their balance and their advice" {
    cd ../../1.1/racesim
    racesim impact -s 1 -g 200 -o csv cards.board pieces.board | extends impact.csv
    racesim balance -s 1 cherry.board | grep -v '^#' | cmp - balanced.txt
    racesim balance -s 1 --vary 'end 6..12' --length 10 cherry.board | grep -v '^#' | cmp - length.txt
    racesim advise --mover B --rolls 2 --set 'start B 0,2' -o tsv pieces.board | extends advice.tsv
}

@test "1.1: old shards of a game with cards and of an endless loop merge with new ones" {
    cd ../../1.1/racesim
    racesim -s 8 -g 40 -p 1-2 --shard 2/2 cards.board | racesim merge -o csv cards.tally - | extends cards-merged.csv
    racesim -s 9 -g 4 -p 2 --max-moves 50 --unset target --shard 2/2 ring.board |
        racesim merge -o csv ring.tally - | extends ring-merged.csv
}
