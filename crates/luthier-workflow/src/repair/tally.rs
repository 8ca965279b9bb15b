//! Sends each test's result into the stream, and sums them up. It keeps none of the tests.

use std::path::PathBuf;

use luthier_drive::TestResult;
use luthier_model::Test;
use luthier_model::text::count;
use luthier_repair::{Comparison, NewsCollector, RepairResult};

use super::{Job, Summary, Totals};
use crate::{Stream, Update};

pub(super) struct Tally<'a> {
    job: &'a Job,
    comparison: &'a Comparison<'a>,
    pub stream: &'a Stream,
    news: NewsCollector<'a>,
    totals: Totals,
    /// How many tests have as many repairs as the job allows, and so may have more.
    capped: usize,
    undecided: usize,
    pub failures: Vec<TestResult>,
}

impl<'a> Tally<'a> {
    pub fn new(job: &'a Job, comparison: &'a Comparison<'a>, stream: &'a Stream) -> Self {
        Self {
            job,
            comparison,
            stream,
            news: comparison.news_collector(),
            totals: Totals::default(),
            capped: 0,
            undecided: 0,
            failures: Vec::new(),
        }
    }

    pub fn add(&mut self, original: &Test, result: &RepairResult) {
        let place = self.stream.place_of(&original.name);
        // To verify is to ask the app about each such test.
        let undecided = if self.job.verify { None } else { self.comparison.undecided(original) };
        self.undecided += usize::from(undecided.is_some());
        let (place, undecided) = (place.as_deref(), undecided.as_ref());
        self.stream.send(Update::Repaired { original, place, result, undecided });
        self.news.add(original, result);
        self.totals.add(result);
        if self.job.all == Some(result.repairs().len()) {
            self.capped += 1;
        }
    }

    pub fn into_summary(self, written: Vec<PathBuf>) -> Summary {
        let Self { job, stream, totals, undecided, failures, .. } = self;
        if let Some(limit) = job.all.filter(|_| self.capped > 0) {
            stream.warn(format_args!(
                "{} reached the cap of {limit} repairs; raise --max-repairs for more",
                count(self.capped, "test")
            ));
        }
        let pending = stream.with_places(self.news.pending());
        Summary { totals, undecided, pending, failures, written, was_verified: job.verify }
    }
}
