//! Everything that is printed goes through here, so that an app's text stays text and a closed
//! pipe is no panic.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use luthier_model::text::printable;
use luthier_workflow::Stream;
use serde::Serialize;

use crate::ReportFiles;
use crate::formats::json::Json;
use crate::formats::terminal::Terminal;

/// What standard output is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// Lines for a person.
    Lines,
    /// One JSON document.
    Json,
}

impl Output {
    /// A stream whose results go to standard output, and whose warnings and progress go to
    /// standard error.
    pub fn stream(self) -> Stream {
        self.stream_with(ReportFiles::default())
    }

    /// The same with report files, which are written before anything says that they were.
    pub fn stream_with(self, files: ReportFiles) -> Stream {
        let stream = Stream::default().with(files).with(Terminal::new(self));
        match self {
            Self::Lines => stream,
            Self::Json => stream.with(Json::default()),
        }
    }

    /// For a command that is no job: prints a line, unless JSON was asked for.
    pub fn line(self, text: impl Display) {
        if self == Self::Lines {
            print_line(text);
        }
    }

    /// For such a command: prints its document, if JSON was asked for.
    pub fn json<T: Serialize>(self, document: impl FnOnce() -> T) {
        if self == Self::Json {
            print_json(&document());
        }
    }
}

pub(crate) fn print_line(text: impl Display) {
    let _ = writeln!(io::stdout(), "{}", printable(&text.to_string()));
}

pub(crate) fn print_json(document: &impl Serialize) {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let _ = serde_json::to_writer(&mut out, document);
    let _ = writeln!(out);
}

/// Prints a document of Luthier's own, which holds no text of an app.
pub fn print_document(bytes: &[u8]) {
    let _ = io::stdout().write_all(bytes);
}

/// Prints progress, a warning or an error to standard error.
pub fn note(text: impl Display) {
    for line in text.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// Lines to print later, once it is sure that the input is sound.
#[derive(Default)]
pub(crate) struct HeldLines(String);

impl HeldLines {
    pub fn push(&mut self, line: impl Display) {
        let Self(text) = self;
        let start = text.len();
        let _ = write!(text, "{line}");
        // There may be millions of lines, and plain ones need no second copy.
        if !text[start..].bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            text.replace_range(start.., &printable(&text[start..]));
        }
        text.push('\n');
    }

    pub fn print(&self) {
        print_document(self.0.as_bytes());
    }
}
