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

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    have sudo || die "run this as root: $*"
    sudo "$@"
  fi
}

# Goes into an empty folder of that name under target/.
enter_new() {
  rm -rf "${target:?}/$1"
  mkdir -p "$target/$1"
  cd "$target/$1" || return
}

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

# Runs that build. Findings are no failure here.
luthier() { "$LUTHIER" "$@" || (($? == 1)); }

# Puts the packages of scripts/browser on the paths of the shell and of Node.
use_browser_tools() {
  local folder
  folder=$target/browser/$(sha256sum <"$root/scripts/browser/package-lock.json" | cut -c1-12)
  if [[ ! -f $folder/installed ]]; then
    mkdir -p "$folder"
    cp "$root"/scripts/browser/package{,-lock}.json "$folder"
    npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund >&2
    touch "$folder/installed"
  fi
  export NODE_PATH=$folder/node_modules PATH=$folder/node_modules/.bin:$PATH
}

# Puts a Python with the packages of a requirements file on the path.
use_python() {
  local folder
  folder=$target/python/$(sha256sum <"$1" | cut -c1-12)
  if [[ ! -f $folder/installed ]]; then
    python3 -m venv "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check --requirement "$1" >&2
    touch "$folder/installed"
  fi
  PATH=$folder/bin:$PATH
}
