//! What it means for a step that its widget did not keep the value.

use luthier_model::Step;

use super::Refusal;
use crate::session::StepError;

const LONGEST_QUOTE: usize = 200;

/// The start of a text, in quotes.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}

impl Refusal {
    /// `held` is empty for a password field, whose value is then not quoted either.
    pub(super) fn new(number: usize, step: &Step, held: &str) -> Self {
        // What is left of a secret is no longer known for one, and so would not be hidden.
        let is_secret = step.value().is_some_and(|value| value.contains("${env:"));
        let remark = match step.value() {
            None => format!("it refused the click and stays at {}", quoted(held)),
            Some(_) if is_secret || held.is_empty() => "it refused the value".to_owned(),
            Some(value) => format!("it refused {} and holds {}", quoted(value), quoted(held)),
        };
        Self { step: number, event: step.event.clone(), remark }
    }
}

pub(super) fn judge(step: &Step, refusal: Option<&Refusal>, strict: bool) -> Result<(), StepError> {
    let why = match (refusal, step.refused) {
        (None, Some(true)) => "the step says `refused = true`, but it was taken".to_owned(),
        (Some(refusal), Some(false)) => refusal.remark.clone(),
        (Some(refusal), None) if strict => {
            format!("{}; if it should, write `refused = true` in the step", refusal.remark)
        }
        _ => return Ok(()),
    };
    Err(StepError::Unmet(why))
}
