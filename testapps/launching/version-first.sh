#!/bin/sh
# A launcher that runs a JVM to check its version, before the one that matters.
"${JAVA:-java}" -version || exit
exec "${JAVA:-java}" "$@"
