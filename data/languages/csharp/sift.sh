#!/bin/sh
# Each edit gets a namespace, in which the driver looks for the chosen one's function.
[ -z "$WHOLE_PROGRAM$ADAPTER$SOURCES" ] || exit 1
awk 'FNR == 1 { if (out) print "}" >out; close(out); out = FILENAME ".cs"; number = FILENAME
                sub(/.*\//, "", number); print "namespace Edit" number " {" >out }
     { print >out } END { print "}" >out }' ../edits/*
# Edits that do not compile are left out, and the rest are built again.
for _ in 1 2 3 4; do
    MAIN='' SOURCES=$(ls ../edits/*.cs) sh "$DRIVER/build.sh" >../said && exit 0
    sed -nE 's/^(.*edits\/[0-9]+\.cs)\(.*error.*/\1/p' ../said | xargs rm -f
    [ -f ../edits/0.cs ] || break
done
exit 1
