//! Uncaught exceptions, and how to tell one bug from another.

use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;
use serde::Deserialize;

use crate::Halt;
use crate::screen::text;

const AGENT: &str = "luthier.agent.";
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

/// Whether the innermost code of a stack that is not the JDK's is the agent's.
fn is_in_the_agent(stack: &str) -> bool {
    own_frames(stack).next().is_some_and(|frame| frame.starts_with(AGENT))
}

impl Halt {
    /// From the dump of an app that stopped answering, which begins with the event thread.
    pub fn after_silence(silence: Duration, threads: String) -> Self {
        if is_in_the_agent(threads.split("\n\"").next().unwrap_or_default()) {
            let seconds = silence.as_secs();
            return Self::Broken(format!("its agent was busy for over {seconds} s\n{threads}"));
        }
        Self::Frozen { silence, threads }
    }
}

impl Fault {
    /// Whether Luthier's agent threw it, with no code of the app above that.
    pub fn is_the_agents(&self) -> bool {
        is_in_the_agent(self.root())
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    const OF_THE_AGENT: &str = "\tat java.base/java.util.List.get(List.java:1)\n\tat luthier.agent.Rows.find(Rows.java:2)\n";

    #[test]
    fn an_exception_is_the_agents_unless_the_apps_code_threw_it() {
        let fault = |frames: &str| Fault { trace: format!("Oops\n{frames}"), ..Fault::default() };
        assert!(fault(OF_THE_AGENT).is_the_agents());
        assert!(
            !fault(&format!("\tat app.Tree.load(Tree.java:3)\n{OF_THE_AGENT}")).is_the_agents()
        );
    }

    #[test]
    fn an_event_thread_that_the_agent_keeps_busy_is_no_freeze() {
        let halt = |frames: &str| {
            Halt::after_silence(Duration::from_secs(5), format!("\"AWT\" RUNNABLE\n{frames}"))
        };
        assert!(matches!(halt(OF_THE_AGENT), Halt::Broken(_)));
        assert!(matches!(halt("\tat app.Main.spin(Main.java:3)\n"), Halt::Frozen { .. }));
    }
}
