#!/usr/bin/env bash
# The drivers in Go, Java and C#, each with its own language's checks, warnings as errors.
set -euo pipefail
cd "$(dirname "$0")/../data/languages"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

gofmt -d go/*.go | (! grep .)
CGO_ENABLED=0 go vet go/driver.go
# self_test_newer.java needs a later JDK than Debian 12 has.
javac -Xlint:all,-serial -Werror -d "$scratch" java/{Driver,Pair,Sieve}.java java/self_test.java

# shellcheck source=data/languages/csharp/dotnet.sh
. csharp/dotnet.sh
analyzers=$(find "$(dirname "$(readlink -f "$(command -v dotnet)")")/sdk" -path '*Microsoft.NET.Sdk/analyzers/*' \
    -name 'Microsoft.CodeAnalysis.*NetAnalyzers.dll' -printf '-analyzer:%p\n')
# shellcheck disable=SC2086 # the list is meant to split
(set +eu; compile -warn:9999 -warnaserror $analyzers "-out:$scratch/driver.dll" csharp/Driver.cs csharp/self_test.cs)
