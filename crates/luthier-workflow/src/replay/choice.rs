//! Which of a suite's tests a replay runs.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::PathBuf;

use indexmap::IndexSet;
use luthier_model::digest::{self, RunDigests};
use luthier_model::text::suggestion;
use luthier_model::{Suite, Test, files};
use wildmatch::WildMatch;

use crate::Failure;
use crate::shards::{Results, Run, Shard};

#[derive(Default)]
pub struct Choice {
    /// If there are any, a test's name must contain one of them. `*` stands for any text.
    pub names: Vec<String>,
    /// If there are any, a test must have one of them.
    pub tags: Vec<String>,
    pub shard: Option<Shard>,
    /// The results of an earlier run, by which the shards are balanced.
    pub timings: Option<PathBuf>,
}

pub(super) fn as_in_any_checkout(test: &Test) -> Cow<'_, Test> {
    test.with_digests_of_sources().map_or(Cow::Borrowed(test), Cow::Owned)
}

impl Choice {
    /// The tests of this run, and what it shares with the other shards.
    pub(super) fn choose(
        &self,
        suite: Suite,
        digests: RunDigests,
    ) -> Result<(Vec<Test>, Run), Failure> {
        let tests = self.filter(suite.tests)?;
        let timings = self.timings.as_deref().map(Results::load).transpose()?;
        let timings = timings.into_iter().flat_map(|results| results.tests);
        let seconds: HashMap<String, f64> = timings.map(|r| (r.name, r.seconds)).collect();
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let split = shard.assign(&tests, &seconds);
        let is_ours = |position: &usize| split[*position] == shard.index;
        let ours = (0..tests.len()).filter(is_ours);
        let run = Run {
            format: files::FORMAT,
            suite: digest::of_json(&Vec::from_iter(tests.iter().map(as_in_any_checkout))),
            app: digests.app,
            settings: digests.settings,
            split: digest::of_json(&split),
            shard,
            tests: ours.map(|position| (tests[position].name.clone(), position)).collect(),
        };
        let tests = tests.into_iter().enumerate().filter(|(position, _)| is_ours(position));
        Ok((tests.map(|(_, test)| test).collect(), run))
    }

    /// A filter that chooses nothing is a mistake, and must not pass for a green run.
    pub(crate) fn filter(&self, mut tests: Vec<Test>) -> Result<Vec<Test>, Failure> {
        let refuse = |what: &str, wanted: &str, hint: String| {
            Err(Failure::Usage(format!("no test has the {what} \"{wanted}\"{hint}")))
        };
        let tags: IndexSet<&str> = tests.iter().flat_map(Test::written_tags).collect();
        let same = |a: &str, b: &str| a.to_lowercase() == b.to_lowercase();
        if let Some(tag) = self.tags.iter().find(|tag| !tags.iter().any(|known| same(known, tag))) {
            return refuse("tag", tag, suggestion(tag, tags));
        }
        // A whole name chooses that test alone, though longer names contain it.
        let pattern = |name: &String| match tests.iter().any(|test| test.name == *name) {
            true => WildMatch::new(name),
            false => WildMatch::new_case_insensitive(&format!("*{name}*")),
        };
        let patterns: Vec<WildMatch> = self.names.iter().map(pattern).collect();
        for (name, pattern) in self.names.iter().zip(&patterns) {
            if !tests.iter().any(|test| pattern.matches(&test.name)) {
                return refuse("name", name, suggestion(name, tests.iter().map(|t| &*t.name)));
            }
        }
        tests.retain(|test| {
            let is_tagged = |tag: &String| test.written_tags().any(|own| same(own, tag));
            (patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(&test.name)))
                && (self.tags.is_empty() || self.tags.iter().any(is_tagged))
        });
        if tests.is_empty() && !self.names.is_empty() {
            return Err(Failure::Usage("no test has both such a name and such a tag".into()));
        }
        Ok(tests)
    }
}
