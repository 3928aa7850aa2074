#!/bin/sh
# Finds the compiler and its library.
compiler=$(readlink -f "$(command -v kotlinc)")
library=$(find "${compiler%/bin/*}" -maxdepth 4 -name kotlin-stdlib.jar 2>/dev/null | head -n 1)
[ "$library" ] || { echo 'kotlin-stdlib.jar is not beside kotlinc'; exit 2; }
# The one on PATH may be a wrapper that needs its own environment.
[ ! -x "${library%/lib/*}/bin/kotlinc" ] || compiler=${library%/lib/*}/bin/kotlinc
export JAVA_OPTS='-Xmx700m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData'

quick_kotlinc() {
    # shellcheck disable=SC2086 # the flags are meant to split
    "$compiler" -nowarn -Xlambdas=class -Xstring-concat=inline -d "$DRIVER/classes" $FLAGS "$@"
}
