#!/bin/sh
# shellcheck source=data/languages/java/jvm.sh
. "$DRIVER/jvm.sh"
imports='import java.util.*; import kotlin.math.*;'

compiler=$(readlink -f "$(command -v kotlinc)")
library=$(find "${compiler%/bin/*}" -maxdepth 4 -name kotlin-stdlib.jar 2>/dev/null | head -n 1)
[ "$library" ] || { echo 'kotlin-stdlib.jar is not beside kotlinc'; exit 2; }
# The one on PATH may be a wrapper that needs its own environment.
[ ! -x "${library%/lib/*}/bin/kotlinc" ] || compiler=${library%/lib/*}/bin/kotlinc
[ -z "$PRELUDE" ] || [ -z "$MAIN" ] || add_imports "$MAIN" "$imports"
quick_javac -d "$DRIVER/classes" "$DRIVER/Driver.java" || exit 2
export JAVA_OPTS='-Xmx700m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData'
# shellcheck disable=SC2086 # the flags are meant to split
with_sources "$compiler" -nowarn -Xlambdas=class -Xstring-concat=inline -d "$DRIVER/classes" $FLAGS || exit 1
finish ":$library"
