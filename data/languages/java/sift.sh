#!/bin/sh
# Each edit gets a package, and Sieve takes the driver's place. Kotlin uses this too.
[ -z "$WHOLE_PROGRAM" ] || exit 1
extension=${MAIN##*.}
# An adapter and other sources go into each package too.
for edit in ../edits/*; do
    count=0
    for other in $ADAPTER $SOURCES; do
        cp "$other" "${edit}_$((count += 1))" || exit 1
    done
done
cd ../edits || exit 1
imports='import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*;'
[ "$extension" = java ] || imports='import java.util.*; import kotlin.math.*;'
awk -v imports="${PRELUDE:+$imports}" -v extension="$extension" '
    FNR == 1 { close(out); out = "edit" FILENAME "." extension; print "package edit" (FILENAME + 0) "; " imports >out }
    { sub(/^[ \t]*package [^;]*;?/, ""); sub(/public[ \t]+(final[ \t]+)?class[ \t]/, "class "); print >out }' [0-9]*
# shellcheck source=data/languages/java/jvm.sh
. "$DRIVER/jvm.sh"
set +f
quick_javac -d "$DRIVER/own" "$DRIVER/Driver.java" "$DRIVER/Sieve.java" "$DRIVER/Pair.java" || exit 1

compile_edits() {
    if [ "$extension" = java ]; then
        quick_javac -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -cp "$DRIVER/own" -d "$DRIVER/classes" edit*.java
    else
        # shellcheck source=data/languages/kotlin/kotlin.sh
        . "$DRIVER/kotlin.sh"
        quick_kotlinc edit*.kt
    fi
}

# Edits that do not compile are left out, and the rest are built again.
for _ in 1 2 3 4; do
    if compile_edits >said 2>&1; then
        printf %s "$DRIVER/own${library:+:$library}" >"$DRIVER/class-path"
        edit "$DRIVER/run.sh" 'sub(/ladderdriver.Driver/, "ladderdriver.Sieve", text)'
        exit 0
    fi
    sed -nE 's/^(.*\/)?(edit[0-9]+)[_0-9]*\.[a-z]+:[0-9:]+ error.*/\2/p' said | while read -r broken; do
        rm -f "$broken".* "$broken"_*
    done
    [ -f "edit0.$extension" ] || break
done
exit 1
