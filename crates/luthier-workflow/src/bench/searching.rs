//! The work that decides its steps by what the app shows: a guided search, and writing expectations.

use futures_util::{StreamExt, stream};
use luthier_drive::{Guided, Launcher, Limit, RipOptions, Standing, Tracing, with_expectations};
use luthier_model::Test;

use super::Bench;
use crate::Progress;

/// A part of a guided search.
pub(crate) enum Stage<'a> {
    Walk(Limit, &'a dyn Fn(Standing)),
    /// Only those with these causes.
    ShortenCrashes(&'a [String]),
    ShortenTests,
}

impl<L: Launcher> Bench<L> {
    /// Whether the user allows a search that clicks everything.
    pub(crate) fn may_search(&self) -> bool {
        !self.profile.reaches_real_data
    }

    /// It is stopped at the bench's deadline.
    pub(crate) async fn search(&mut self, guided: &mut Guided, stage: Stage<'_>) {
        let Some(rules) =
            self.configured(RipOptions::default()).ok().filter(|_| !self.has_stopped())
        else {
            return;
        };
        // A crash is shortened in the app as it is, with no probes in its code.
        self.launcher.set_tracing(match stage {
            Stage::ShortenCrashes(_) => Tracing::Off,
            Stage::Walk(..) | Stage::ShortenTests => Tracing::Blocks,
        });
        let app = (&self.launcher, &self.options, &rules);
        let ending = self.until(self.deadline, async |stop| match stage {
            Stage::Walk(limit, on_progress) => guided.search(app, limit, stop, on_progress).await,
            Stage::ShortenCrashes(causes) => guided.shorten_crashes(app, causes, stop).await,
            Stage::ShortenTests => guided.shorten_tests(app, stop).await,
        });
        self.failed_launch = ending.await.err();
        self.launcher.set_tracing(Tracing::Off);
    }

    /// Each test with expectations of what its last step does, or `None` if it did not pass.
    pub(crate) async fn add_expectations(&mut self, tests: &[Test]) -> Vec<Option<Test>> {
        let mut results = vec![None; tests.len()];
        if self.has_stopped() {
            return results;
        }
        let (total, mut passed) = (tests.len(), 0);
        let ending = self.until(None, async |stop| {
            let runs = tests.iter().enumerate().map(async |(position, test)| {
                (position, with_expectations(&self.launcher, &self.options, test, stop).await)
            });
            let mut runs = stream::iter(runs).buffer_unordered(self.options.jobs).enumerate();
            let mut failure = None;
            while let Some((done, (position, result))) = runs.next().await {
                results[position] = result.unwrap_or_else(|error| {
                    failure.get_or_insert(error);
                    stop.request();
                    None
                });
                passed += usize::from(results[position].is_some());
                self.stream.progress(Progress::Replay { done: done + 1, total, passed });
            }
            failure
        });
        self.failed_launch = ending.await;
        self.stream.progress(Progress::Ended);
        results
    }
}
