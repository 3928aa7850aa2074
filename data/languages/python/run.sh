#!/bin/sh
# shellcheck source=/dev/null
. "$DRIVER/run.env"
# A fixed seed, so that sets have the same order in a regrade.
export PYTHONHASHSEED=0
export PYTHONUNBUFFERED="$TRACE"
[ "$WHOLE_PROGRAM" ] && exec "$PYTHON" -B -s ${SAMPLE:+"$DRIVER/sampler_.py"} "$START" "$@"
# The solution's folders go on the path only after the driver's own imports.
export SOLUTION_PATH="$PYTHONPATH"
unset PYTHONPATH
# Such a solution imports no installed package, and setting those up can take longer than all else.
exec "$PYTHON" -B -s ${LEAVES_NO_TRACE:+-S} "$DRIVER/driver.py"
