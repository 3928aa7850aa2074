#!/usr/bin/env bash
# Gradescope runs this, as root, for each submission. `ladder grade` gets the lines of options.txt.
cd /autograder/source || exit
export PATH=/usr/local/bin:$PATH
mkdir -p ../results
results=/autograder/results/results.json

# This stands if all else fails, or if Gradescope ends the run. It has no score, as a 0 must be
# the student's own doing.
cat >"$results" <<END
{"output": "The autograder did not finish. Please tell your instructor."}
END

# A container forbids the usual sandbox, so the work is run by a user who can change nothing here.
chmod go-rwx ../results
chmod -R a+rX ../submission
mapfile -t options <options.txt
out=$(mktemp -d) home=$(mktemp -d)
chown nobody "$out" "$home"
HOME=$home setpriv --reuid=nobody --regid=nogroup --clear-groups ladder grade ../submission \
    --layout single --jobs 1 --out "$out" --gradescope "$out/results.json" "${options[@]}"
if [ -s "$out/results.json" ] && [ ! -L "$out/results.json" ]; then
    cat "$out/results.json" >"$results"
fi
rm -rf "$out" "$home"
