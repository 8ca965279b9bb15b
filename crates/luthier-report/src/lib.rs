//! A run's results as files for people and for CI servers.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod atlas;
mod dot;
mod html;
mod junit;
mod map;
mod markdown;
mod text;

use indexmap::{IndexMap, IndexSet};
use luthier_drive::TestResult;
use luthier_model::text::count;
use serde::Serialize;

pub use atlas::{Atlas, Version};
pub use dot::write_dot;

#[derive(Default)]
pub struct Report<'a> {
    pub title: String,
    pub summary: Vec<String>,
    /// What the user has still to accept.
    pub to_review: Vec<String>,
    /// What else needs attention, each after a word for its kind.
    pub notices: Vec<(&'static str, String)>,
    pub repairs: Vec<StepDiff>,
    pub results: &'a [TestResult],
    /// Of the tests called usable and then of the others: how many ran, and how many blocked.
    pub audit: Option<[[usize; 2]; 2]>,
    /// The changes, each after the number of tests that it broke and its weight.
    pub impacts: Vec<(usize, usize, String)>,
    pub atlas: Option<Atlas<'a>>,
}

/// What became of a broken test.
#[derive(Serialize)]
pub struct StepDiff {
    /// `repaired`, `lossy` or `unrepaired`.
    pub heading: &'static str,
    /// The test's name and, if it is unrepaired, the reason.
    pub subject: String,
    /// Each step after its mark: `+`, `-`, `~` for renamed, or a space.
    pub lines: Vec<(char, String)>,
}

impl Report<'_> {
    /// All that needs attention, after a word for its kind. A fault that ends many tests comes once.
    fn attention(&self) -> Vec<(String, String)> {
        let mut faults = IndexMap::<(String, &str), Vec<&str>>::new();
        for result in self.results {
            if let Some(cause) = &result.cause {
                faults.entry((result.outcome.to_string(), cause)).or_default().push(&result.name);
            }
        }
        let to_review = self.to_review.iter().map(|item| ("to review".to_owned(), item.clone()));
        let faults =
            faults.into_iter().map(|((word, cause), tests)| (word, in_tests(cause, &tests)));
        let notices = self.notices.iter().map(|(word, text)| (word.to_string(), text.clone()));
        to_review.chain(faults).chain(notices).chain(self.refusals()).collect()
    }

    /// Each once, however many tests met it.
    fn refusals(&self) -> impl Iterator<Item = (String, String)> {
        let mut refusals = IndexMap::<String, IndexSet<&str>>::new();
        for result in self.results {
            for refusal in &result.refusals {
                let what = format!("{}: {}", refusal.event, refusal.remark);
                refusals.entry(what).or_default().insert(&result.name);
            }
        }
        refusals
            .into_iter()
            .map(|(what, tests)| ("refused".to_owned(), in_tests(&what, &Vec::from_iter(tests))))
    }
}

fn in_tests(what: &str, tests: &[&str]) -> String {
    match tests {
        [name] => format!("{what} (in the test \"{name}\")"),
        _ => format!("{what} (in {})", count(tests.len(), "test")),
    }
}
