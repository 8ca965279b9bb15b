//! The user's patterns for what the app must not log or say.

use std::collections::HashSet;

use crate::session::{Session, StepError};
use crate::{App, Oracles, Role};

pub(super) struct ForbiddenTexts<'a> {
    oracles: &'a Oracles,
    /// What the app says as it starts is no test's fault.
    at_start: HashSet<String>,
}

impl<'a> ForbiddenTexts<'a> {
    pub fn new(oracles: &'a Oracles, session: &Session<impl App>) -> Self {
        Self { oracles, at_start: complaints(oracles, session).into_iter().collect() }
    }

    pub fn check(&self, session: &Session<impl App>) -> Result<(), StepError> {
        let mut complaints = complaints(self.oracles, session).into_iter();
        complaints
            .find(|one| !self.at_start.contains(one))
            .map_or(Ok(()), |one| Err(StepError::Unmet(one)))
    }
}

fn complaints(Oracles { log, dialog, .. }: &Oracles, session: &Session<impl App>) -> Vec<String> {
    let output = if log.is_empty() { String::new() } else { session.app.log() };
    let lines = output.lines().filter(|line| log.iter().any(|pattern| pattern.is_match(line)));
    let mut complaints: Vec<String> =
        lines.map(|line| format!("the app logged \"{line}\"")).collect();
    let screen = &session.screen;
    for (position, window) in screen.windows.iter().enumerate().filter(|_| !dialog.is_empty()) {
        let node = &screen.nodes[window.node];
        let mut texts = screen.texts(position, &[Role::Dialog, Role::Label, Role::ReadOnlyText]);
        let said = texts.find(|text| dialog.iter().any(|pattern| pattern.is_match(text)));
        if let Some(text) = said.filter(|_| node.role == Role::Dialog) {
            let text = screen.message(position).unwrap_or(text.to_owned());
            complaints.push(format!("the dialog \"{}\" says \"{text}\"", window.name));
        }
    }
    complaints
}
