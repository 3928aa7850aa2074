#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. It installs the toolchains that
# languages.txt names, builds ladder, and fails unless each toolchain works.
set -euo pipefail
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive PATH=/usr/local/bin:$PATH
readonly NODE=v20.18.1
read -ra languages <languages.txt

install() { apt-get install -qq -y --no-install-recommends "$@"; }

# The first of these packages that the distribution has.
first_of() {
    for package; do
        if apt-get install -qq --simulate "$package" >/dev/null 2>&1; then
            echo "$package"
            return
        fi
    done
    echo "This system has none of: $*" >&2
    return 1
}

# Ubuntu 22.04's own Node is version 12, so there it comes from its makers.
install_node() {
    local offered machine
    offered=$(apt-cache policy nodejs | sed -n 's/ *Candidate: \([0-9]*\).*/\1/p')
    if [ "${offered:-0}" -ge 18 ]; then
        install nodejs
        return
    fi
    install ca-certificates curl
    machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
    local name=node-$NODE-linux-$machine.tar.gz
    curl -fsS --remote-name-all "https://nodejs.org/dist/$NODE/"{"$name",SHASUMS256.txt}
    sha256sum --check --ignore-missing SHASUMS256.txt
    tar xzf "$name" -C /usr/local --strip-components=1 --no-same-owner
    rm "$name" SHASUMS256.txt
}

apt-get update -qq
for language in "${languages[@]}"; do
    case $language in
    c) install gcc libc6-dev uthash-dev ;;
    cpp) install g++ ;;
    python) install python3 ;;
    java) install "$(first_of openjdk-{21,17}-jdk-headless default-jdk-headless)" ;;
    javascript) install_node ;;
    typescript) install_node && install node-typescript ;;
    csharp) install "$(first_of dotnet-sdk-8.0)" ;;
    go) install "$(first_of golang-1.{24,23,22}-go)" && ln -sf /usr/lib/go-1.2*/bin/go /usr/local/bin ;;
    *) echo "Add the lines that install $language to setup.sh, or its check below fails." >&2 ;;
    esac
done

tree=$(mktemp -d)
tar xzf wordladder.tar.gz -C "$tree" --no-same-owner
bash "$tree/scripts/setup.sh" build
cmake -S "$tree" -B "$tree/build" >/dev/null
cmake --build "$tree/build" -j 2 --target ladder >/dev/null
cp "$tree/build/ladder" /usr/local/bin/

# ladder blames a broken file, with status 1, only after the toolchain has passed its self-test.
for language in "${languages[@]}"; do
    extension=$(sed -n 's/^extensions = \([^ ]*\).*/\1/p' "$tree/data/languages/$language/language.txt")
    echo '(' >"$tree/broken$extension"
    status=0
    ladder check "$tree/broken$extension" --problem programmers >"$tree/said" 2>&1 || status=$?
    if [ $status != 1 ]; then
        cat "$tree/said" >&2
        exit 1
    fi
    echo "The $language toolchain passes its self-test."
done
rm -rf "$tree"

chmod -R a+rX .
