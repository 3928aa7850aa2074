#!/bin/sh
# Without the last, the runtime maps a file larger than a solution may write.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableDiagnostics=0 DOTNET_TieredPGO=0 \
    DOTNET_GCHeapHardLimit=0x30000000 DOTNET_EnableWriteXorExecute=0

# The compiler itself: `dotnet build` is slow, and wants the network.
compile() {
    root=$(dirname "$(readlink -f "$(command -v dotnet)")")
    compiler=$(find "$root/sdk" -name csc.dll -path '*Roslyn/bincore*' | sort -V | tail -n 1)
    libraries=$(find "$root/packs/Microsoft.NETCore.App.Ref" -type d -path '*/ref/net*' | sort -V | tail -n 1)
    [ "${compiler:+$libraries}" ] || { echo 'dotnet is here, but not its SDK'; exit 2; }
    for library in "$libraries"/*.dll; do set -- "$@" "-reference:$library"; done
    dotnet "$compiler" -nologo -noconfig -optimize -debug:embedded "$@"
}
