@echo off
rem A launcher that leaves Java in the background, as `start` does for most products.
start "" /b java %*
