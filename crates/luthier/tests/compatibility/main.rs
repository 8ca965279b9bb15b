//! What earlier releases offered still works: commands, flags, JSON fields, files and `Rewrite`.
//!
//! Each folder of `tests/fixtures/releases` is named after a release's commit, and never changes.
//! To add one, write its `command-line.txt`, `session.txt` and `inputs/`, and run
//! `scripts/record-release` with that release's binary.

mod command_line;
mod fields;
mod rewrite_program;
mod sessions;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// The first release.
const FIRST: &str = "0a0aa6f";
/// It added `--force`, `strict`, `refused`, masks of cells, and what a rip notices of behaviour.
const SECOND: &str = "0756d9f";

fn fixture(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/releases").join(release).join(name)
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn lines_without_comments(file: &Path) -> Vec<String> {
    read(file).lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

fn luthier<'a>(folder: &Path, words: impl IntoIterator<Item = &'a str>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_luthier"));
    command.args(words).current_dir(folder).stdin(Stdio::null()).env_remove("DISPLAY");
    command.output().unwrap()
}
