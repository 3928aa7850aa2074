#!/usr/bin/env bash
# Installs what is missing for the named jobs: build, play, bench, test, test-all, lint, peers, fuzz,
# package, english, ci. On Debian and Ubuntu it uses apt, and asks before using sudo (--yes skips the
# question). Elsewhere it prints the dnf or brew line, and goes on without what they do not have.
set -euo pipefail

# jobs | how to tell that it is there | apt | dnf | brew
readonly NEEDS='
build            | command cc               | gcc                  | gcc               |
build            | header stdio.h           | libc6-dev            | glibc-devel       |
build            | command make             | make                 | make              |
build            | command cmake            | cmake                | cmake             | cmake
build            | command pkg-config       | pkg-config           | pkgconf-pkg-config | pkgconf
build            | command msgfmt           | gettext              | gettext           | gettext
build            | library libutf8proc      | libutf8proc-dev      | utf8proc-devel    | utf8proc
build            | library jansson          | libjansson-dev       | jansson-devel     | jansson
build            | library glib-2.0         | libglib2.0-dev       | glib2-devel       | glib
build            | library yaml-0.1         | libyaml-dev          | libyaml-devel     | libyaml
build            | library libarchive       | libarchive-dev       | libarchive-devel  | libarchive
build            | library libxml-2.0       | libxml2-dev          | libxml2-devel     | libxml2
build            | library md4c             | libmd4c-dev          | md4c-devel        | md4c
build            | library md4c-html        | libmd4c-html0-dev    | md4c-devel        | md4c
build            | command bwrap            | bubblewrap           | bubblewrap        |
bench test       | command gnuplot          | gnuplot-nox          | gnuplot           | gnuplot
bench test       | font                     | fonts-dejavu-core    | dejavu-sans-fonts |
test lint        | library criterion        | libcriterion-dev     |                   | criterion
test-all peers   | command g++              | g++                  | gcc-c++           |
test-all lint    | command javac            | default-jdk-headless | java-devel        | openjdk
test-all         | command python3          | python3              | python3           | python
test-all lint play | command node           | nodejs               | nodejs            | node
test-all play    | command npm              | npm                  | nodejs-npm        | node
test-all         | data nodejs/lodash       | node-lodash          |                   |
test-all         | header uthash.h          | uthash-dev           | uthash-devel      | uthash
test-all         | command dot              | graphviz             | graphviz          | graphviz
test-all         | command chromium         | chromium             | chromium          |
test-all         | command firefox-esr      | firefox-esr          |                   |
test-all         | command git              | git                  | git               | git
test-all         | command pdflatex         | texlive-latex-base   | texlive-latex     |
test-all         | command patch            | patch                | patch             |
test-all         | command x86_64-w64-mingw32-gcc | gcc-mingw-w64-x86-64 | mingw64-gcc | mingw-w64
test-all         | command wine             | wine                 | wine              |
test-all         | data ../lib/wine/wine64  | wine64               | wine              |
test-all         | command man              | man-db               | man-db            |
test-all         | data dict/american-english | wamerican            |                   |
test-all         | data dict/french         | wfrench              |                   |
test-all         | data dict/ngerman        | wngerman             |                   |
test-all         | data hunspell/ko_KR.dic  | hunspell-ko          | hunspell-ko       |
test-all fuzz play | command clang            | clang                | clang             | llvm
test-all play    | command wasm-ld          | lld                  | lld               | lld
test-all play    | data ../include/wasm32-wasi | wasi-libc         | wasi-libc-devel   | wasi-libc
test-all play    | runtime builtins-wasm32  | libclang-rt-dev-wasm32 |                 | wasi-runtimes
test-all         | command chromedriver     | chromium-driver      | chromedriver      |
test-all         | data ../lib/python3/dist-packages/selenium | python3-selenium |     |
test-all         | data fonts/truetype/nanum | fonts-nanum         |                   |
fuzz             | runtime fuzzer           | libclang-rt-dev      | compiler-rt       | llvm
test-all package | command dpkg-shlibdeps   | dpkg-dev             | dpkg-dev          |
test-all package | command file             | file                 | file              |
lint             | command clang-format     | clang-format         | clang-tools-extra | clang-format
lint             | command clang-tidy       | clang-tidy           | clang-tools-extra | llvm
lint             | command shellcheck       | shellcheck           | ShellCheck        | shellcheck
lint             | command flake8           | flake8               | python3-flake8    | flake8
lint             | command mypy             | mypy                 | python3-mypy      | mypy
lint             | command eslint           | eslint               |                   | eslint
test-all lint    | command tsc              | node-typescript      | typescript        | typescript
peers            | library igraph           | libigraph-dev        | igraph-devel      | igraph
peers            | header boost/graph/graph_traits.hpp | libboost-graph-dev   | boost-devel       | boost
peers            | data dict/american-english-insane | wamerican-insane     |                   |
peers            | data ../bin/time         | time                 | time              |
ci               | command ccache           | ccache               | ccache            | ccache
english          | data dict/scowl          | scowl                |                   |
'

present() {
    case $1 in
    command) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    header) cc -E - <<<"#if !__has_include(<$2>)"$'\n#error\n#endif' ;;
    data) [ -e "/usr/share/$2" ] ;;
    font) [ "$(uname)" = Darwin ] || find /usr/share/fonts -name '*.[ot]tf' | grep . ;;
    runtime) find "$(clang -print-resource-dir)/" -name "libclang_rt.$2*" | grep . ;;
    esac >/dev/null 2>&1
}

agreed=false
wanted=' build '
for argument; do
    if [ "$argument" = --yes ]; then agreed=true; else wanted+="$argument "; fi
done

if command -v apt-get >/dev/null; then
    manager=apt
elif command -v dnf >/dev/null; then
    manager=dnf
elif command -v brew >/dev/null || [ "$(uname 2>/dev/null)" = Darwin ]; then
    manager=brew
else
    manager=unknown
fi

# The probes know Debian's paths. Elsewhere, a package that is installed is not asked for again.
installed() {
    case $manager in
    dnf) [ -n "$1" ] && rpm -q --whatprovides "$1" ;;
    brew) [ -n "$2" ] && brew list --versions "$2" ;;
    *) false ;;
    esac >/dev/null 2>&1
}

add() { [[ -z $2 || "${!1} " == *" $2 "* ]] || printf -v "$1" '%s %s' "${!1}" "$2"; }

apt='' dnf='' brew='' unpackaged=''
while IFS='|' read -r jobs probe for_apt for_dnf for_brew; do
    read -r kind name <<<"$probe"
    for_apt=${for_apt// /} for_dnf=${for_dnf// /} for_brew=${for_brew// /}
    for job in $jobs; do
        if [[ $wanted == *" $job "* ]] && ! present "$kind" "$name" &&
            ! installed "$for_dnf" "$for_brew"; then
            add apt "$for_apt"
            add dnf "$for_dnf"
            add brew "$for_brew"
            case $manager,$for_dnf,$for_brew in
            dnf,,* | brew,*, | unknown,,) add unpackaged "$for_apt" ;;
            esac
            break
        fi
    done
done <<<"$NEEDS"
[ -n "$apt" ] || exit 0

# The program builds and runs without its sandbox, so that alone never stops a build.
stop() {
    [[ $apt == ' bubblewrap' && $wanted != *' test-all '* ]] || exit 1
    echo 'Going on without bubblewrap. Solutions will run with no sandbox.' >&2
    exit 0
}

if [ $manager != apt ]; then
    advice=''
    [[ $manager == brew || -z $dnf ]] || advice+=$'\n'"  Fedora: sudo dnf install$dnf"
    [[ $manager == dnf || -z $brew ]] || advice+=$'\n'"  macOS:  brew install$brew"
    [[ $manager != brew || "$apt " != *" gcc "* ]] || advice+=$'\n'"  macOS:  xcode-select --install"
    [[ $manager == brew || $apt != *libcriterion-dev* ]] ||
        advice+=$'\n'"  Fedora has no Criterion: build it from https://github.com/Snaipe/Criterion"
    [ -z "$unpackaged" ] || echo "This system has no package like Debian's:$unpackaged" >&2
    [ -n "$advice" ] || exit 0
    echo "Some tools are missing. Install them, then try again:$advice" >&2
    stop
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" != 0 ]; then
    as_root=(sudo "${as_root[@]}")
    if ! $agreed; then
        printf 'Missing:%s\nInstall with sudo apt-get? [y/N] ' "$apt" >&2
        read -r answer || answer=''
        if [[ $answer != [yY]* ]]; then
            printf '\nNothing installed. To do it yourself:\n  sudo apt-get install%s\n' "$apt" >&2
            stop
        fi
    fi
fi
read -ra packages <<<"$apt"
echo "Installing$apt"
"${as_root[@]}" apt-get update -qq || stop
"${as_root[@]}" apt-get install -qq -y --no-install-recommends "${packages[@]}" || stop
