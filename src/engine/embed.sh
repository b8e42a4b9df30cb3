#!/bin/sh
# Prints the weights file $1 as C, so that the engine needs no file and no GIO at run time.
set -eu

echo 'const unsigned char wz_weights_data[] = {'
od -An -v -tu1 "$1" | sed 's/[0-9][0-9]*/&,/g'
echo '};'
echo 'const unsigned long wz_weights_data_size = sizeof wz_weights_data;'
