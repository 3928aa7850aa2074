# shellcheck shell=bash
# What make-play.sh and add-python.sh share. Both run at the top of the tree, with a folder $scratch.

# Installs the locked libraries of bench/browser/libraries/$1, unless they are there, and prints where.
install_libraries() {
    local from=bench/browser/libraries/$1 folder=build/npm/$1
    if ! cmp -s "$from/package-lock.json" "$folder/installed"; then
        mkdir -p "$folder"
        cp "$from"/package*.json "$folder"
        npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel=error >&2 || return
        cp "$from/package-lock.json" "$folder/installed"
    fi
    echo "$folder/node_modules"
}

# bundle MODULES ENTRY [FLAG...] prints one script that sets the variable `library`.
bundle() {
    NODE_PATH=$1 "$1/.bin/esbuild" "${@:2}" --bundle --minify --global-name=library \
        --legal-comments=none --log-level=error
}

# Prints its input as an element that bench/browser/unpack.js reads under the name $1.
pack() {
    echo "<script type=\"text/plain\" data-packed=\"$1\">$(gzip -9n | base64 | tr -d '\n')</script>"
}

# notice TITLE FILE... prints licenses for the page's help.
notice() {
    echo "<details><summary>$1</summary><pre>"
    cat "${@:2}" | sed 's/&/\&amp;/g; s/</\&lt;/g'
    echo '</pre></details>'
}

# fill PAGE OUTPUT puts $scratch/data and $scratch/notices at their marks in PAGE.
fill() {
    # shellcheck disable=SC2154
    sed -e "/^<!-- data -->$/r $scratch/data" -e "/^ *<!-- notices -->$/r $scratch/notices" "$1" >"$scratch/filled"
    mv "$scratch/filled" "$2"
    echo "Wrote $2: open it in a browser, or post it anywhere."
}
