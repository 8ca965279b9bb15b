//! The input that an app gets while it is being recorded.

use std::time::Duration;

use luthier_drive::{Input, InputKind, Observed};
use tokio::time::timeout;

use super::JvmApp;
use crate::protocol::request;

/// How long an app that may be frozen gets to hand over its last input.
const PATIENCE: Duration = Duration::from_secs(2);

impl JvmApp {
    fn take_input(&mut self) -> Option<Input> {
        let mut input = self.inputs.pop_front()?;
        self.clean_snapshot(&mut input.snapshot);
        let variables = &self.shared.settings.variables;
        input.value = input.value.map(|value| match input.kind {
            // An expectation is held against texts that have lost their secrets too.
            InputKind::Expect => self.clean(&value),
            InputKind::Perform(_) => variables.with_placeholders(&value, |rest| self.clean(rest)),
        });
        Some(input)
    }
}

impl Observed for JvmApp {
    async fn begin_observing(&mut self) {
        let _ = self.ask(&request::Record {}).await;
    }

    async fn next_input(&mut self) -> Option<Input> {
        loop {
            if let Some(input) = self.take_input() {
                return Some(input);
            }
            let is_between_jvms = self.jvms.is_empty();
            if is_between_jvms && self.started {
                self.current_jvm().await.ok()?;
                continue;
            }
            // A test run starts one JVM after another, and its build tool may leave a daemon.
            tokio::select! {
                biased;
                (slot, message) = self.channels.receive() => self.note(slot, message),
                _ = self.tree.next_exit(), if is_between_jvms => return None,
            }
        }
    }

    async fn last_inputs(&mut self) -> Vec<Input> {
        if !self.jvms.is_empty() {
            // Its answer comes after all that the event thread had yet to report.
            let settle = request::Settle { endless_work: Vec::new() };
            let _ = timeout(PATIENCE, self.ask(&settle)).await;
        }
        std::iter::from_fn(|| self.take_input()).collect()
    }
}
