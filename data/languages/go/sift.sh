#!/bin/sh
# Each edit gets a package, and the program serves the chosen one's function.
[ -z "$WHOLE_PROGRAM$ADAPTER$SOURCES" ] && sh "$DRIVER/build.sh" || exit 1
export GOCACHE="$CACHE" GOPATH="$DRIVER/path" GOFLAGS=-mod=mod GOPROXY=off GOTOOLCHAIN=local CGO_ENABLED=0
cd "$DRIVER/module" || exit 1
# What the build found that the file leaves to its judge.
imports=$(head -n 1 "$MAIN" | grep -oE '^package main; (import "[a-z/]+"; )*' | cut -d ';' -f 2-)
rm "$MAIN"
numbers=$(ls ../../edits)
for number in $numbers; do
    mkdir "edit$number"
    { echo "package edit; $imports"; sed 's/^package [A-Za-z_0-9]* *;\{0,1\}//' "../../edits/$number"
      echo "var Function any = $FUNCTION"; } >"edit$number/edit.go"
done

combine() {
    echo 'package main; import ("fmt"; "os"; "solution/ladderdriver")'
    for number in $numbers; do echo "import edit$number \"solution/edit$number\""; done
    echo 'var edits = map[int]any{'
    for number in $numbers; do echo "$number: edit$number.Function,"; done
    echo '}
func main() {
    choice, _ := os.ReadFile(os.Getenv("DRIVER") + "/../data/chosen-edit")
    number := 0
    fmt.Sscan(string(choice), &number)
    ladderdriver.Serve(edits[number])
}'
}

# Edits that do not compile are left out, and the rest are built again.
for _ in 1 2; do
    combine >entry_.go
    go build -trimpath -buildvcs=false -o "$DRIVER/program" . >said 2>&1 && exit 0
    broken=$(sed -n 's|^# solution/edit||p' said)
    echo "$broken" | grep -qx 0 && break
    numbers=$(echo "$numbers" | grep -vxF "${broken:-none}")
done
exit 1
