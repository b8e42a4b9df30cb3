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

# Given no others, this writes out the weights that are compiled in.
[ -e best.weights ] || "$train" blend --out best.weights

for round in $(seq "$3"); do
  for seed in $(seq $((1000 * round + 1)) $((1000 * round + SHARDS))); do
    [ -e "$seed.samples" ] ||
      "$train" play --weights best.weights --nodes "$NODES" --count "$SAMPLES" --seed "$seed" \
        --out "$seed.samples"
  done
  # A fit drifts from what earlier games taught; its mean with the start keeps some of that.
  if [ ! -e "$round.weights" ]; then
    "$train" fit --weights best.weights --epochs 4 --rate 0.002 --out fitted.weights ./*.samples
    "$train" blend --weights fitted.weights --other-weights best.weights --out "$round.weights"
  fi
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
