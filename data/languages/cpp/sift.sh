#!/bin/sh
# Each edit gets a namespace, and a function of the usual name calls the chosen one.
# An adapter sees the names of the file that it follows, so each edit gets its own.
for edit in ../edits/*; do [ -z "$ADAPTER" ] || cat "$ADAPTER" >>"$edit"; done
export ADAPTER=
numbers=$(ls ../edits)
if [ "$WHOLE_PROGRAM" ]; then
    # A main in a namespace may not end without a return, so there it returns nothing.
    sed -i -E 's/\b(int|signed|int32_t)[[:space:]]+main *\(/void main(/' ../edits/*
    opening='int main(int count_, char **arguments_) {' call='start_(edit_N::main, count_, arguments_)'
elif [ "$CLASS" ]; then
    opening="struct $CLASS { template <class... A> auto $FUNCTION(A &...given_) {" closing='};'
    call="(new edit_N::$CLASS())->$FUNCTION(given_...)"
else
    opening="template <class... A> auto $FUNCTION(A &...given_) {" call="edit_N::$FUNCTION(given_...)"
fi

combine() {
    grep -E '^[[:space:]]*#[[:space:]]*include' ../edits/0
    echo "#include \"$DRIVER/sift.h\"
int start_(void run(), int, char **) { run(); return 0; }
template <class F> int start_(F run, int count, char **given) { run(count, given); return 0; }"
    for number in $numbers; do
        printf 'namespace edit_%s {\n#include "../edits/%s"\n}\n#undef int\n' "$number" "$number"
    done
    echo "$opening switch (chosen_edit_()) {"
    for number in $numbers; do
        echo "case $number: return ${call%%_N*}_$number${call#*_N};"
    done
    echo "} _Exit(1); } $closing"
}

# Edits that do not compile are left out, and the rest are built again.
standard=-std=gnu++17
[ -z "$PRELUDE" ] || standard=-std=gnu++20
for _ in 1 2 3 4; do
    combine >"$MAIN"
    FLAGS="$standard -O0 -w -pipe -fpermissive -fmax-errors=0 $FLAGS" sh "$DRIVER/build.sh" >../said && exit 0
    broken=$(sed -nE 's/.*edits\/([0-9]+):[0-9:]+ +(error|required from).*/\1/p' ../said | sort -u)
    if echo "$broken" | grep -qx 0; then
        standard='-std=gnu++2b -DEVERY_HEADER_'
    else
        numbers=$(echo "$numbers" | grep -vxF "${broken:-none}")
    fi
done
exit 1
