//! Reading and writing the user's files: one place for decoding, limits and atomic writes.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use crate::platform::lock_folder;
use crate::platform::{copy_rights, create_draft};
use crate::text::suggestion;

/// The version of every stored format.
pub const FORMAT: u32 = 1;

/// The largest file that is read.
const MAX_BYTES: u64 = 256 << 20;

/// TOML takes some fifty times its size to parse.
const MAX_TOML_BYTES: usize = 8 << 20;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that cannot be used, with the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {message}", path.display(), line.map(|n| format!(", line {n}")).unwrap_or_default())]
pub struct FileError {
    path: PathBuf,
    line: Option<usize>,
    message: String,
}

impl FileError {
    pub fn new(path: &Path, message: impl Display) -> Self {
        Self { path: path.to_owned(), line: None, message: message.to_string() }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// A JSON error in text that starts on line `first_line`; `expected` says what belongs there.
    pub fn json(path: &Path, first_line: usize, error: &serde_json::Error, expected: &str) -> Self {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        let column = error.column();
        let message =
            misspelling(cause).unwrap_or(format!("{cause} (column {column}); {expected}"));
        Self::new(path, message).at_line(first_line + error.line().saturating_sub(1))
    }
}

/// Serde's message about an unknown key or word, with the nearest known one in place of them all.
fn misspelling(message: &str) -> Option<String> {
    let (what, known) = message.strip_prefix("unknown ")?.split_once(", expected ")?;
    let hint = suggestion(what.split('`').nth(1)?, known.split('`').skip(1).step_by(2));
    (!hint.is_empty()).then(|| format!("unknown {what}{hint}"))
}

pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1
}

fn too_large(path: &Path, limit: u64) -> FileError {
    FileError::new(path, format!("is over the limit of {} MiB", limit >> 20))
}

fn unreadable(path: &Path, error: impl Display) -> FileError {
    FileError::new(path, format!("cannot be read: {error}"))
}

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let unreadable = |error| unreadable(path, error);
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > limit {
        return Err(too_large(path, limit));
    }
    // A pipe has no length, so the read is bounded too.
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit {
        return Err(too_large(path, limit));
    }
    Ok(bytes)
}

/// Reads a text file: UTF-8, or whatever its byte order mark says.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let bytes = read_bytes(path, MAX_BYTES)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(FileError::new(path, "is not UTF-8 text; save it as UTF-8").at_line(line));
    }
    Ok(text.into_owned())
}

/// The files in a folder and below, in the order of their names. Hidden ones are left out.
pub fn within(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let entries: Result<Vec<_>, _> = walk.into_iter().filter_entry(is_shown).collect();
    let entries = entries.map_err(|error| unreadable(folder, error))?;
    Ok(entries.into_iter().filter(|e| e.file_type().is_file()).map(|e| e.into_path()).collect())
}

pub fn check_format(path: &Path, format: u32) -> Result<(), FileError> {
    if format == FORMAT {
        return Ok(());
    }
    let fix = if format > FORMAT { "use a newer Luthier" } else { "correct the number" };
    Err(FileError::new(
        path,
        format!("has format {format}, and this Luthier reads {FORMAT}; {fix}"),
    ))
}

/// Another format may well fail to parse, and its number is then the better explanation.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

fn explained<E>(path: &Path, header: Result<Header, E>, otherwise: FileError) -> FileError {
    header.ok().and_then(|header| check_format(path, header.format).err()).unwrap_or(otherwise)
}

/// Parses JSON that starts on line `line`; `expected` says what belongs there.
pub fn parse_json<T: DeserializeOwned>(
    path: &Path,
    line: usize,
    text: &str,
    expected: &str,
) -> Result<T, FileError> {
    serde_json::from_str(text).map_err(|error| {
        explained(path, serde_json::from_str(text), FileError::json(path, line, &error, expected))
    })
}

pub fn read_json<T: DeserializeOwned>(path: &Path, expected: &str) -> Result<T, FileError> {
    parse_json(path, 1, &read_text(path)?, expected)
}

pub fn parse_toml<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, FileError> {
    if text.len() > MAX_TOML_BYTES {
        return Err(too_large(path, MAX_TOML_BYTES as u64));
    }
    toml::from_str(text).map_err(|error| {
        let message = misspelling(error.message()).unwrap_or(error.message().to_owned());
        let line = error.span().map(|span| line_at(text, span.start));
        explained(path, toml::from_str(text), FileError { line, ..FileError::new(path, message) })
    })
}

pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    parse_toml(path, &read_text(path)?)
}

/// Indented, so that it reads well in `git diff`.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    write_atomically(path, |out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path, error: io::Error) -> FileError {
    FileError::new(path, format!("cannot be written: {error}"))
}

/// The file that a path leads to, which need not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Writes a file so that it is either whole or as it was before. It keeps its mode and its owner,
/// and a link to it stays a link.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let attempt = || {
        // A rename would replace a pipe or a device such as /dev/stdout, not write to it.
        if fs::metadata(path).is_ok_and(|m| !m.is_file()) {
            return write(&mut File::create(path)?);
        }
        let path = behind_links(path)?;
        fs::create_dir_all(folder_of(&path))?;
        let mut draft = create_draft(folder_of(&path))?;
        if let Ok(old) = fs::metadata(&path) {
            copy_rights(&old, draft.as_file());
        }
        let mut buffer = BufWriter::with_capacity(64 << 10, draft.as_file_mut());
        write(&mut buffer)?;
        buffer.into_inner()?.sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    attempt().map_err(|error| unwritable(path, error))
}

pub fn remove(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path)
        .map_err(|error| FileError::new(path, format!("cannot be removed: {error}")))
}

/// Refuses, before any long work, an output that is one of the inputs or cannot be written.
pub fn check_output(output: &Path, inputs: &[&Path]) -> Result<(), FileError> {
    if let Ok(real) = fs::canonicalize(output) {
        if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|i| i == real)) {
            return Err(FileError::new(output, "is also an input; choose another output file"));
        }
        if real.is_dir() {
            return Err(FileError::new(output, "is a folder; name a file"));
        }
    }
    if fs::metadata(output).is_ok_and(|m| !m.is_file()) {
        return Ok(());
    }
    fs::create_dir_all(folder_of(output))
        .and_then(|()| tempfile::tempfile_in(folder_of(output)))
        .map(drop)
        .map_err(|error| unwritable(output, error))
}
