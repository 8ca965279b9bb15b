//! Gives the guided search its share of the time, and takes its faults and its tests.

use luthier_drive::{Crash, Guided, Launcher, Limit, Standing};
use tokio::time::Instant;

use super::hunt::Hunt;
use super::{Extent, Finding, FindingKind, Job};
use crate::Progress;
use crate::bench::Stage;

/// The shares of the time after which walks end, and the proofs of what they have reached.
const WALKING: f64 = 0.82;
const PROVING: f64 = 0.95;

impl<L: Launcher> Hunt<'_, L> {
    /// Says whether the search has nothing more to gain.
    pub(super) async fn walk(&mut self, job: &Job) -> bool {
        if !self.bench.may_search() {
            self.bench.stream.warn(
                "the app may reach real data, so only the model's events are tried and the suite \
                 stays empty; if that data can be thrown away, set `disposable = true` in [server]",
            );
            return true;
        }
        let mut guided = Guided::new(self.graph, job.seed);
        let limit = match job.extent {
            Extent::Time(_) => Limit::Until(self.after(WALKING)),
            Extent::Steps(steps) => Limit::Steps(steps),
        };
        let (stream, start, budget) = (self.bench.stream.clone(), self.start, self.budget());
        let (tests, faults) = (self.performed.len(), self.findings.len());
        let show = |standing: Standing| {
            let (tests, faults) = (tests + standing.walks, faults.max(standing.faults));
            stream.progress(Progress::Smoke { spent: start.elapsed(), budget, tests, faults });
        };
        self.bench.deadline = Some(self.after(PROVING));
        self.bench.search(&mut guided, Stage::Walk(limit, &show)).await;

        let causes = guided.crashes.keys().filter(|&cause| !self.findings.contains_key(cause));
        let new_causes = Vec::from_iter(causes.cloned());
        self.bench.deadline = Some(self.end);
        self.bench.search(&mut guided, Stage::ShortenCrashes(&new_causes)).await;
        let left = self.end - Instant::now();
        let has_run_dry = guided.has_run_dry();
        self.bench.deadline = Some(if has_run_dry { self.end - left / 2 } else { self.end });
        self.bench.search(&mut guided, Stage::ShortenTests).await;

        self.suite = guided.tests();
        self.performed.append(&mut guided.performed);
        for (cause, Crash { mut test, result, hits, is_shortest, .. }) in guided.crashes {
            if let Some(last) = test.steps.last_mut() {
                last.exits = Some(false);
            }
            let kind = FindingKind::Unconfirmed;
            let new = Finding { kind, cause: cause.clone(), test, result, hits: 0, is_shortest };
            self.findings.entry(cause).or_insert(new).hits += hits;
        }
        has_run_dry
    }
}
