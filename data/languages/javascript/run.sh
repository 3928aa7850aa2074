#!/bin/sh
# Where Debian keeps lodash and other libraries; a node from elsewhere does not look there.
export NODE_PATH=/usr/share/nodejs
if [ "$WHOLE_PROGRAM" ]; then set -- "$(cat "$DRIVER/start")" "$@"; else set -- "$DRIVER/driver.cjs"; fi
[ -z "$SAMPLE" ] || set -- --require "$DRIVER/places.cjs" "$@"
[ -z "$TRACE" ] || [ -z "$WHOLE_PROGRAM" ] || set -- --enable-source-maps "$@"
exec node --stack-size=7000 --max-old-space-size=2048 "$@"
