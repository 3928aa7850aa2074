#!/bin/sh
# Runs the command in the file $1 for `ladder check --command`; runner.h has the protocol.
# Each case is a new process, so only a request's last call matters.
set -f
command_file=$1
echo ready >&4
while read -r request <&3; do
    # shellcheck disable=SC2086 # the fields are letters and digits, and are meant to split
    set -- $request
    calls=$1
    shift
    [ "$calls" = 1 ] || shift $((3 + $3))
    begin=$1 target=$2 count=$3
    shift 3
    {
        printf '%s\n' "$begin $target $count" "$@" | /bin/sh "$command_file" 3<&- 4>&-
        printf '\n%s\n' "$?"
    } | awk '{ sub(/\r$/, "") } NF { answer = last; $1 = $1; last = $0 }
        END { if (last != "0") print "crash it exited with status " last
              else print "answer 0 " (answer == "" ? "nothing" : answer) }' >&4
done
