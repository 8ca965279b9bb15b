//! A model as the page shows it: windows that open down to menus, tabs and events.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use luthier_model::{Event, Kind};
use luthier_plan::{Coverage, Target};
use luthier_workflow::Ripped;
use luthier_workflow::rip::{self, Gap};
use serde::Serialize;

use super::release::{Version, holder, moved_or_renamed, old_name, widget_of, window_of};
use super::window_map::Map;
use super::{Gallery, Release};
use crate::wording;

/// Menus that are nested deeper than this are listed side by side.
const DEEPEST: usize = 12;

pub struct Atlas<'a> {
    new: Version<'a>,
    old: Option<Version<'a>>,
    added: HashSet<&'a str>,
    removed: HashSet<&'a str>,
    /// Old ids, each with its new id.
    matched: HashMap<&'a str, &'a str>,
    renamed_windows: HashMap<&'a str, &'a str>,
    /// The events that no test performs, if there is a suite.
    uncovered: Option<HashSet<&'a str>>,
}

#[derive(Default, Serialize)]
struct Counts {
    events: usize,
    changed: usize,
    uncovered: usize,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    /// Its id without the action.
    widget: String,
    name: String,
    kind: Kind,
    /// What the rip saw it do.
    does: String,
    /// `added`, `removed`, `moved`, `renamed` or nothing.
    change: &'static str,
    was: Option<&'a str>,
    uncovered: bool,
    inside: Vec<Entry<'a>>,
    counts: Counts,
}

/// The events or widgets that the rip left unexplored for one reason.
#[derive(Serialize)]
struct Unexplored<'a> {
    reason: String,
    events: Vec<&'a str>,
}

#[derive(Serialize)]
struct Window<'a> {
    name: &'a str,
    change: &'static str,
    entries: Vec<Entry<'a>>,
    counts: Counts,
    /// The positions of its old and its new picture in the gallery.
    shots: [Option<usize>; 2],
}

#[derive(Serialize)]
pub(crate) struct View<'a> {
    windows: Vec<Window<'a>>,
    unexplored: Vec<Unexplored<'a>>,
    map: Map,
    compares: bool,
    has_coverage: bool,
}

fn total(entries: &[Entry]) -> Counts {
    let sum = |part: fn(&Entry) -> usize| entries.iter().map(part).sum();
    Counts {
        events: sum(|entry| entry.counts.events + usize::from(entry.change != "removed")),
        changed: sum(|entry| entry.counts.changed + usize::from(!entry.change.is_empty())),
        uncovered: sum(|entry| entry.counts.uncovered + usize::from(entry.uncovered)),
    }
}

impl<'a> Atlas<'a> {
    pub(crate) fn of(Ripped { graph, screens }: &'a Ripped) -> Self {
        Self {
            new: Version::new(graph, screens),
            old: None,
            added: HashSet::new(),
            removed: HashSet::new(),
            matched: HashMap::new(),
            renamed_windows: HashMap::new(),
            uncovered: None,
        }
    }

    pub(crate) fn comparing(release: &Release<'a>) -> Self {
        let comparison = release.comparison;
        let old_id = |event: usize| comparison.old.events()[event].id.as_str();
        let new_id = |event: usize| comparison.new.events()[event].id.as_str();
        Self {
            new: release.new.clone(),
            old: Some(release.old.clone()),
            added: comparison.diff.added.ones().map(new_id).collect(),
            removed: comparison.diff.deleted.ones().map(old_id).collect(),
            matched: release.new_ids.clone(),
            renamed_windows: comparison.renamed_windows.clone(),
            uncovered: None,
        }
    }

    /// Marks the events that no test performs, including those that were never enabled.
    pub(crate) fn covered_by(self, tests: &Coverage) -> Self {
        let graph = self.new.graph;
        let uncovered = tests.events.uncovered().filter_map(|target| match target {
            Target::Event(event) => Some(event),
            _ => None,
        });
        let grouped = graph.grouped();
        let ids = uncovered.chain(grouped.zeroes()).map(|event| graph.events()[event].id.as_str());
        Self { uncovered: Some(ids.collect()), ..self }
    }

    fn entry(&self, event: &'a Event, was: Option<&'a str>) -> Entry<'a> {
        let id = event.id.as_str();
        let change = match was.and_then(|was| self.old.as_ref()?.event(was)) {
            Some(old) => moved_or_renamed(old, event),
            None if self.added.contains(id) => "added",
            None if self.removed.contains(id) && self.new.graph.find(id).is_none() => "removed",
            None => "",
        };
        let around = holder(event).or(event.window.as_deref()).unwrap_or_default();
        let name = id.strip_prefix(around).map_or(id, |rest| rest.trim_start_matches([' ', '>']));
        Entry {
            id,
            widget: widget_of(id),
            name: name.to_owned(),
            kind: event.kind,
            does: wording::what_it_does(event),
            change,
            was,
            uncovered: self.uncovered.as_ref().is_some_and(|all| all.contains(id)),
            inside: Vec::new(),
            counts: Counts::default(),
        }
    }

    pub(crate) fn view(&self, gallery: &mut Gallery) -> View<'a> {
        let origins: HashMap<&str, &str> =
            self.matched.iter().map(|(&old, &new)| (new, old)).collect();
        let gone = self
            .old
            .iter()
            .flat_map(|old| old.graph.events())
            .filter(|e| self.removed.contains(&*e.id));
        let events: IndexMap<&str, &Event> =
            self.new.graph.events().iter().chain(gone).map(|e| (&*e.id, e)).collect();
        let window_of = |event: &'a Event| {
            let name = window_of(event);
            self.renamed_windows.get(name).copied().unwrap_or(name)
        };
        let mut windows = IndexMap::<&str, (Vec<Entry>, Vec<&str>)>::new();
        let mut parents = Vec::<Option<(usize, usize)>>::new();
        for (ix, event) in events.values().enumerate() {
            let (_, opens) = windows.entry(window_of(event)).or_default();
            let effects = event.cases.iter().map(|case| &case.effect).chain([&event.effect]);
            opens.extend(
                effects.flat_map(|effect| &effect.opens).map(|opened| opened.window.as_str()),
            );
            let holder = holder(event).map(|id| {
                self.matched
                    .get(id)
                    .filter(|_| self.removed.contains(&*event.id))
                    .unwrap_or(&id)
                    .to_owned()
            });
            let parent =
                holder.and_then(|id| events.get_index_of(id)).filter(|&parent| parent < ix);
            let nested =
                parent.map(|parent| (parent, parents[parent].map_or(1, |(_, depth)| depth + 1)));
            parents.push(nested.filter(|&(_, depth)| depth <= DEEPEST));
        }
        let mut entries: Vec<Entry> =
            events.iter().map(|(id, e)| self.entry(e, origins.get(id).copied())).collect();
        while let Some(mut entry) = entries.pop() {
            entry.inside.reverse();
            entry.counts = total(&entry.inside);
            match parents[entries.len()] {
                Some((parent, _)) => entries[parent].inside.push(entry),
                None => windows[window_of(events[entries.len()])].0.push(entry),
            }
        }
        let positions =
            |names: &[&str]| names.iter().filter_map(|&name| windows.get_index_of(name)).collect();
        let map =
            Map::new(&windows.values().map(|(_, opens)| positions(opens)).collect::<Vec<_>>());
        let windows =
            windows.into_iter().map(|(name, (entries, _))| self.window(name, entries, gallery));
        View {
            windows: windows.collect(),
            unexplored: self.unexplored(),
            map,
            compares: self.old.is_some(),
            has_coverage: self.uncovered.is_some(),
        }
    }

    fn unexplored(&self) -> Vec<Unexplored<'a>> {
        let graph = self.new.graph;
        let gaps = rip::gaps(graph)
            .into_iter()
            .filter(|(gap, _)| graph.is_ripped() && *gap != Gap::Sample);
        let mut all: IndexMap<String, Vec<&str>> =
            gaps.map(|(gap, ids)| (wording::gap(gap), ids)).collect();
        for one in &graph.model().unoperated {
            all.entry(format!("could not operate: {}", one.reason)).or_default().push(&one.widget);
        }
        all.into_iter().map(|(reason, events)| Unexplored { reason, events }).collect()
    }

    fn window(
        &self,
        name: &'a str,
        mut entries: Vec<Entry<'a>>,
        gallery: &mut Gallery,
    ) -> Window<'a> {
        entries.reverse();
        let old_name = old_name(&self.renamed_windows, name);
        let all = |change: &str| entries.iter().all(|entry| entry.change == change);
        let change = ["added", "removed"].into_iter().find(|change| all(change));
        let old = self.old.as_ref().and_then(|old| old.shot(old_name, gallery));
        Window {
            name,
            change: change.or((old_name != name).then_some("renamed")).unwrap_or_default(),
            counts: total(&entries),
            shots: [old, self.new.shot(name, gallery)],
            entries,
        }
    }
}
