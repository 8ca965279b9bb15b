//! A recording, which lasts until the app ends or the user presses Ctrl-C.

use luthier_drive::{Recording, Stop};

use super::{Live, explain};
use crate::exit::Failure;

impl Live {
    /// Ctrl-C is one way to finish, and so is no failure.
    pub fn record(
        mut self,
        state: &str,
        is_test_run: bool,
        on_start: impl FnOnce(),
        on_line: impl FnMut(String),
    ) -> Result<Recording, Failure> {
        let recording = self.until(None, async |stop| {
            luthier_drive::record(
                &self.launcher,
                &self.options,
                (state, is_test_run),
                stop,
                on_start,
                on_line,
            )
            .await
        });
        self.interrupt = Stop::default();
        self.finish().and(recording.map_err(explain))
    }
}
