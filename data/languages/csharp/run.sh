#!/bin/sh
# shellcheck source=data/languages/csharp/dotnet.sh
. "$DRIVER/dotnet.sh"
exec dotnet "$DRIVER/program.dll" "$@"
