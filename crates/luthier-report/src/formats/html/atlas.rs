//! A model as the page shows it: windows that open down to menus, tabs and events.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use luthier_model::{Event, Graph, Kind, MAIN_WINDOW, Picture, Screens};
use luthier_plan::{Coverage, Target};
use luthier_repair::Comparison;
use luthier_workflow::Ripped;
use serde::Serialize;

use super::data_url;
use super::window_map::Map;

/// Menus that are nested deeper than this are listed side by side.
const DEEPEST: usize = 12;

#[derive(Clone, Copy)]
struct Version<'a> {
    graph: &'a Graph,
    screens: &'a Screens,
}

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
    name: String,
    kind: Kind,
    /// `added`, `removed`, `moved`, `renamed` or nothing.
    change: &'static str,
    was: Option<&'a str>,
    uncovered: bool,
    remark: Option<&'a str>,
    opens: Vec<&'a str>,
    inside: Vec<Entry<'a>>,
    counts: Counts,
}

#[derive(Serialize)]
struct Figure<'a> {
    url: String,
    size: [i32; 2],
    /// The area of each widget that changed or holds a change, with that change and its address.
    outlines: Vec<([i32; 4], &'static str, &'a str)>,
}

#[derive(Serialize)]
struct Window<'a> {
    name: &'a str,
    change: &'static str,
    entries: Vec<Entry<'a>>,
    counts: Counts,
    old: Option<Figure<'a>>,
    new: Option<Figure<'a>>,
}

#[derive(Serialize)]
pub(crate) struct View<'a> {
    windows: Vec<Window<'a>>,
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

fn holder(event: &Event) -> Option<&str> {
    let menu = event.menu.as_deref().map(|menu| menu.strip_prefix("popup of ").unwrap_or(menu));
    menu.or(event.tab.as_deref())
}

impl<'a> Atlas<'a> {
    pub(crate) fn of(Ripped { graph, screens }: &'a Ripped) -> Self {
        Self {
            new: Version { graph, screens },
            old: None,
            added: HashSet::new(),
            removed: HashSet::new(),
            matched: HashMap::new(),
            renamed_windows: HashMap::new(),
            uncovered: None,
        }
    }

    pub(crate) fn comparing(
        comparison: &'a Comparison,
        old_screens: &'a Screens,
        new_screens: &'a Screens,
    ) -> Self {
        let old_id = |event: usize| comparison.old.events()[event].id.as_str();
        let new_id = |event: usize| comparison.new.events()[event].id.as_str();
        let matched = comparison.matched().iter();
        Self {
            new: Version { graph: comparison.new, screens: new_screens },
            old: Some(Version { graph: comparison.old, screens: old_screens }),
            added: comparison.diff.added.ones().map(new_id).collect(),
            removed: comparison.diff.deleted.ones().map(old_id).collect(),
            matched: matched.map(|found| (old_id(found.old), new_id(found.new))).collect(),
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

    fn old_event(&self, id: &str) -> Option<&'a Event> {
        let graph = self.old?.graph;
        Some(&graph.events()[graph.find(id)?])
    }

    fn entry(&self, event: &'a Event, was: Option<&'a str>) -> Entry<'a> {
        let id = event.id.as_str();
        let change = match was.and_then(|was| self.old_event(was)) {
            Some(old) if old.label == event.label => "moved",
            Some(_) => "renamed",
            None if self.added.contains(id) => "added",
            None if self.removed.contains(id) && self.new.graph.find(id).is_none() => "removed",
            None => "",
        };
        let around = holder(event).or(event.window.as_deref()).unwrap_or_default();
        let name = id.strip_prefix(around).map_or(id, |rest| rest.trim_start_matches([' ', '>']));
        let idle = (event.disabled || event.hidden).then_some("not available at first");
        Entry {
            id,
            name: name.to_owned(),
            kind: event.kind,
            change,
            was,
            uncovered: self.uncovered.as_ref().is_some_and(|all| all.contains(id)),
            remark: event.fault().or(idle),
            opens: event.effect.opens.iter().map(|opened| opened.window.as_str()).collect(),
            inside: Vec::new(),
            counts: Counts::default(),
        }
    }

    pub(crate) fn view(&self) -> View<'a> {
        let origins: HashMap<&str, &str> =
            self.matched.iter().map(|(&old, &new)| (new, old)).collect();
        let gone = self
            .old
            .into_iter()
            .flat_map(|old| old.graph.events())
            .filter(|e| self.removed.contains(&*e.id));
        let events: IndexMap<&str, &Event> =
            self.new.graph.events().iter().chain(gone).map(|e| (&*e.id, e)).collect();
        let window_of = |event: &'a Event| {
            let name = event.window.as_deref().unwrap_or(MAIN_WINDOW);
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
            windows.into_iter().map(|(name, (entries, _))| self.window(name, entries)).collect();
        View { windows, map, compares: self.old.is_some(), has_coverage: self.uncovered.is_some() }
    }

    fn window(&self, name: &'a str, mut entries: Vec<Entry<'a>>) -> Window<'a> {
        entries.reverse();
        let old_name = self
            .renamed_windows
            .iter()
            .filter(|&(_, &new)| new == name)
            .map(|(&old, _)| old)
            .min()
            .unwrap_or(name);
        let all = |change: &str| entries.iter().all(|entry| entry.change == change);
        let change = ["added", "removed"].into_iter().find(|change| all(change));
        let mut marks = HashMap::new();
        mark(&entries, &mut marks);
        let figure = |picture: &'a Picture, other: &str| Figure {
            url: data_url(&picture.png),
            size: picture.size,
            outlines: (picture.widgets.iter())
                .filter_map(|(id, &area)| Some((area, *marks.get(id.as_str())?, id.as_str())))
                .filter(|&(_, own, _)| own != other && change.is_none())
                .collect(),
        };
        Window {
            name,
            change: change.or((old_name != name).then_some("renamed")).unwrap_or_default(),
            counts: total(&entries),
            old: self
                .old
                .and_then(|old| old.screens.0.get(old_name))
                .map(|picture| figure(picture, "added")),
            new: self.new.screens.0.get(name).map(|picture| figure(picture, "removed")),
            entries,
        }
    }
}

/// A change inside a menu shows on the screen only as a mark on that menu.
fn mark<'a>(entries: &[Entry<'a>], marks: &mut HashMap<&'a str, &'static str>) {
    for entry in entries {
        let inside = if entry.counts.changed > 0 { "holds-changes" } else { "" };
        if let Some(change) = [entry.change, inside].into_iter().find(|change| !change.is_empty()) {
            marks.extend(entry.was.into_iter().chain([entry.id]).map(|id| (id, change)));
        }
        mark(&entry.inside, marks);
    }
}
