@echo off
rem A launcher that runs a JVM to check its version, before the one that matters.
java -version || exit /b
java %*
