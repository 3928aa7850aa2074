#!/bin/sh
# shellcheck source=/dev/null
. "$DRIVER/run.env"
# A fixed seed, so that sets have the same order in a regrade.
export PYTHONHASHSEED=0
[ "$WHOLE_PROGRAM" ] && exec "$PYTHON" -B -s "$START" "$@"
# The solution's folders go on the path only after the driver's own imports.
export SOLUTION_PATH="$PYTHONPATH"
unset PYTHONPATH
exec "$PYTHON" -B -s "$DRIVER/driver.py"
