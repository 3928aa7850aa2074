#!/bin/sh
# Prints the template of every text that is to be translated. To bring a catalog up to date:
#   scripts/messages.sh | msgmerge --no-location -U data/translations/ko.po -
set -eu
cd "$(dirname "$0")/.."
find bench -name '*.c' | LC_ALL=C sort |
    xgettext --files-from=- --from-code=UTF-8 -k_ -kN_ --no-location --omit-header -o -
