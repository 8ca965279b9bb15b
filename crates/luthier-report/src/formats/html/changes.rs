//! What a release changed: each thing once, with its tests, its places and the evidence for its match.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use luthier_model::{Event, Test};
use luthier_repair::{Change, Impact, Match, News, Pending};
use serde::Serialize;

use super::release::{Place, holder, moved_or_renamed, window_of};
use super::{Gallery, Release};

pub struct Changes<'a> {
    pub release: Release<'a>,
    /// As they were written for the old version.
    pub tests: &'a [Test],
    pub pending: &'a [Pending],
}

#[derive(Default, Serialize)]
pub struct Item {
    kind: &'static str,
    text: String,
    /// The id that the page's model has for it.
    event: Option<String>,
    /// In the old and the new version. One that lacks its window has none.
    places: [Option<Place>; 2],
    /// The names of those that it broke or concerns.
    tests: IndexSet<String>,
    evidence: Vec<&'static str>,
    confidence: Option<f64>,
    /// `open` or `rejected`, if the user has to decide on it.
    review: Option<&'static str>,
}

/// What makes two findings the same change.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    /// An old event was removed, or has another id.
    Event(&'a str),
    Text(String),
}

impl<'a> Changes<'a> {
    /// What awaits review, then what broke most tests, then the rest.
    pub fn all(&self, gallery: &mut Gallery) -> Vec<Item> {
        let comparison = self.release.comparison;
        let mut items = IndexMap::<Key, Item>::new();
        for pending in self.pending {
            let removed = self
                .release
                .old
                .event(pending.news.subject())
                .filter(|_| matches!(pending.news, News::Removed { .. }));
            let key =
                removed.map_or(Key::Text(pending.news.to_string()), |event| Key::Event(&event.id));
            items.insert(key, self.of_news(pending, gallery));
        }
        for found in comparison.doubtful() {
            let item = self.of_a_doubtful_match(found, gallery);
            items.insert(Key::Text(item.text.clone()), item);
        }
        for found in comparison.matched() {
            items.insert(
                Key::Event(&comparison.old.events()[found.old].id),
                self.of_a_match(found, gallery),
            );
        }
        self.add_impacts(&mut items, gallery);
        let mut items = Vec::from_iter(self.with_what_came_and_went(items, gallery).into_values());
        items.sort_by_key(|item| (item.review.is_none(), std::cmp::Reverse(item.tests.len())));
        items
    }

    fn add_impacts(&self, items: &mut IndexMap<Key<'a>, Item>, gallery: &mut Gallery) {
        let explained: HashSet<&String> = self.pending.iter().flat_map(|it| &it.tests).collect();
        for Impact { change, tests, .. } in self.release.comparison.impacts(self.tests) {
            let (kind, id) = match &change {
                Change::Deleted(id) => ("removed", id),
                Change::Renamed { old, .. } => ("renamed", old),
                Change::Unknown(id) | Change::Unheard(id) => ("unknown", id),
                Change::EdgeDeleted { to: id, .. } | Change::Unavailable { event: id, .. } => {
                    ("out of reach", id)
                }
                Change::StateGone(state) => ("state", state),
            };
            let event =
                self.release.old.event(id).filter(|_| matches!(kind, "removed" | "renamed"));
            let key = event.map_or(Key::Text(change.to_string()), |event| Key::Event(&event.id));
            let is_told = event
                .is_some_and(|event| kind == "removed" && self.went_with_its_holder(event))
                && tests.iter().all(|test| explained.contains(&test.name));
            if !is_told || items.contains_key(&key) {
                let item = items
                    .entry(key)
                    .or_insert_with(|| self.about(kind, change.to_string(), id, gallery));
                item.tests.extend(tests.iter().map(|test| test.name.clone()));
            }
        }
    }

    /// A menu or window stands for all that came or went with it.
    fn with_what_came_and_went(
        &self,
        mut items: IndexMap<Key<'a>, Item>,
        gallery: &mut Gallery,
    ) -> IndexMap<Key<'a>, Item> {
        let Release { comparison, old, new, .. } = &self.release;
        for event in comparison.diff.deleted.ones().map(|it| &old.graph.events()[it]) {
            if !self.went_with_its_holder(event) {
                let item = || {
                    self.about(
                        "removed",
                        News::Removed { event: event.id.clone(), inside: 0 }.to_string(),
                        &event.id,
                        gallery,
                    )
                };
                items.entry(Key::Event(&event.id)).or_insert_with(item);
            }
        }
        for event in comparison.diff.added.ones().map(|it| &new.graph.events()[it]) {
            let its_holder = holder(event).and_then(|id| new.graph.find(id));
            let [before, now] = self.release.places_of_new(event, gallery);
            let is_in_a_new_window = before.is_none() && !old.graph.model().windows.is_empty();
            if !is_in_a_new_window && !its_holder.is_some_and(|it| comparison.diff.added[it]) {
                let text = format!("\"{}\" is new", event.id);
                let item = Item {
                    kind: "added",
                    text: text.clone(),
                    event: Some(event.id.clone()),
                    places: [before, now],
                    ..Item::default()
                };
                items.insert(Key::Text(text), item);
            }
        }
        items
    }

    fn went_with_its_holder(&self, event: &Event) -> bool {
        let (comparison, window) = (self.release.comparison, window_of(event));
        let windows = &comparison.new.model().windows;
        let its_window_went = !windows.is_empty()
            && !windows.contains_key(window)
            && !comparison.renamed_windows.contains_key(window);
        let its_holder = holder(event).and_then(|id| comparison.old.find(id));
        its_window_went || its_holder.is_some_and(|it| comparison.diff.deleted[it])
    }

    /// A change to the event of that id, in whichever version has it.
    fn about(&self, kind: &'static str, text: String, id: &str, gallery: &mut Gallery) -> Item {
        let release = &self.release;
        let (event, places) = match (release.old.event(id), release.new.event(id)) {
            (Some(old), _) => {
                let now = release.new_ids.get(&*old.id).copied().unwrap_or(&old.id);
                (Some(now.to_owned()), release.places_of_old(old, gallery))
            }
            (None, Some(new)) => (Some(new.id.clone()), release.places_of_new(new, gallery)),
            (None, None) => (None, [None, None]),
        };
        Item { kind, text, event, places, ..Item::default() }
    }

    pub(super) fn of_news(
        &self,
        Pending { news, tests, rejected, .. }: &Pending,
        gallery: &mut Gallery,
    ) -> Item {
        let kind = match news {
            News::Removed { .. } => "removed",
            News::Lost { .. } | News::Inserted { .. } | News::Row { .. } | News::Dropped { .. } => {
                "repair"
            }
            News::Dialog { .. } => "new dialog",
            News::Fault { .. } | News::Error { .. } | News::Trace { .. } => "new error",
            News::Inert { .. } => "no effect",
            News::Unchecked { .. } => "unknown",
        };
        let mut item = self.about(kind, news.to_string(), news.subject(), gallery);
        if let News::Dialog { window, .. } = news {
            item.places[1] = Some(self.release.new.place_of_window(window, gallery));
        }
        let review = Some(if *rejected { "rejected" } else { "open" });
        Item { tests: tests.iter().cloned().collect(), review, ..item }
    }

    fn of_a_match(&self, found: &Match, gallery: &mut Gallery) -> Item {
        let Release { old, new, .. } = &self.release;
        let (before, now) = (&old.graph.events()[found.old], &new.graph.events()[found.new]);
        Item {
            kind: moved_or_renamed(before, now),
            text: Change::Renamed { old: before.id.clone(), new: now.id.clone() }.to_string(),
            event: Some(now.id.clone()),
            places: [Some(old.place(before, gallery)), Some(new.place(now, gallery))],
            evidence: found.evidence.clone(),
            confidence: Some(found.confidence),
            ..Item::default()
        }
    }

    pub(super) fn of_a_doubtful_match(&self, found: &Match, gallery: &mut Gallery) -> Item {
        let item = self.of_a_match(found, gallery);
        let (old, new) = (self.release.old.graph, self.release.new.graph);
        let uses_it = |test: &&Test| {
            test.steps.iter().any(|step| old.resolve(&step.event) == Some(found.old))
        };
        Item {
            kind: "doubtful",
            text: format!(
                "\"{}\" may now be \"{}\"",
                old.events()[found.old].id,
                new.events()[found.new].id
            ),
            tests: self.tests.iter().filter(uses_it).map(|test| test.name.clone()).collect(),
            ..item
        }
    }
}
