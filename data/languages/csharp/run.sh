#!/bin/sh
# shellcheck source=data/languages/csharp/dotnet.sh
. "$DRIVER/dotnet.sh"
# Optimized code loses its lines.
[ -z "$TRACE$SAMPLE" ] || export DOTNET_JITMinOpts=1
exec dotnet "$DRIVER/program.dll" "$@"
