#!/bin/sh
# Builds C and C++. A function becomes a library that shows one symbol, so that its globals,
# whatever they are called, cannot take the place of anything that the driver uses.
# shellcheck disable=SC2086 # lists of flags and of files are meant to split
set -f
newline='
'

# uthash is one header, which people keep in a folder of any name.
supply_uthash() {
    [ -z "$(find . -name uthash.h)" ] || return 0
    find . -type f -exec grep -lE 'include *["<].*uthash\.h' {} + | while read -r file; do
        sed -E 's/include *["<].*uthash\.h[">]/include <uthash.h>/' "$file" >"$DRIVER/edited"
        cat "$DRIVER/edited" >"$file"
    done
}

# Adds the sources, and every folder as a place for headers, to the compiler's arguments.
compile() {
    IFS=$newline
    folders=$(find "$CODE" -type d)
    for folder in $folders; do
        set -- "$@" -iquote "$folder" -idirafter "$folder"
    done
    for source in $SOURCES; do
        grep -rqF -e "include \"${source##*/}\"" -e "include\"${source##*/}\"" . || set -- "$@" "$source"
    done
    unset IFS
    "$compiler" -O1 -fmax-errors=3 $warnings $checks "$@" ${SANITIZE:+${UNOPTIMIZED:+"$DRIVER/sampler.o"}} $FLAGS ${UNOPTIMIZED:+-O0} -lm
}

compile_as() {
    if [ "$WHOLE_PROGRAM" ]; then
        compile $1 $leak_finder -DONLINE_JUDGE ${MAIN:+"$CODE/$MAIN"} -o "$DRIVER/program"
    else
        compile $1 -shared -fPIC -fvisibility=hidden -Dmain=solution_main_ $whole_library ${leak_finder:+-DLEAKS_} \
            ${MAIN:+"-DMAIN_=\"$CODE/$MAIN\""} ${ADAPTER:+"-DADAPTER_=\"$CODE/$ADAPTER\""} \
            ${PRELUDE:+"-DPRELUDE_=\"$DRIVER/$PRELUDE.h${entry#entry.c}\""} \
            "-DFUNCTION_=$FUNCTION" ${CLASS:+"-DCLASS_=$CLASS"} \
            "$(grep -rq UT_hash_handle . && echo -DNEEDS_UTHASH_ || echo -UNEEDS_UTHASH_)" \
            "$DRIVER/$entry" -o "$DRIVER/libsolution.so"
    fi
}

# A brace that is not closed shows in whatever comes after the file. So if the first error is not in
# the student's code, that is compiled alone.
keep_own_errors() {
    first=$(grep -m 1 'error' "$DRIVER/errors")
    case $first in "$CODE/$ADAPTER:"*) ;; "$CODE"/*) return ;; esac
    [ "$MAIN" ] && [ -z "$WHOLE_PROGRAM" ] || return
    compile $1 -fsyntax-only ${PRELUDE:+-include "$DRIVER/$PRELUDE.h${entry#entry.c}"} "$CODE/$MAIN" \
        >"$DRIVER/said" 2>&1 || cp "$DRIVER/said" "$DRIVER/errors"
}

# The headers in headers.txt that have a name which an error quotes, and that no file includes.
headers_for_errors() {
    sed -e "s/‘/'/g" -e "s/’/'/g" -n -e 's/.* error: //p' "$1" | grep -o "'[^']*'" | tr -cs 'A-Za-z0-9_' '\n' |
        grep . | grep -wFf - "$DRIVER/headers.txt" | sed -n 's/^<\([^>]*\)>.*/\1/p' | uniq | while read -r header; do
        grep -rq "include *<$header>" . || echo "$header"
    done
}

# Names standard headers only if the code builds with them.
name_missing_headers() {
    cp "$DRIVER/errors" "$DRIVER/said"
    missing=''
    for _ in 1 2 3; do
        more=$(headers_for_errors "$DRIVER/said" | grep -vxF "$(printf '%s\n' '' $missing)")
        [ "$more" ] || return
        missing="$missing $more"
        compile_as "$1 $(printf ' -include %s' $missing)" >"$DRIVER/said" 2>&1 || continue
        echo 'missing headers:' $missing
        return
    done
}

# build_native COMPILER ENTRY STANDARD...: tries each standard in turn. If all fail, it shows the
# errors of the one that $shown_try names, or of the first.
build_native() {
    compiler=$1 entry=$2 checks='' whole_library='' keep_runtime='' try=0
    shift 2
    if "$compiler" -Wl,--version 2>/dev/null | grep -q GNU; then
        whole_library=-Wl,--no-undefined keep_runtime=-Wl,--no-as-needed
    fi
    leak_finder=${LEAKS:+-fsanitize=leak}
    if [ "$SANITIZE" ]; then
        leak_finder=${LEAKS:+-fsanitize=address}
        checks='-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
        whole_library=''
    fi
    [ -z "$UNOPTIMIZED" ] || [ -z "$SANITIZE" ] || "$compiler" -fPIC -x c -c "$DRIVER/sampler.c" -o "$DRIVER/sampler.o" || exit 2
    case " $FLAGS" in *\ -std=*) set -- '' ;; esac
    case $FLAGS in *-Werror*) ;; *) warnings='-Wreturn-type -Wuninitialized' ;; esac
    supply_uthash
    trap wait EXIT
    [ "$WHOLE_PROGRAM" ] || "$compiler" $checks $leak_finder -x c "$DRIVER/driver.c" $keep_runtime -ldl -o "$DRIVER/driver" \
        >"$DRIVER/driver-said" 2>&1 &
    building_driver=$!
    for standard; do
        try=$((try + 1))
        if compile_as "$standard" >"$DRIVER/said" 2>&1; then
            cat "$DRIVER/said"
            wait $building_driver || { cat "$DRIVER/driver-said"; exit 2; }
            exit 0
        fi
        [ $try -gt "${shown_try:-1}" ] && continue
        cp "$DRIVER/said" "$DRIVER/errors"
        shown_standard=$standard
    done
    keep_own_errors "$shown_standard"
    [ "$PRELUDE" ] || [ -d ../edits ] || name_missing_headers "$shown_standard"
    grep -v '^\(In file included\| *\) from ' "$DRIVER/errors"
    exit 1
}
