#!/bin/sh
python3 -B -S "$DRIVER/prepare.py"
