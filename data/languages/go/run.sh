#!/bin/sh
exec "$DRIVER/program" "$@"
