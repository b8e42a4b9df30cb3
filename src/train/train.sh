#!/bin/sh
# Trains the weights from nothing: self-play, a fit and a match against the round before, seven
# times over. It takes about 30 minutes on one core and leaves FOLDER/7.weights.
set -eu

if [ $# -ne 2 ]; then
  echo "usage: $0 WUZI-TRAIN FOLDER" >&2
  exit 2
fi
train=$(realpath "$1")
mkdir -p "$2"
cd "$2"

# play WEIGHTS NODES SAMPLES SEED writes the file SEED.
play() {
  "$train" play --weights "$1.weights" --nodes "$2" --count "$3" --seed "$4" --out "$4"
}

# fit ROUND EPOCHS RATE SAMPLES...
fit() {
  new=$1.weights old=$(($1 - 1)).weights epochs=$2 rate=$3
  shift 3
  "$train" fit --weights "$old" --epochs "$epochs" --rate "$rate" --out "$new" "$@"
  printf '%s against %s: ' "$new" "$old"
  "$train" match --weights "$new" --other-weights "$old" --nodes 4000 --count 200
}

"$train" init --out 0.weights
play 0 500 20000 1
fit 1 6 0.005 1
play 1 700 40000 2
fit 2 5 0.005 1 2
play 2 800 50000 31
play 2 800 50000 32
fit 3 5 0.005 2 31 32
play 3 1000 80000 41
play 3 1000 80000 42
fit 4 4 0.004 31 32 41 42
play 4 1500 150000 51
play 4 1500 60000 52
fit 5 4 0.004 31 32 41 42 51
play 5 1500 250000 61
fit 6 3 0.005 41 42 51 52 61
play 6 1500 300000 71
fit 7 3 0.005 41 42 51 52 61 71
