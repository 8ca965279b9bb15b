//! Which of a suite's tests a replay runs.

use std::collections::HashMap;
use std::path::PathBuf;

use indexmap::IndexSet;
use luthier_model::text::suggestion;
use luthier_model::{Suite, Test, files};
use wildmatch::WildMatch;

use crate::digest::{self, RunDigests};
use crate::exit::Failure;
use crate::journal::{Results, Run};
use crate::shard::Shard;

#[derive(clap::Args)]
#[command(next_help_heading = "Which tests")]
pub struct ChoiceArgs {
    /// Run only the tests whose name contains this; `*` stands for any text; may be repeated
    #[arg(long, value_name = "TEXT")]
    name: Vec<String>,
    /// Run only the tests with this tag; may be repeated
    #[arg(long, value_name = "TAG")]
    tag: Vec<String>,
    /// Run the I-th of N parts, counted from 1, for `luthier merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = ["save_baseline", "refine"])]
    pub shard: Option<Shard>,
    /// Balance the shards by these results of an earlier run
    #[arg(long, value_name = "FILE", requires = "shard")]
    pub timings: Option<PathBuf>,
}

impl ChoiceArgs {
    /// The tests of this run, and what it shares with the other shards.
    pub fn choose(&self, suite: Suite, digests: RunDigests) -> Result<(Vec<Test>, Run), Failure> {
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
            suite: digest::of_json(&tests),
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
    fn filter(&self, mut tests: Vec<Test>) -> Result<Vec<Test>, Failure> {
        let refuse = |what: &str, wanted: &str, hint: String| {
            Err(Failure::Usage(format!("no test has the {what} \"{wanted}\"{hint}")))
        };
        let tags: IndexSet<&str> = tests.iter().flat_map(|t| &t.tags).map(|tag| &**tag).collect();
        let same = |a: &str, b: &str| a.to_lowercase() == b.to_lowercase();
        if let Some(tag) = self.tag.iter().find(|tag| !tags.iter().any(|known| same(known, tag))) {
            return refuse("tag", tag, suggestion(tag, tags));
        }
        // A whole name chooses that test alone, though longer names contain it.
        let pattern = |name: &String| match tests.iter().any(|test| test.name == *name) {
            true => WildMatch::new(name),
            false => WildMatch::new_case_insensitive(&format!("*{name}*")),
        };
        let patterns: Vec<WildMatch> = self.name.iter().map(pattern).collect();
        for (name, pattern) in self.name.iter().zip(&patterns) {
            if !tests.iter().any(|test| pattern.matches(&test.name)) {
                return refuse("name", name, suggestion(name, tests.iter().map(|t| &*t.name)));
            }
        }
        tests.retain(|test| {
            let is_tagged = |tag: &String| test.tags.iter().any(|own| same(own, tag));
            (patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(&test.name)))
                && (self.tag.is_empty() || self.tag.iter().any(is_tagged))
        });
        if tests.is_empty() && !self.name.is_empty() {
            return Err(Failure::Usage("no test has both such a name and such a tag".into()));
        }
        Ok(tests)
    }
}
