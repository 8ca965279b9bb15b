#!/usr/bin/env bash
# usage: reset.bash PORT ACCOUNT
# Reopens all the orders of an account, as a hook would reset a database.
set -eu
exec 3<>"/dev/tcp/127.0.0.1/$1"
echo "RESET $2" >&3
read -r answer <&3
[[ $answer == OK ]]
