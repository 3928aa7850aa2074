#!/bin/sh
# shellcheck disable=SC2086 # the flags are meant to split
export GOCACHE="$CACHE" GOPATH="$DRIVER/path" GOFLAGS=-mod=mod GOPROXY=off GOTOOLCHAIN=local CGO_ENABLED=0
mkdir -p "$DRIVER/module/ladderdriver" && cd "$DRIVER/module" || exit 2
# The language has all that this toolchain knows, as on a judge.
printf 'module solution\n\ngo %s\n' "$(go env GOVERSION | grep -oE '1\.[0-9]+' | head -n 1)" >go.mod
cp "$DRIVER/driver.go" ladderdriver

# Judges leave out the package line. All goes on the first line, so that line numbers hold.
copy_sources() {
    printf '%s\n' "$MAIN" "$ADAPTER" "$SOURCES" | while read -r source; do
        [ "$source" ] || continue
        [ "$source" = "$MAIN" ] && imports=$1 || imports=''
        printf 'package main; %s' "$imports" >"${source##*/}"
        rename=$([ "$WHOLE_PROGRAM" ] || echo 's/^func main *(/func solutionMain_(/')
        sed -e 's/^package [A-Za-z_0-9]* *;\{0,1\}//' -e "$rename" "$CODE/$source" >>"${source##*/}"
    done
}

build() {
    copy_sources "$1"
    go build -trimpath -buildvcs=false "-gcflags=-e${UNOPTIMIZED:+ -N -l}" $FLAGS -o "$DRIVER/program" . >"$DRIVER/said" 2>&1
}

if [ "$WHOLE_PROGRAM" ]; then
    printf '%s\n' 'package main' 'import _ "solution/ladderdriver"'
else
    printf '%s\n' 'package main' 'import "solution/ladderdriver"' "func main() { ladderdriver.Serve($FUNCTION) }"
fi >entry_.go
build '' && exit 0
# LeetCode imports the standard packages that a file uses.
wanted=''
for package in ${PRELUDE:+bytes container/heap container/list fmt iter maps math math/bits slices sort strconv strings}; do
    grep -q "undefined: ${package##*/}\$" "$DRIVER/said" && wanted="${wanted}import \"$package\"; "
done
[ "$wanted" ] && build "$wanted" && exit 0
grep -v '^#' "$DRIVER/said" | sed 's|^\./||' | head -n 6
exit 1
