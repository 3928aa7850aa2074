#!/bin/sh
node "$DRIVER/transpile.cjs" "$(command -v tsc)"
