//! The list with which a report begins.

use indexmap::{IndexMap, IndexSet};
use luthier_model::text::count;

use super::Contents;

impl Contents<'_> {
    /// All that needs attention, each after a word for its kind.
    pub(crate) fn attention(&self) -> Vec<(String, String)> {
        let to_review = self.to_review.iter().map(|item| ("to review".to_owned(), item.clone()));
        to_review.chain(self.faults()).chain(self.remarks()).collect()
    }

    /// The part of that which is neither a change nor the cause of a test's end.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = (String, String)> {
        let notices = self.notices.iter().map(|(word, text)| (word.to_string(), text.clone()));
        notices.chain(self.refusals())
    }

    /// Each once, however many tests it ended.
    fn faults(&self) -> impl Iterator<Item = (String, String)> {
        let mut faults = IndexMap::<(String, &str), Vec<&str>>::new();
        for result in &self.results {
            if let Some(cause) = &result.cause {
                faults.entry((result.outcome.to_string(), cause)).or_default().push(&result.name);
            }
        }
        faults.into_iter().map(|((outcome, cause), tests)| (outcome, in_tests(cause, &tests)))
    }

    /// Each once, however many tests met it.
    fn refusals(&self) -> impl Iterator<Item = (String, String)> {
        let mut refusals = IndexMap::<String, IndexSet<&str>>::new();
        for result in &self.results {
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
