//! What became of a suite's tests, for a person or a program. It keeps none of the tests.

use luthier_drive::TestResult;
use luthier_model::Test;
use luthier_model::text::count;
use luthier_repair::{Comparison, NewsCollector, Pending};
use luthier_workflow::{Fate, Repaired, Totals};
use serde::Serialize;

use crate::output::{Lines, Output};
use crate::step_diffs::step_lines;

pub struct Account<'c> {
    comparison: &'c Comparison<'c>,
    ledger: NewsCollector<'c>,
    lines: Lines,
    pub totals: Totals,
    tests: Vec<Entry>,
    /// The first broken test that the old model does not allow either.
    pub doubtful: Option<String>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    totals: &'a Totals,
    tests: &'a [Entry],
    pending: &'a [Pending],
    /// The tests that are kept, and did not pass when they were verified.
    failures: &'a [TestResult],
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Entry {
    Usable { name: String },
    Repairable { name: String, repairs: usize, faithful: bool },
    Unrepairable { name: String, reason: String },
}

impl<'c> Account<'c> {
    pub fn new(comparison: &'c Comparison<'c>, output: Output) -> Self {
        let (ledger, lines, totals) =
            (comparison.news_collector(), output.later(), Totals::default());
        Self { comparison, ledger, lines, totals, tests: Vec::new(), doubtful: None }
    }

    pub fn add(&mut self, repaired: &Repaired) {
        repaired.treatments().for_each(|(test, treatment)| self.ledger.add(test, treatment));
        for (test, fate) in repaired.fates() {
            self.totals.add(fate);
            let entry = self.describe(test, fate);
            self.tests.push(entry);
            if self.doubtful.is_none()
                && !matches!(fate, Fate::Usable)
                && self.comparison.is_untouched_beyond_the_model(test)
            {
                self.doubtful = Some(test.name.clone());
            }
        }
    }

    fn describe(&mut self, test: &Test, fate: &Fate) -> Entry {
        let name = test.name.clone();
        match fate {
            Fate::Usable => Entry::Usable { name },
            Fate::Repaired(all) => {
                for repair in all {
                    let (heading, steps) = step_lines(test, repair);
                    self.lines.push(format_args!("{heading:10}  {}", repair.test.name));
                    steps.for_each(|(mark, step)| self.lines.push(format_args!("  {mark} {step}")));
                }
                Entry::Repairable { name, repairs: all.len(), faithful: all[0].is_faithful() }
            }
            Fate::Unrepaired(_, reason) => {
                self.lines.push(format_args!("unrepaired  {name}: {reason}"));
                Entry::Unrepairable { name, reason: reason.clone() }
            }
        }
    }

    /// Whether a test performs an event whose changed behaviour awaits review.
    pub fn has_a_suspect_test(&self) -> bool {
        let pending = self.ledger.pending();
        pending.iter().any(|item| item.news.suspect().is_some() && !item.tests.is_empty())
    }

    /// How many tests have exactly this many repairs.
    pub fn with_repairs(&self, number: usize) -> usize {
        let has = |entry: &&Entry| matches!(entry, Entry::Repairable { repairs, .. } if *repairs == number);
        self.tests.iter().filter(has).count()
    }

    /// Prints each repair step by step, the totals and what is to review, or else the JSON document.
    pub fn print(&self, failures: &[TestResult], output: Output) {
        self.lines.print();
        let Totals { usable, repaired, faithful, unrepaired, transformations } = self.totals;
        output.line(format_args!(
            "{}: {usable} usable, {repaired} repaired ({faithful} faithfully), \
             {unrepaired} unrepaired",
            count(self.tests.len(), "test")
        ));
        if transformations != [0; 4] {
            let [first, second, third, fourth] = transformations;
            output.line(format_args!(
                "uses of transformation 1: {first}, 2: {second}, 3: {third}, 4: {fourth}"
            ));
        }
        let pending = self.ledger.pending();
        Pending::lines(&pending)
            .iter()
            .for_each(|item| output.line(format_args!("to review   {item}")));
        output.json(|| Report {
            totals: &self.totals,
            tests: &self.tests,
            pending: &pending,
            failures,
        });
    }
}
