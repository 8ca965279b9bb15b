//! Reading and writing the user's files: one place for decoding, limits and atomic writes.

use std::fmt::Display;
use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

/// The largest file that is read.
const MAX_BYTES: u64 = 256 << 20;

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
        Self::new(path, format!("{cause} (column {}); {expected}", error.column()))
            .at_line(first_line + error.line().saturating_sub(1))
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1
}

/// Reads a text file: UTF-8, or whatever its byte order mark says.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let unreadable = |error| FileError::new(path, format!("cannot be read: {error}"));
    let too_large =
        || FileError::new(path, format!("is over the limit of {} MiB", MAX_BYTES >> 20));
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
        return Err(too_large());
    }
    // A pipe has no length, so the read is bounded too.
    let mut bytes = Vec::new();
    if file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(FileError::new(path, "is not UTF-8 text; save it as UTF-8").at_line(line));
    }
    Ok(text.into_owned())
}

/// Reads a TOML file into `T`.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    let text = read_text(path)?;
    toml::from_str(&text).map_err(|error| FileError {
        line: error.span().map(|span| line_at(&text, span.start)),
        ..FileError::new(path, error.message())
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path, error: io::Error) -> FileError {
    FileError::new(path, format!("cannot be written: {error}"))
}

/// Writes a file so that it is either whole or as it was before.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let attempt = || {
        // A rename would replace a link or a device such as /dev/stdout, not write to it.
        if fs::metadata(path).is_ok_and(|m| !m.is_file()) {
            return write(&mut File::create(path)?);
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        fs::create_dir_all(folder_of(&path))?;
        let mut draft = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder_of(&path))?;
        let mut buffer = BufWriter::new(draft.as_file_mut());
        write(&mut buffer)?;
        buffer.into_inner()?.sync_all()?;
        draft.persist(&path)?;
        Ok(())
    };
    attempt().map_err(|error| unwritable(path, error))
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
