#!/bin/sh
# shellcheck source=data/languages/csharp/dotnet.sh
. "$DRIVER/dotnet.sh"
set -f
IFS='
'
# shellcheck disable=SC2086 # the list is meant to split
set -- ${MAIN:+"$MAIN"} ${ADAPTER:+"$ADAPTER"} $SOURCES ${PRELUDE:+"$DRIVER/$PRELUDE.cs"}
unset IFS
[ "$WHOLE_PROGRAM" ] || set -- "$@" "$DRIVER/Driver.cs" -main:LadderDriver.Driver
# shellcheck disable=SC2086 # the flags are meant to split
set -- "$@" $FLAGS
set +f
compile -warn:0 "-out:$DRIVER/program.dll" "$@" || exit 1
echo '{"runtimeOptions": {"rollForward": "LatestMajor",
    "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' >"$DRIVER/program.runtimeconfig.json"
