//! The views of a rip's log. A rip has thousands, which differ in a few of their many events.

use std::collections::BTreeSet;

use luthier_model::Unoperated;
use luthier_model::table::{Rows, Table};
use serde::{Deserialize, Serialize};

use crate::rip::screen_view::{Id, OpenWindow, Shown, View};

#[derive(Default, Serialize, Deserialize)]
pub struct Views {
    shown: Table<(Id, Shown)>,
    dormant: Table<Id>,
    invisible: Table<(Id, String)>,
    unoperated: Table<Unoperated>,
    all: Table<StoredView>,
}

#[derive(PartialEq, Eq, Hash, Serialize, Deserialize)]
struct StoredView {
    windows: Vec<OpenWindow>,
    menus: Vec<String>,
    events: Rows,
    dormant: Rows,
    invisible: Rows,
    selected: BTreeSet<Id>,
    unoperated: Rows,
}

impl Views {
    pub fn add(&mut self, view: &View) -> usize {
        self.all.add(StoredView {
            windows: view.windows.clone(),
            menus: view.menus.clone(),
            events: self.shown.add_list(view.events.iter().map(|(id, it)| (id.clone(), *it))),
            dormant: self.dormant.add_list(view.dormant.iter().cloned()),
            invisible: self.invisible.add_list(view.invisible.iter().cloned()),
            selected: view.selected.clone(),
            unoperated: self.unoperated.add_list(view.unoperated.iter().cloned()),
        })
    }

    /// `None` if the log is damaged.
    pub fn get(&self, number: usize) -> Option<View> {
        let stored = self.all.get(number)?;
        Some(View {
            windows: stored.windows.clone(),
            menus: stored.menus.clone(),
            events: self.shown.list(&stored.events)?.cloned().collect(),
            dormant: self.dormant.list(&stored.dormant)?.cloned().collect(),
            invisible: self.invisible.list(&stored.invisible)?.cloned().collect(),
            selected: stored.selected.clone(),
            unoperated: self.unoperated.list(&stored.unoperated)?.cloned().collect(),
        })
    }
}
