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
    /// The first broken test that the old model does not allow either.
    unmodelled: Option<String>,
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
            unmodelled: None,
            failures: Vec::new(),
        }
    }

    pub fn add(&mut self, original: &Test, result: &RepairResult) {
        let place = self.stream.place_of(&original.name);
        self.stream.send(Update::Repaired { original, place: place.as_deref(), result });
        self.news.add(original, result);
        self.totals.add(result);
        if self.job.all == Some(result.repairs().len()) {
            self.capped += 1;
        }
        if self.unmodelled.is_none()
            && !result.is_usable()
            && self.comparison.is_untouched_beyond_the_model(original)
        {
            self.unmodelled = Some(original.name.clone());
        }
    }

    pub fn into_summary(self, written: Vec<PathBuf>) -> Summary {
        let Self { job, stream, totals, failures, .. } = self;
        if let Some(name) = self.unmodelled.filter(|_| !job.verify) {
            stream.warn(format_args!(
                "the old model does not allow \"{name}\" either; if such tests do run, \
                 --verify keeps them as they are"
            ));
        }
        if let Some(limit) = job.all.filter(|_| self.capped > 0) {
            stream.warn(format_args!(
                "{} reached the cap of {limit} repairs; raise --max-repairs for more",
                count(self.capped, "test")
            ));
        }
        let pending = stream.with_places(self.news.pending());
        Summary { totals, pending, failures, written, was_verified: job.verify }
    }
}
