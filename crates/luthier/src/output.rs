//! Everything that a command prints goes through here, so that an app's text stays text and a
//! closed pipe is no panic.

use std::fmt::Display;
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

    /// Prints the command's JSON document, if that was asked for.
    pub fn json<T: Serialize>(self, document: impl FnOnce() -> T) {
        if self.json {
            let mut out = io::BufWriter::new(io::stdout().lock());
            let _ = serde_json::to_writer(&mut out, &document());
            let _ = writeln!(out);
        }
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
