//! What a page can ask for. `web/src/inspector/host.ts` has the same types.

use serde::Deserialize;
use serde_json::Value;
use tokio::sync::oneshot;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Request {
    /// Begins a test with no lines.
    New {
        state: Option<String>,
    },
    /// Takes up a test of the suite as it is stored, and runs it.
    Open {
        name: String,
    },
    /// Starts the app again, and follows so many lines, or all.
    Restart {
        lines: Option<usize>,
    },
    /// Follows so many further lines, or all. With 0, it pauses.
    Go {
        lines: Option<usize>,
    },
    Remove {
        line: usize,
    },
    /// Puts the changes into the test's own file.
    Save,
    /// Adds it to a file as a new test.
    SaveAs {
        name: String,
        file: String,
    },
    Decide {
        question: String,
        accept: bool,
    },
    App {
        errand: Errand,
    },
}

/// A request that needs the app. A `point` is in the last picture.
#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Errand {
    /// Records the step that a click there is.
    Click { address: String, point: [usize; 2], action: Option<String> },
    /// Records a step.
    Perform { address: String, action: Option<String>, value: Option<String> },
    /// Asks what a widget holds, and which rows it offers.
    Contents { address: String },
    /// Asks what can be expected of a widget.
    Offers { address: String, point: Option<[usize; 2]> },
    /// Records one of the last offers, perhaps in the place of the line that failed.
    Expect { offer: String, replaces: bool },
    /// Gives the line that failed another address, and goes on.
    Mend { address: String },
}

/// What the page gets, or a message for its user.
pub type Answer = Result<Value, String>;

/// A request, and where its answer goes.
pub type Asked<R> = (R, oneshot::Sender<Answer>);
