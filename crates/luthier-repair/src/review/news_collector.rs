//! Gathers the news of a release, and notes which tests each piece concerns.

use std::collections::HashMap;

use indexmap::IndexMap;
use luthier_model::{EventIx, Test};

use super::news::removed_features::Removals;
use crate::{Comparison, News, Pending, Repair};

/// What became of a test.
#[derive(Clone, Copy)]
pub enum Treatment<'a> {
    Unchanged,
    Repaired(&'a Repair),
    /// The models give it no repair.
    Dropped,
    /// Each of its repairs blocked on the app.
    Blocked,
}

/// Collects the news of a suite, a test at a time.
pub struct NewsCollector<'c> {
    comparison: &'c Comparison<'c>,
    /// With the names of the tests that each concerns.
    found: IndexMap<News, Vec<String>>,
    /// For each old event, the position of the removal that it went with.
    removal_of: Vec<Option<usize>>,
    /// For each new event that behaves otherwise, the positions of the news about it.
    suspects: HashMap<EventIx, Vec<usize>>,
}

impl NewsCollector<'_> {
    pub fn add(&mut self, test: &Test, treatment: Treatment) {
        let comparison = self.comparison;
        // Positions in `found`.
        let mut concerned = match treatment {
            Treatment::Unchanged => Vec::new(),
            _ => self.removals_in(test),
        };
        let mut news = match treatment {
            Treatment::Unchanged => comparison.dialogs_met(test, None),
            Treatment::Repaired(repair) => comparison.news_of_a_repair(test, repair),
            Treatment::Dropped if !concerned.is_empty() || comparison.goes_beyond_the_rip(test) => {
                Vec::new()
            }
            Treatment::Dropped | Treatment::Blocked => {
                vec![News::Dropped { test: test.name.clone() }]
            }
        };
        let steps_to_run = match treatment {
            Treatment::Unchanged => &test.steps[..],
            Treatment::Repaired(repair) => &repair.test.steps,
            Treatment::Dropped | Treatment::Blocked => &[],
        };
        let is_cut_short = comparison.new.model().incomplete;
        // Most releases give no reason to look the steps up.
        if is_cut_short || !self.suspects.is_empty() {
            for step in steps_to_run {
                let event = comparison.new.resolve(&step.event);
                match event.and_then(|event| self.suspects.get(&event)) {
                    Some(positions) => concerned.extend(positions),
                    None if is_cut_short => news.extend(comparison.news_of_a_cut_rip(&step.event)),
                    None => {}
                }
            }
        }
        for news in news {
            let entry = self.found.entry(news);
            concerned.push(entry.index());
            entry.or_default();
        }
        for position in concerned {
            let tests = &mut self.found[position];
            if tests.last() != Some(&test.name) {
                tests.push(test.name.clone());
            }
        }
    }

    /// The positions of the removed features that a test used.
    fn removals_in(&self, test: &Test) -> Vec<usize> {
        let events = test.steps.iter().filter_map(|step| self.comparison.old.resolve(&step.event));
        events.filter_map(|event| self.removal_of[event]).collect()
    }

    /// The news that the user has still to accept.
    pub fn pending(&self) -> Vec<Pending> {
        let decisions = self.comparison.decisions;
        let open = self.found.iter().filter(|(news, _)| !decisions.accepted.contains(news));
        let pending = open.map(|(news, tests)| Pending {
            rejected: decisions.rejected.contains(news),
            news: news.clone(),
            tests: tests.clone(),
        });
        pending.collect()
    }
}

impl Comparison<'_> {
    /// A collector that starts with the news that the two models show by themselves.
    pub fn news_collector(&self) -> NewsCollector<'_> {
        let Removals { news: removals, removal_of } = self.removals();
        let known = removals.into_iter().chain(self.changed_behaviour());
        let found: IndexMap<News, Vec<String>> = known.map(|news| (news, Vec::new())).collect();
        let mut suspects = HashMap::<EventIx, Vec<usize>>::new();
        for (position, news) in found.keys().enumerate() {
            if let Some(event) = news.suspect().flatten().and_then(|id| self.new.find(id)) {
                suspects.entry(event).or_default().push(position);
            }
        }
        NewsCollector { comparison: self, found, removal_of, suspects }
    }

    /// The news that the user has still to accept, given what became of each original test.
    pub fn pending<'a>(
        &self,
        tests: impl IntoIterator<Item = (&'a Test, Treatment<'a>)>,
    ) -> Vec<Pending> {
        let mut collector = self.news_collector();
        for (test, treatment) in tests {
            collector.add(test, treatment);
        }
        collector.pending()
    }
}
