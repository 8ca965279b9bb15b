//! Everything that a command prints goes through here, so that an app's text stays text and a
//! closed pipe is no panic.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use luthier_model::text::printable;
use serde::Serialize;

/// Standard output: lines for a person, or one JSON document.
#[derive(Clone, Copy)]
pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    pub fn is_json(self) -> bool {
        self.json
    }

    /// Prints one line, unless JSON was asked for.
    pub fn line(self, text: impl Display) {
        if !self.json {
            let _ = writeln!(io::stdout(), "{}", printable(&text.to_string()));
        }
    }

    /// Lines to print later, once it is sure that the input is sound.
    pub fn later(self) -> Lines {
        Lines((!self.json).then(String::new))
    }

    /// Prints the command's JSON document, if that was asked for.
    pub fn json<T: Serialize>(self, document: impl FnOnce() -> T) {
        if self.json {
            let mut out = io::BufWriter::new(io::stdout().lock());
            let _ = serde_json::to_writer(&mut out, &document());
            let _ = writeln!(out);
        }
    }
}

/// Without any text if JSON was asked for.
pub struct Lines(Option<String>);

impl Lines {
    pub fn push(&mut self, line: impl Display) {
        let Some(text) = &mut self.0 else { return };
        let start = text.len();
        let _ = write!(text, "{line}");
        if !text[start..].bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            text.replace_range(start.., &printable(&text[start..]));
        }
        text.push('\n');
    }

    pub fn print(&self) {
        document(self.0.as_deref().unwrap_or_default().as_bytes());
    }
}

/// Prints progress, a warning or an error to standard error.
pub fn note(text: impl Display) {
    for line in text.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// Prints a document of Luthier's own, which holds no text of an app.
pub fn document(bytes: &[u8]) {
    let _ = io::stdout().write_all(bytes);
}
