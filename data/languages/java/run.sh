#!/bin/sh
read -r path <"$DRIVER/class-path"
if [ "$WHOLE_PROGRAM" ] && [ -z "$SAMPLE" ]; then
    read -r start <"$DRIVER/start"
    set -- -cp "$DRIVER/classes:$path" "$start" "$@"
else
    set -- -cp "$path" ladderdriver.Driver "$@"
fi
exec java -Xmx640m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 "$@"
