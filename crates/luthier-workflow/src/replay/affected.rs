//! Leaves out the tests that passed, and for which nothing that they depended on has changed.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use luthier_drive::{Launcher, Options, Outcome, TestResult};
use luthier_model::baseline::Baseline;
use luthier_model::digest::{self, Digester};
use luthier_model::files::{self, FORMAT};
use luthier_model::footprint::{Changes, Inputs, Untraced};
use luthier_model::table::Rows;
use luthier_model::{FileError, Test};
use serde::{Deserialize, Serialize};

use super::choice::as_in_any_checkout;
use crate::Bench;

const EXPECTED: &str = "expected what `replay --affected` writes; name another file, or remove it";
const UNAFFECTED: &str = "it passed before, and nothing that it depended on has changed";

/// The file of `--affected`.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passes {
    format: u32,
    inputs: Inputs,
    /// By the test's name. A test has an entry only if it passed when it was last run.
    tests: BTreeMap<String, Pass>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pass {
    terms: Terms,
    footprint: Result<Rows, Untraced>,
}

/// Digests of what a test was asked to do, beside the app and its settings.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Terms {
    test: String,
    baseline: String,
    timeouts: String,
}

impl Terms {
    fn of(test: &Test, baseline: &str, options: &Options) -> Self {
        let mut digester = Digester::default();
        digester.add(digest::of_json(&as_in_any_checkout(test)).as_bytes());
        for picture in test.expectations().filter_map(|it| it.details().picture) {
            digester.add_file(&options.picture_folder.join(picture));
        }
        let timeouts =
            digest::of_json(&(options.block_timeout, options.start_timeout, options.pace));
        Self { test: digester.finish(), baseline: baseline.to_owned(), timeouts }
    }

    fn change_since(&self, earlier: &Self) -> Option<&'static str> {
        if self.test != earlier.test {
            Some("the test has changed")
        } else if self.baseline != earlier.baseline {
            Some("the baseline has changed")
        } else {
            (self.timeouts != earlier.timeouts).then_some("a timeout has changed")
        }
    }
}

impl Passes {
    /// A file that is missing or empty has none yet.
    pub fn load(file: &Path) -> Result<Self, FileError> {
        let text = if file.exists() { files::read_text(file)? } else { String::new() };
        if text.trim().is_empty() {
            return Ok(Self { format: FORMAT, ..Self::default() });
        }
        let passes: Self = files::parse_json(file, 1, &text, EXPECTED)?;
        files::check_format(file, passes.format)?;
        let is_whole = |pass: &Pass| pass.footprint.iter().all(|rows| passes.inputs.has(rows));
        match passes.tests.iter().find(|(_, pass)| !is_whole(pass)) {
            Some((name, _)) => {
                Err(FileError::new(file, format!("lacks inputs of \"{name}\"; {EXPECTED}")))
            }
            None => Ok(passes),
        }
    }

    /// `None` if the test need not run.
    fn why_run(&self, test: &Test, terms: &Terms, changes: &Changes) -> Option<String> {
        let Some(pass) = self.tests.get(&test.name) else {
            return Some("no earlier pass is on record".into());
        };
        match terms.change_since(&pass.terms) {
            Some(change) => Some(change.into()),
            None => changes.why_outdated(&pass.footprint, &self.inputs),
        }
    }
}

/// One replay's use of the file.
pub struct Selection {
    passes: Passes,
    /// For each test that is to run, by its name.
    running: HashMap<String, Running>,
}

struct Running {
    because: String,
    /// `None` for a test whose pass must not spare it the next run.
    terms: Option<Terms>,
}

impl Selection {
    /// Takes the unaffected ones out of `tests`, and gives their results. `baseline` comes with
    /// its digest, which a run without one has too.
    pub async fn make<L: Launcher>(
        passes: Passes,
        tests: &mut Vec<Test>,
        (baseline, its_digest): (Option<&Baseline>, &str),
        bench: &mut Bench<L>,
    ) -> (Self, Vec<TestResult>) {
        let (mut running, mut unaffected) = (HashMap::new(), Vec::new());
        let Some(first) = tests.iter().find(|test| !test.is_skipped()) else {
            return (Self { passes, running }, unaffected);
        };
        let changes =
            bench.take_inventory(first.state()).await.map(|it| Changes::of(&passes.inputs, it));
        bench.options.keeps_footprints = changes.is_ok();
        for test in std::mem::take(tests) {
            let terms = Terms::of(&test, its_digest, &bench.options);
            let because = match &changes {
                Ok(changes) => passes.why_run(&test, &terms, changes),
                Err(untraced) => Some(untraced.to_string()),
            };
            let Some(because) = because else {
                let (name, reason) = (test.name, Some(UNAFFECTED.to_owned()));
                let place = bench.stream.place_of(&name);
                unaffected.push(TestResult {
                    name,
                    place,
                    reason,
                    outcome: Outcome::Unaffected,
                    ..TestResult::default()
                });
                continue;
            };
            // That a baseline lacks a test is a finding in each run.
            let terms = baseline.is_none_or(|it| it.has(&test)).then_some(terms);
            running.insert(test.name.clone(), Running { because, terms });
            tests.push(test);
        }
        (Self { passes, running }, unaffected)
    }

    /// Takes the footprint out of a result, and puts in why its test ran.
    pub fn note(&mut self, result: &mut TestResult) {
        let Some(Running { because, terms }) = self.running.remove(&result.name) else { return };
        result.ran_because = (result.outcome != Outcome::Skipped).then_some(because);
        let shows_no_news = result.passed() && result.evidence.excused.is_empty();
        self.passes.tests.remove(&result.name);
        if let Some((terms, footprint)) =
            terms.zip(result.evidence.footprint.take()).filter(|_| shows_no_news)
        {
            let footprint = footprint.map(|inputs| self.passes.inputs.add_set(inputs));
            self.passes.tests.insert(result.name.clone(), Pass { terms, footprint });
        }
    }

    /// The entries of tests that were no part of this run stay, for another filter or shard.
    pub fn save(mut self, file: &Path) -> Result<(), FileError> {
        let Passes { inputs, tests, .. } = &mut self.passes;
        inputs.keep_only(tests.values_mut().flat_map(|pass| &mut pass.footprint).collect());
        files::write_atomically(file, |out| Ok(serde_json::to_writer(out, &self.passes)?))
    }
}
