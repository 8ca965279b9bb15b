//! The listeners of a job's stream of results: the terminal, JSON, and the report files.
//!
//! They choose words and layout, and nothing else. Whether a test passed, and whether a run is
//! green, is what the stream says. A new format is a module in `formats/`.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod contents;
mod formats;
mod output;
mod report_files;
mod step_diffs;
mod wording;

pub use contents::Contents;
pub use formats::dot::write_dot;
pub use formats::html::{ReviewPage, Script};
pub use output::{Output, note, print_document};
pub use report_files::{FileFormat, ReportFiles};
