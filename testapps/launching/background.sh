#!/bin/sh
# A launcher that leaves Java in the background, and exits.
"${JAVA:-java}" "$@" &
