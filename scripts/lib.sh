# shellcheck shell=bash
# What the scripts share. Each sources this first.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Everything that is built or downloaded goes here.
target=$(realpath -m "${CARGO_TARGET_DIR:-$root/target}")
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

die() {
  echo "${0##*/}: $*" >&2
  exit 2
}

# Prints the comment at the top of the running script.
usage() {
  sed -n '2,/^[^#]/s/^# \?//p' "$0" >&2
  exit 2
}

heading() { printf '\n== %s\n' "$*" >&2; }

have() { command -v "$1" >/dev/null; }

# Creates a folder, and keeps other scripts out of it until this one ends.
lock() {
  mkdir -p "$1"
  exec 9>"$1/.lock"
  flock 9
}

# Runs a goal of Maven's dependency plugin, so that the user's mirrors and proxies apply.
maven_dependency() {
  have mvn || die "Maven is missing; run scripts/setup test"
  local log
  log=$(mvn --batch-mode --quiet "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:$1" \
    "${@:2}" 2>&1) || die "Maven failed: $log"
}

# Sets LUTHIER to a release build, unless the caller has named a binary there.
build_luthier() {
  if [[ -z ${LUTHIER:-} ]]; then
    heading "Building Luthier"
    cargo build --manifest-path "$root/Cargo.toml" --release --locked --package luthier
    LUTHIER=$target/release/luthier
  fi
  export LUTHIER
}
