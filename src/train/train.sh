#!/bin/sh
# Improves weights in rounds of self-play, a fit and a sequential match, and leaves the best so far
# in FOLDER/best.weights. A step whose file exists is skipped, so the script resumes where it was
# stopped. A shard depends only on its seed and the round's weights, so other machines can play it.
set -eu

if [ $# -ne 3 ]; then
  echo "usage: $0 WUZI-TRAIN FOLDER ROUNDS" >&2
  exit 2
fi
train=$(realpath "$1")
mkdir -p "$2"
cd "$2"

: "${SHARDS:=20}" "${SAMPLES:=25000}" "${NODES:=5000}" "${GAMES:=3000}"

# No epochs: this writes out the weights that are compiled in.
if [ ! -e best.weights ]; then
  "$train" play --nodes 100 --count 1 --out first
  "$train" fit --epochs 0 --out best.weights first > /dev/null
fi

for round in $(seq "$3"); do
  for seed in $(seq $((1000 * round + 1)) $((1000 * round + SHARDS))); do
    [ -e "$seed.samples" ] ||
      "$train" play --weights best.weights --nodes "$NODES" --count "$SAMPLES" --seed "$seed" \
        --out "$seed.samples"
  done
  [ -e "$round.weights" ] ||
    "$train" fit --weights best.weights --epochs 8 --rate 0.005 --out "$round.weights" ./*.samples
  if [ ! -s "$round.match" ]; then
    "$train" match --weights "$round.weights" --other-weights best.weights --nodes "$NODES" \
      --count "$GAMES" --gain 20 --seed "$round" > "$round.part"
    if grep -q accepted "$round.part"; then
      cp "$round.weights" best.weights
    fi
    mv "$round.part" "$round.match"
  fi
  echo "round $round: $(cat "$round.match")"
done
