//! Two versions of an app, and where an event of one is in the pictures of both.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use luthier_model::{Address, Event, Graph, MAIN_WINDOW, Screens};
use luthier_repair::Comparison;
use serde::Serialize;

use super::Gallery;

/// A model that was written by hand may have its menus hold each other.
const MOST_HOLDERS: usize = 32;
const MOST_NEIGHBOURS: usize = 24;

#[derive(Clone)]
pub struct Version<'a> {
    pub graph: &'a Graph,
    screens: &'a Screens,
    /// For each window, its position in the gallery.
    shots: RefCell<HashMap<String, usize>>,
    /// For each menu or tab, what it holds, each in its usual action.
    contents: HashMap<&'a str, Vec<&'a Event>>,
}

/// A place in the picture of a window.
#[derive(Serialize)]
pub struct Place {
    window: String,
    shot: Option<usize>,
    /// The widget to outline.
    widget: Option<String>,
    /// That is only the menu or tab which holds what is meant.
    is_inside: bool,
    /// Then what the innermost of those holds, which no picture shows.
    neighbours: Vec<Neighbour>,
}

#[derive(Serialize)]
struct Neighbour {
    label: String,
    is_meant: bool,
}

pub struct Release<'a> {
    pub comparison: &'a Comparison<'a>,
    pub old: Version<'a>,
    pub new: Version<'a>,
    files: [&'a Path; 2],
    /// The ids that changed, each old one with its new one.
    pub new_ids: HashMap<&'a str, &'a str>,
    pub old_ids: HashMap<&'a str, &'a str>,
}

/// The id of the menu, popup or tab that holds an event.
pub fn holder(event: &Event) -> Option<&str> {
    let menu = event.menu.as_deref().map(|menu| menu.strip_prefix("popup of ").unwrap_or(menu));
    menu.or(event.tab.as_deref())
}

/// What has happened to an event that has another id now.
pub fn moved_or_renamed(old: &Event, new: &Event) -> &'static str {
    if old.label == new.label { "moved" } else { "renamed" }
}

pub fn window_of(event: &Event) -> &str {
    event.window.as_deref().unwrap_or(MAIN_WINDOW)
}

/// An event's id without its action.
pub fn widget_of(id: &str) -> String {
    id.parse().map_or(id.to_owned(), |address| Address { action: None, ..address }.to_string())
}

impl<'a> Version<'a> {
    pub fn new(graph: &'a Graph, screens: &'a Screens) -> Self {
        let mut contents = HashMap::<&str, Vec<&Event>>::new();
        for event in graph.events().iter().filter(|it| !it.invisible && widget_of(&it.id) == it.id)
        {
            contents.entry(holder(event).unwrap_or_default()).or_default().push(event);
        }
        Self { graph, screens, shots: RefCell::default(), contents }
    }

    pub fn event(&self, id: &str) -> Option<&'a Event> {
        Some(&self.graph.events()[self.graph.resolve(id)?])
    }

    pub fn shot(&self, window: &str, gallery: &mut Gallery) -> Option<usize> {
        let picture = self.screens.0.get(window)?;
        let mut shots = self.shots.borrow_mut();
        Some(
            *shots
                .entry(window.to_owned())
                .or_insert_with(|| gallery.add_window(picture, self.graph)),
        )
    }

    /// An event, and then what holds it, from the inside out.
    fn outwards(&self, event: &'a Event) -> impl Iterator<Item = &'a Event> {
        std::iter::successors(Some(event), |event| self.event(holder(event)?)).take(MOST_HOLDERS)
    }

    pub fn place_of_window(&self, window: &str, gallery: &mut Gallery) -> Place {
        let shot = self.shot(window, gallery);
        Place {
            window: window.to_owned(),
            shot,
            widget: None,
            is_inside: false,
            neighbours: Vec::new(),
        }
    }

    pub fn place(&self, event: &'a Event, gallery: &mut Gallery) -> Place {
        let picture = self.screens.0.get(window_of(event));
        let shows = |widget: &String| picture.is_some_and(|it| it.widgets.contains_key(widget));
        let widget = self.outwards(event).map(|event| widget_of(&event.id)).find(shows);
        let is_inside = widget.as_ref().is_some_and(|it| *it != widget_of(&event.id));
        let neighbours = holder(event).filter(|_| is_inside).map(|it| self.inside(it, &event.id));
        let neighbours = neighbours.unwrap_or_default();
        Place { widget, is_inside, neighbours, ..self.place_of_window(window_of(event), gallery) }
    }

    /// Of a long menu, the part around the event that is `meant`.
    fn inside(&self, holder: &str, meant: &str) -> Vec<Neighbour> {
        let all = self.contents.get(holder).map_or(&[][..], Vec::as_slice);
        let position = all.iter().position(|it| it.id == meant).unwrap_or(0);
        let part =
            all.iter().skip(position.saturating_sub(MOST_NEIGHBOURS / 2)).take(MOST_NEIGHBOURS);
        let neighbour = |it: &&Event| Neighbour {
            label: it.label.clone().unwrap_or(it.id.clone()),
            is_meant: it.id == meant,
        };
        part.map(neighbour).collect()
    }

    /// Where an event of `other` is in this version, or else would be. `ids` leads from there to here.
    fn counterpart(
        &self,
        (other, event): (&Self, &'a Event),
        ids: &HashMap<&str, &str>,
        window: &str,
        gallery: &mut Gallery,
    ) -> Option<Place> {
        let here =
            |event: &Event| self.graph.find(ids.get(&*event.id).copied().unwrap_or(&event.id));
        let nearest =
            other.outwards(event).enumerate().find_map(|(depth, it)| Some((depth, here(it)?)));
        match nearest {
            Some((0, itself)) => Some(self.place(&self.graph.events()[itself], gallery)),
            Some((_, holder)) => {
                let holder = &self.graph.events()[holder];
                let neighbours = self.inside(&holder.id, "");
                Some(Place { is_inside: true, neighbours, ..self.place(holder, gallery) })
            }
            None => self
                .graph
                .model()
                .windows
                .contains_key(window)
                .then(|| self.place_of_window(window, gallery)),
        }
    }
}

impl<'a> Release<'a> {
    /// Each version is given by its model's file and its pictures.
    pub fn new(
        comparison: &'a Comparison<'a>,
        (old_file, old_screens): (&'a Path, &'a Screens),
        (new_file, new_screens): (&'a Path, &'a Screens),
    ) -> Self {
        let (old, new) = (comparison.old, comparison.new);
        let ids = comparison
            .matched()
            .iter()
            .map(|it| (&*old.events()[it.old].id, &*new.events()[it.new].id));
        Self {
            comparison,
            old: Version::new(old, old_screens),
            new: Version::new(new, new_screens),
            files: [old_file, new_file],
            old_ids: ids.clone().map(|(old, new)| (new, old)).collect(),
            new_ids: ids.collect(),
        }
    }

    /// The old and the new place of an old event.
    pub fn places_of_old(&self, event: &'a Event, gallery: &mut Gallery) -> [Option<Place>; 2] {
        let window = window_of(event);
        let window = self.comparison.renamed_windows.get(window).unwrap_or(&window);
        let new = self.new.counterpart((&self.old, event), &self.new_ids, window, gallery);
        [Some(self.old.place(event, gallery)), new]
    }

    /// The same for a new event.
    pub fn places_of_new(&self, event: &'a Event, gallery: &mut Gallery) -> [Option<Place>; 2] {
        let window = old_name(&self.comparison.renamed_windows, window_of(event));
        let old = self.old.counterpart((&self.new, event), &self.old_ids, window, gallery);
        [old, Some(self.new.place(event, gallery))]
    }

    /// For each version that has no pictures, why, and how to get them.
    pub fn missing_pictures(&self) -> Vec<String> {
        let versions = [("old", &self.old), ("new", &self.new)].into_iter().zip(self.files);
        let lacking = versions.filter(|((_, version), _)| version.screens.0.is_empty());
        let explain = |((word, _), file): ((&str, _), &Path)| {
            format!(
                "There are no pictures of the {word} version, as the folder `{}` is missing. \
                 A rip writes it beside the model, so keep the two together, or run \
                 `luthier rip -o {}` on that version again.",
                Screens::folder_beside(file).display(),
                file.display()
            )
        };
        lacking.map(explain).collect()
    }
}

/// What a window of the new version was called, given the new name of each old one that has one.
pub fn old_name<'n>(renamed: &HashMap<&'n str, &'n str>, name: &'n str) -> &'n str {
    renamed.iter().filter(|&(_, &new)| new == name).map(|(&old, _)| old).min().unwrap_or(name)
}
