#!/bin/sh
read -r path <"$DRIVER/class-path"
if [ "$WHOLE_PROGRAM" ] && [ -z "$SAMPLE" ]; then
    read -r start <"$DRIVER/start"
    set -- -cp "$DRIVER/classes:$path" "$start" "$@"
else
    set -- -cp "$path" ladderdriver.Driver "$@"
fi
# A full collection must leave no garbage, as the lab measures memory after one.
exec java -Xmx640m -Xss64m -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0 -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 "$@"
