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

# A live test spends much of its time waiting: for a block timeout, a freeze or a late effect. With
# one test for each core, as is the default, the cores would be idle meanwhile.
overlap_waiting_tests() { export RUST_TEST_THREADS=${RUST_TEST_THREADS:-$(($(nproc) + 2))}; }

have() { command -v "$1" >/dev/null; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    have sudo || die "run this as root: $*"
    sudo "$@"
  fi
}

# The mirror that this machine has for its own release, else Debian's public one.
debian_mirror() {
  # shellcheck disable=SC2016 # These are apt's placeholders.
  apt-get indextargets --format '$(LABEL) $(REPO_URI)' |
    awk '$1 == "Debian" && NF == 2 && !found { found = $2 }
         END { print found ? found : "http://deb.debian.org/debian" }'
}

windows_target=x86_64-pc-windows-msvc
rust_version() { rustc --version 2>/dev/null | cut -d' ' -f2; }
conda_windows_sysroot() { echo "$target/windows-sysroot/$(rust_version)"; }

# Prints where Rust's standard library for Windows comes from, or nothing if there is none.
windows_library() {
  local own
  own=$(rustc --print sysroot)/lib/rustlib
  if [[ -d $own/$windows_target/lib ]]; then
    echo toolchain
  elif [[ -d $(conda_windows_sysroot)/lib/rustlib/$windows_target/lib ]]; then
    echo conda
  elif [[ -f $own/src/rust/library/Cargo.lock ]]; then
    echo source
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

windows_triple=x86_64-pc-windows-gnu

install_the_windows_target() {
  "$root/scripts/setup" windows
  have rustup || die "install rustup, which has Rust's library for $windows_triple"
  rustup target add "$windows_triple"
}

# The same for LUTHIER_EXE, the binary for Windows.
build_for_windows() {
  if [[ -z ${LUTHIER_EXE:-} ]]; then
    install_the_windows_target
    heading "Building luthier.exe"
    cargo build --manifest-path "$root/Cargo.toml" --release --locked --package luthier \
      --target "$windows_triple"
    LUTHIER_EXE=$target/$windows_triple/release/luthier.exe
  fi
  export LUTHIER_EXE
}

# Runs the build for Linux. Findings are no failure here.
luthier() { "$LUTHIER" "$@" || (($? == 1)); }

# install_once KIND PINS INSTALLER: sets `installed` to a folder that `INSTALLER FOLDER PINS` has
# filled. The folder is named after the content of the file PINS, so a change there installs anew.
install_once() {
  local kind=$1 pins=$2 installer=$3
  installed=$target/$kind/$(sha256sum <"$pins" | cut -c1-12)
  [[ ! -f $installed/installed ]] || return 0
  mkdir -p "$installed"
  "$installer" "$installed" "$pins" >&2
  touch "$installed/installed"
}

install_node_packages() {
  cp "$2" "$(dirname "$2")/package.json" "$1"
  npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund
}

install_python_packages() {
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check --requirement "$2"
}

# Gives web/ its packages, and puts their programs on the path.
use_browser_tools() {
  local installed
  install_once browser "$root/web/package-lock.json" install_node_packages
  ln --symbolic --force --no-target-directory "$installed/node_modules" "$root/web/node_modules"
  export PATH=$installed/node_modules/.bin:$PATH
}

# Puts a Python with the packages of a requirements file on the path.
use_python() {
  local installed
  install_once python "$1" install_python_packages
  PATH=$installed/bin:$PATH
}

# Writes large.html, a report of 25,000 tests of which a tenth are blocked.
write_a_large_report() {
  jq --null-input --compact-output '[range(25000)] as $all
    | {run: {format: 1, suite: "", app: "", split: "", shard: {index: 1, of: 1},
        tests: ($all | map({key: "test \(.)", value: .}) | from_entries)}},
      ($all[] | {name: "test \(.)", seconds: 1} + if . % 10 == 0
        then {outcome: "blocked", reason: "main > Button \(. % 3000): disabled"}
        else {outcome: "passed"} end)
  ' >large.jsonl
  luthier merge large.jsonl --report large.html >large.txt
}
