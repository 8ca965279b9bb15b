//! A fault that a smoke test met.

use luthier_drive::TestResult;
use luthier_model::Test;

use super::Known;

pub struct Finding {
    pub kind: FindingKind,
    pub cause: String,
    /// The shortest test that was found to show it.
    pub test: Test,
    pub result: TestResult,
    /// How many tests met it.
    pub hits: usize,
    /// The budget lasted until no step could be left out.
    pub is_shortest: bool,
}

/// Only a new finding makes the run red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    New,
    /// The user has accepted it.
    Known,
    /// The app lacked something that the sandbox withholds.
    Sandbox,
    /// It has not shown again in a fresh app.
    Unconfirmed,
}

impl FindingKind {
    pub const ALL: [Self; 4] = [Self::New, Self::Known, Self::Sandbox, Self::Unconfirmed];

    /// The list of `findings.json` that such findings are in.
    pub fn list(self) -> &'static str {
        match self {
            Self::New => "findings",
            Self::Known => "known",
            Self::Sandbox => "sandbox",
            Self::Unconfirmed => "unconfirmed",
        }
    }
}

impl Finding {
    /// Gives it the kind that it has if the sandbox is to blame or the user knows of it.
    pub(super) fn excused_by(mut self, known: &Known) -> Self {
        if self.result.evidence.blames_the_sandbox {
            self.kind = FindingKind::Sandbox;
        } else if known.has(&self.cause) {
            self.kind = FindingKind::Known;
        }
        self
    }
}
