//! What a repair must not hide: the changes that the user has to see and accept.

use std::fmt;

use fixedbitset::FixedBitSet;
use indexmap::IndexMap;
use luthier_model::text::count;
use luthier_model::{EventIx, Kind, Test};
use serde::Serialize;

use crate::{Change, Comparison, Edit, Repair};

/// A change that may be a regression.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum News {
    /// A feature is gone, with this many events of the menus and windows that only it opened.
    Removed { event: String, inside: usize },
    /// Repairs leave out this event, which acted, closed or exited.
    Lost { event: String },
    /// Repairs insert this event, which acts.
    Inserted { event: String },
    /// An event, or the start of the app, opens a dialog that it did not open before.
    Dialog { event: Option<String>, window: String, text: Option<String> },
    /// A test has no repair, although nothing in it was removed.
    Dropped { test: String },
}

/// News that the user has not accepted.
#[derive(Clone, Debug, Serialize)]
pub struct Pending {
    #[serde(flatten)]
    pub news: News,
    /// The names of the tests that it concerns.
    pub tests: Vec<String>,
    /// The user has called it a regression.
    pub rejected: bool,
}

/// What became of a test.
#[derive(Clone, Copy)]
pub enum Treatment<'a> {
    Unchanged,
    Repaired(&'a Repair),
    Dropped,
}

impl News {
    /// Its list in the decisions file, and its text there.
    pub(crate) fn entry(&self) -> (&'static str, String) {
        match self {
            Self::Removed { event, .. } => ("removed", event.clone()),
            Self::Lost { event } => ("lost", event.clone()),
            Self::Inserted { event } => ("inserted", event.clone()),
            Self::Dropped { test } => ("dropped", test.clone()),
            Self::Dialog { event, window, text } => {
                let text = text.as_ref().map(|text| format!(": {text}")).unwrap_or_default();
                (
                    "dialogs",
                    format!("{} opens {window}{text}", event.as_deref().unwrap_or("starting")),
                )
            }
        }
    }

    /// The event or test that it is about, or else the window.
    pub fn subject(&self) -> &str {
        match self {
            Self::Removed { event, .. } | Self::Lost { event } | Self::Inserted { event } => event,
            Self::Dialog { event, window, .. } => event.as_ref().unwrap_or(window),
            Self::Dropped { test } => test,
        }
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Removed { event, inside: 0 } => write!(f, "\"{event}\" was removed"),
            Self::Removed { event, inside } => {
                write!(f, "\"{event}\" was removed, with {} behind it", count(*inside, "event"))
            }
            Self::Lost { event } => write!(f, "repairs lose \"{event}\""),
            Self::Inserted { event } => write!(f, "repairs insert \"{event}\", which acts"),
            Self::Dropped { test } => write!(f, "the test \"{test}\" can no longer run"),
            Self::Dialog { event, window, text } => {
                match event {
                    Some(event) => write!(f, "\"{event}\" now opens \"{window}\"")?,
                    None => write!(f, "the app now starts with \"{window}\"")?,
                }
                text.iter().try_for_each(|text| write!(f, ", which says \"{text}\""))
            }
        }
    }
}

impl fmt::Display for Pending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.news.fmt(f)?;
        match &self.tests[..] {
            _ if matches!(self.news, News::Dropped { .. }) => {}
            [] => {}
            [only] => write!(f, " (in the test \"{only}\")")?,
            [first, ..] => write!(f, " (in {} tests, such as \"{first}\")", self.tests.len())?,
        }
        f.write_str(if self.rejected { "; rejected in review" } else { "" })
    }
}

/// Collects the news of a suite, a test at a time.
pub struct Ledger<'c> {
    comparison: &'c Comparison<'c>,
    /// With the names of the tests that each concerns.
    found: IndexMap<News, Vec<String>>,
    /// For each old event, the position of the removal that it went with.
    removal_of: Vec<Option<usize>>,
}

impl Ledger<'_> {
    pub fn add(&mut self, test: &Test, treatment: Treatment) {
        let Self { comparison, found, removal_of } = self;
        let mut concerned = Vec::new();
        if !matches!(treatment, Treatment::Unchanged) {
            let events = test.steps.iter().filter_map(|step| comparison.old.resolve(&step.event));
            concerned.extend(events.filter_map(|event| removal_of[event]));
        }
        let mut news = Vec::new();
        match treatment {
            Treatment::Unchanged => news = comparison.dialogs_met(test, None),
            Treatment::Repaired(repair) => {
                news = comparison.dialogs_met(test, Some(repair));
                let edits = repair.edits.iter();
                news.extend(edits.filter_map(|&edit| comparison.news_of(edit, test, repair)));
            }
            Treatment::Dropped => {
                let causes = comparison.causes(test);
                let is_unknown = causes.iter().any(|c| matches!(c.change, Change::Unknown(_)));
                if concerned.is_empty() && !is_unknown {
                    news.push(News::Dropped { test: test.name.clone() });
                }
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
    pub fn ledger(&self) -> Ledger<'_> {
        let (removals, removal_of) = self.removals();
        let known = removals.into_iter().chain(self.new_messages());
        Ledger {
            comparison: self,
            found: known.map(|news| (news, Vec::new())).collect(),
            removal_of,
        }
    }

    /// The news that the user has still to accept, given what became of each original test.
    pub fn pending<'a>(
        &self,
        tests: impl IntoIterator<Item = (&'a Test, Treatment<'a>)>,
    ) -> Vec<Pending> {
        let mut ledger = self.ledger();
        tests.into_iter().for_each(|(test, treatment)| ledger.add(test, treatment));
        ledger.pending()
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
