//! Gathers the news of a release, and notes which tests each piece concerns.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;
use indexmap::IndexMap;
use luthier_model::{EventIx, Kind, Test};

use crate::{Change, Comparison, Edit, News, Pending, Repair};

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
        let Self { comparison, found, removal_of, suspects } = self;
        let mut concerned = Vec::new();
        if !matches!(treatment, Treatment::Unchanged) {
            let events = test.steps.iter().filter_map(|step| comparison.old.resolve(&step.event));
            concerned.extend(events.filter_map(|event| removal_of[event]));
        }
        let mut news = Vec::new();
        let kept = match treatment {
            Treatment::Unchanged => Some(test),
            Treatment::Repaired(repair) => Some(&repair.test),
            Treatment::Dropped | Treatment::Blocked => None,
        };
        match treatment {
            Treatment::Blocked => news.push(News::Dropped { test: test.name.clone() }),
            Treatment::Unchanged => news = comparison.dialogs_met(test, None),
            Treatment::Repaired(repair) => {
                news = comparison.dialogs_met(test, Some(repair));
                let edits = repair.edits.iter();
                news.extend(edits.filter_map(|&edit| comparison.news_of(edit, test, repair)));
                news.extend(
                    repair.lost_expectations().map(|what| News::Lost { event: what.to_owned() }),
                );
            }
            Treatment::Dropped => {
                let causes = comparison.causes(test);
                let is_unknown = causes.iter().any(|c| matches!(c.change, Change::Unknown(_)));
                if concerned.is_empty() && !is_unknown {
                    news.push(News::Dropped { test: test.name.clone() });
                }
            }
        }
        let is_cut_short = comparison.new.model().incomplete;
        for step in kept
            .iter()
            .flat_map(|test| &test.steps)
            .filter(|_| is_cut_short || !suspects.is_empty())
        {
            match comparison.new.resolve(&step.event).and_then(|event| suspects.get(&event)) {
                Some(positions) => concerned.extend(positions),
                None if is_cut_short => news.extend(comparison.news_of_a_cut_rip(&step.event)),
                None => {}
            }
        }
        for news in news {
            let entry = found.entry(news);
            concerned.push(entry.index());
            entry.or_default();
        }
        for position in concerned {
            if found[position].last() != Some(&test.name) {
                found[position].push(test.name.clone());
            }
        }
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
    /// The news that no test has a part in.
    pub fn news_collector(&self) -> NewsCollector<'_> {
        let (removals, removal_of) = self.removals();
        let known = removals.into_iter().chain(self.changed_behaviour());
        let found: IndexMap<News, Vec<String>> = known.map(|news| (news, Vec::new())).collect();
        let mut suspects = HashMap::<EventIx, Vec<usize>>::new();
        for (position, news) in found.keys().enumerate() {
            let event = news.suspect().flatten().and_then(|id| self.new.find(id));
            event.into_iter().for_each(|event| suspects.entry(event).or_default().push(position));
        }
        NewsCollector { comparison: self, found, removal_of, suspects }
    }

    /// For an event that a test performs, a rip that was cut short has made up for that, if it could.
    fn news_of_a_cut_rip(&self, id: &str) -> Option<News> {
        let was_performed = match self.new.resolve(id) {
            Some(event) if self.new_performed[event] => return self.lost_effect(event),
            Some(event) => !self.performed_origins(event).is_empty(),
            None => self.old.resolve(id).is_some_and(|old| self.old_performed[old]),
        };
        was_performed.then(|| News::Unchecked { event: id.to_owned() })
    }

    /// The news that the user has still to accept, given what became of each original test.
    pub fn pending<'a>(
        &self,
        tests: impl IntoIterator<Item = (&'a Test, Treatment<'a>)>,
    ) -> Vec<Pending> {
        let mut collector = self.news_collector();
        tests.into_iter().for_each(|(test, treatment)| collector.add(test, treatment));
        collector.pending()
    }

    fn news_of(&self, edit: Edit, test: &Test, repair: &Repair) -> Option<News> {
        match edit {
            Edit::Lost { from } => Some(News::Lost { event: test.steps[from].event.clone() }),
            Edit::Inserted { to } => {
                let event = &self.new.events()[self.new.find(&repair.test.steps[to].event)?];
                (event.kind == Kind::Acts).then(|| News::Inserted { event: event.id.clone() })
            }
            _ => None,
        }
    }

    /// The removed features, and for each old event the position of the one that it went with.
    fn removals(&self) -> (Vec<News>, Vec<Option<usize>>) {
        let (outline, deleted) = (&self.old_outline, &self.diff.deleted);
        let went_with_opener = |event: EventIx| {
            let openers = &outline.containers[outline.seats[event].parent].openers;
            !openers.is_empty() && openers.iter().all(|&opener| deleted[opener])
        };
        let mut inner = FixedBitSet::with_capacity(deleted.len());
        inner.extend(deleted.ones().filter(|&event| went_with_opener(event)));
        let (mut removals, mut removal_of) = (Vec::new(), vec![None; deleted.len()]);
        // Windows that only open each other have no outermost event, so the inner ones come too.
        for root in deleted.difference(&inner).chain(inner.ones()) {
            let (mut pending, mut events) = (vec![root], 0);
            while let Some(event) = pending.pop() {
                if removal_of[event].is_none() {
                    removal_of[event] = Some(removals.len());
                    events += 1;
                    let shown = outline.seats[event].shows.iter();
                    let members = shown.flat_map(|&shown| &outline.containers[shown].members);
                    pending.extend(members.filter(|&&member| inner[member]));
                }
            }
            if events > 0 {
                let event = self.old.events()[root].id.clone();
                removals.push(News::Removed { event, inside: events - 1 });
            }
        }
        (removals, removal_of)
    }
}
