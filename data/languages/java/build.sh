#!/bin/sh
# shellcheck source=data/languages/java/jvm.sh
. "$DRIVER/jvm.sh"
imports='import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*;'

# A public class must be in a file of its name, and a lone file has lost its name.
for file in "$MAIN" "$ADAPTER" solution.java; do
    [ ! -f "$file" ] || edit "$file" 'gsub(/public[ \t]+final[ \t]+class /, "final class ", text)
        gsub(/public[ \t]+class[ \t]/, "class ", text)'
done
set --
if [ "$PRELUDE" ] && [ "$MAIN" ]; then
    add_imports "$MAIN" "$imports"
    set -- "$DRIVER/Pair.java"
fi
# shellcheck disable=SC2086 # the flags are meant to split
if ! with_sources javac_with_driver $FLAGS "$@" >"$DRIVER/said" 2>&1; then
    sed 's/;\{0,1\} \{0,1\}import java.util.\*; import java.util.function.*javafx.util.\*;\{0,1\}//' "$DRIVER/said"
    exit 1
fi
finish ''
