//! Gathers the news of a release, and notes which tests each piece concerns.

use std::collections::HashMap;

use indexmap::IndexMap;
use luthier_model::{EventIx, Step, Test};

use super::news::removed_features::Removals;
use crate::{Comparison, News, NoRepair, Pending, Repair, RepairResult};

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
    pub fn add(&mut self, test: &Test, result: &RepairResult) {
        let comparison = self.comparison;
        if result.is_usable() {
            let mut news = comparison.news_on_the_way(test, None);
            news.extend(self.news_of_a_cut_rip(test, None));
            return self.note(test, Vec::new(), news, &test.steps);
        }
        let removals = self.removals_in(test);
        for repair in result.repairs() {
            let mut news = comparison.news_of_a_repair(test, repair);
            news.extend(self.news_of_a_cut_rip(test, Some(repair)));
            self.note(test, removals.clone(), news, &repair.test.steps);
        }
        if let RepairResult::Unrepairable(why) = result {
            let is_explained = !matches!(why, NoRepair::AllBlock { .. })
                && (!removals.is_empty() || comparison.goes_beyond_the_rip(test));
            let dropped = (!is_explained).then(|| News::Dropped { test: test.name.clone() });
            self.note(test, removals, dropped.into_iter().collect(), &[]);
        }
    }

    /// Notes that a test is concerned by the news at the positions `concerned` in `found`, by the
    /// further `news`, and by whatever has changed in the steps that it will run.
    fn note(
        &mut self,
        test: &Test,
        mut concerned: Vec<usize>,
        news: Vec<News>,
        steps_to_run: &[Step],
    ) {
        // Most releases give no reason to look the steps up.
        if !self.suspects.is_empty() {
            for step in steps_to_run {
                concerned.extend(self.suspicions_of(step).into_iter().flatten());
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

    /// The positions of the news that a step's event behaves otherwise.
    fn suspicions_of(&self, step: &Step) -> Option<&Vec<usize>> {
        self.suspects.get(&self.comparison.new.resolve(&step.event)?)
    }

    /// The trails of a test say all that a rip which was cut short could have said of its steps.
    fn news_of_a_cut_rip(&self, test: &Test, repair: Option<&Repair>) -> Vec<News> {
        let comparison = self.comparison;
        if !comparison.new.model().incomplete || comparison.have_both_followed(test, repair) {
            return Vec::new();
        }
        let steps = repair.map_or(test, |repair| &repair.test).steps.iter();
        let unsuspected = steps.filter(|step| self.suspicions_of(step).is_none());
        unsuspected.filter_map(|step| comparison.news_of_a_cut_rip(&step.event)).collect()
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
            place: None,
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
        tests: impl IntoIterator<Item = (&'a Test, &'a RepairResult)>,
    ) -> Vec<Pending> {
        let mut collector = self.news_collector();
        for (test, result) in tests {
            collector.add(test, result);
        }
        collector.pending()
    }
}
