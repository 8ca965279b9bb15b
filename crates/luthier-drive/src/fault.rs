//! Uncaught exceptions, and how to tell one bug from another.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use crate::screen::text;

const JDK: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];

/// What the root of a trace says when the test bed, and not the app, lacks something.
const WANTS: [(&str, &[&str]); 3] = [
    (
        "network",
        &["UnknownHostException", "ConnectException", "NoRouteToHost", "Network is unreachable"],
    ),
    ("printer", &["PrinterException", "PrintException", "No print service"]),
    ("write access outside its home", &["Read-only file system"]),
];

static QUOTED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""[^"]*""#).expect("valid"));

/// An uncaught exception.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Fault {
    pub thread: String,
    pub class: String,
    pub trace: String,
}

/// The frames of a stack trace that are the app's own, such as `a.B.c(B.java:7)`.
pub(crate) fn own_frames(trace: &str) -> impl Iterator<Item = &str> {
    let frames = trace.lines().filter_map(|line| line.strip_prefix("\tat "));
    let plain = frames.filter(|frame| !frame.contains("$$Lambda"));
    let named = plain.filter_map(|frame| frame.rsplit('/').next());
    named.filter(|frame| !JDK.iter().any(|package| frame.starts_with(package)))
}

impl Fault {
    /// The exception and its message.
    pub fn headline(&self) -> &str {
        self.trace.lines().next().unwrap_or(&self.class)
    }

    /// The trace of the exception that caused the others.
    fn root(&self) -> &str {
        self.trace.rsplit("\nCaused by: ").next().unwrap_or_default()
    }

    /// Whether it only says that this display has no browser, mail program or file manager.
    pub(crate) fn is_for_want_of_a_desktop(&self) -> bool {
        let frame = self.root().lines().find(|line| line.starts_with("\tat ")).unwrap_or_default();
        frame.contains("java.awt.Desktop.check")
            || frame.contains("java.awt.Desktop.getDesktop")
            || frame.contains("XDesktopPeer.launch")
    }

    /// What the app lacked, if a sandbox is a likely cause.
    pub(crate) fn want(&self) -> Option<&'static str> {
        let headline = self.root().lines().next()?;
        WANTS.iter().find(|(_, signs)| signs.iter().any(|s| headline.contains(s))).map(|w| w.0)
    }

    /// The exception and the method that threw it, without what differs from run to run.
    pub(crate) fn summary(&self) -> String {
        let frame = self.origin().1.first().map_or("", |frame| frame.trim());
        format!("{} {}", self.class, frame.split('(').next().unwrap_or_default()).trim().to_owned()
    }

    /// The class, and the very frames in which it was thrown.
    pub(crate) fn origin(&self) -> (&str, Vec<&str>) {
        let frames = self.trace.lines().filter(|line| line.starts_with("\tat "));
        (&self.class, frames.take(3).collect())
    }

    /// The same by whatever way one bug is reached: the root exception without its particulars, and
    /// the top frame of the app's own code.
    pub(crate) fn cause(&self) -> String {
        let headline = self.root().lines().next().unwrap_or(&self.class);
        let general = text::without_numbers(&QUOTED.replace_all(headline, "\"…\""));
        match own_frames(self.root()).chain(own_frames(&self.trace)).next() {
            Some(frame) => format!("{general} at {frame}"),
            None => general,
        }
    }
}
