#!/bin/sh
# shellcheck source=data/languages/java/jvm.sh
. "$DRIVER/jvm.sh"
imports='import java.util.*; import kotlin.math.*;'

# shellcheck source=data/languages/kotlin/kotlin.sh
. "$DRIVER/kotlin.sh"
[ -z "$PRELUDE" ] || [ -z "$MAIN" ] || add_imports "$MAIN" "$imports"
quick_javac -d "$DRIVER/classes" "$DRIVER/Driver.java" || exit 2
with_sources quick_kotlinc || exit 1
finish ":$library"
