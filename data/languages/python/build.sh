#!/bin/sh
python3 -B -s "$DRIVER/prepare.py"
