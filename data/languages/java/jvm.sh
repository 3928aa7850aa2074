#!/bin/sh
# What the languages of the JVM share.
set -f
newline='
'

# edit FILE PROGRAM: changes the file's whole text, which the awk program has as `text`.
edit() {
    awk "{ text = text \$0 \"\\n\" } END { $2; printf \"%s\", text }" "$1" >"$DRIVER/edited"
    cat "$DRIVER/edited" >"$1"
}

# Puts the imports on a line that is there, so that line numbers hold.
add_imports() {
    edit "$1" "if (!sub(/(^|\\n)[ \\t]*package [^;\\n]+/, \"&; ${2%;}\", text)) text = \"$2\" text"
}

# Runs the command with the sources added.
with_sources() {
    IFS=$newline
    # shellcheck disable=SC2086 # the list is meant to split
    set -- "$@" ${MAIN:+"$MAIN"} ${ADAPTER:+"$ADAPTER"} $SOURCES
    unset IFS
    "$@"
}

quick_javac() {
    # Plain string concatenation: the usual kind is linked anew, slowly, in each class loader.
    javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -proc:none \
        -nowarn -Xmaxerrs 3 -XDstringConcat=inline "$@"
}

# Starting javac and compiling the driver take longer than a student's file does. So the cache keeps
# the driver's classes, and an archive of javac's own, in the folder $kept.
keep_driver() {
    case $CACHE in "${DRIVER%/*}"/*) return 1 ;; esac # this one lasts for only one build
    kept=$CACHE/$({ ls -lL "$(readlink -f "$(command -v javac)")"; cat "$DRIVER/Driver.java"; } | cksum | tr ' ' -)
    [ ! -d "$kept" ] || return 0
    new=$(mktemp -d "$CACHE/new.XXXXXX") || return 1
    quick_javac "-J-XX:ArchiveClassesAtExit=$new/javac.jsa" -d "$new" "$DRIVER/Driver.java" && mv -T "$new" "$kept"
    rm -rf "$new"
    [ -d "$kept" ]
}

javac_with_driver() {
    if keep_driver >/dev/null 2>&1; then
        mkdir -p "$DRIVER/classes" && cp -R "$kept/ladderdriver" "$DRIVER/classes" || exit 2
        quick_javac "-J-XX:SharedArchiveFile=$kept/javac.jsa" -J-Xlog:disable -d "$DRIVER/classes" "$@"
        status=$?
        [ $status -ge 128 ] || return $status
        rm -rf "$kept" # a damaged archive crashes the JVM
    fi
    quick_javac -d "$DRIVER/classes" "$DRIVER/Driver.java" "$@"
}

# Moves the driver out of the solution's classes, and finds where a whole program starts.
finish() {
    mkdir "$DRIVER/own" && mv "$DRIVER/classes/ladderdriver" "$DRIVER/own" || exit 2
    printf %s "$DRIVER/own$1" >"$DRIVER/class-path"
    [ -z "$WHOLE_PROGRAM" ] || java -cp "$DRIVER/own$1" ladderdriver.Driver >"$DRIVER/start" || exit 1
}
