//! Makes a model with exactly the events and edges of GUITAR's graph.

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexSet;
use luthier_model::{Address, Event, FileError, Graph, Kind, MAIN_WINDOW, Model};

use crate::Configuration;
use crate::efg::{self, Entry};
use crate::gui::{Widget, Widgets, window_name};

pub struct Import {
    pub graph: Graph,
    /// GUITAR's ids of the events whose widgets the GUI structure lacks.
    pub without_widget: Vec<String>,
}

/// The n-th event with a widget's id and one action is that of the n-th widget with that id.
fn join(entries: &[Entry], widgets: &Widgets) -> Vec<Option<Widget>> {
    let mut seen = HashMap::<(&str, &str), usize>::new();
    let find = |entry: &'_ Entry, rank: usize| {
        let all = widgets.0.get(&entry.names.widget).filter(|_| !entry.names.widget.is_empty())?;
        all.get(rank).or(all.last()).cloned()
    };
    let ranks = entries.iter().map(|entry| {
        *seen.entry((&entry.names.widget, &entry.names.action)).and_modify(|n| *n += 1).or_default()
    });
    entries.iter().zip(ranks).map(|(entry, rank)| find(entry, rank)).collect()
}

/// A name such as `Open..._R_69` or `Save_7` ends in a serial number.
fn without_serial(name: &str) -> &str {
    let stem = name.rsplit_once('_').filter(|(_, serial)| serial.parse::<u32>().is_ok());
    stem.map(|(stem, _)| stem.trim_end_matches("_R").trim())
        .filter(|stem| !stem.is_empty())
        .unwrap_or(name)
}

/// For an event of which only the graph tells.
fn stand_in(entry: &Entry, position: usize, first: &Entry) -> Widget {
    let in_a_root = without_serial(&entry.window) == without_serial(&first.window);
    let window =
        if in_a_root { MAIN_WINDOW.to_owned() } else { window_name(without_serial(&entry.window)) };
    let names = [without_serial(&entry.component), &entry.names.event];
    let label = names
        .into_iter()
        .find(|name| !name.is_empty())
        .map_or(format!("e{position}"), str::to_owned);
    let address = Address { path: vec![label.clone()], ..Address::of_window(&window) };
    let label = Some(label).filter(|_| !entry.component.is_empty());
    let event = Event {
        id: address.to_string(),
        window: label.as_ref().map(|_| window),
        label,
        ..Event::default()
    };
    Widget { event, address: Some(address), holder: None, own_kind: String::new(), in_a_root }
}

fn kind(entry: &Entry, widget: &Widget, configuration: &Configuration) -> Kind {
    let kinds = [Kind::Acts, Kind::Reveals, Kind::Opens, Kind::Closes, Kind::Exits];
    let own = kinds.into_iter().find(|kind| format!("{kind:?}") == widget.own_kind);
    let is_terminal = entry.kind == "TERMINAL"
        || entry.kind.is_empty()
            && widget.event.label.as_ref().is_some_and(|label| configuration.is_terminal(label));
    let reveals = matches!(widget.event.role.as_deref(), Some("menu" | "menu bar" | "tab"));
    own.unwrap_or(match &*entry.kind {
        _ if is_terminal && entry.followers.is_empty() => Kind::Exits,
        _ if is_terminal => Kind::Closes,
        _ if reveals => Kind::Reveals,
        "EXPAND" => Kind::Reveals,
        opens if opens.ends_with("FOCUS") => Kind::Opens,
        _ => Kind::Acts,
    })
}

fn number_namesakes(widgets: &mut [Widget]) {
    let mut namesakes = HashMap::<String, Vec<usize>>::new();
    for (position, widget) in widgets.iter().enumerate() {
        namesakes.entry(widget.event.id.clone()).or_default().push(position);
    }
    for positions in namesakes.into_values().filter(|positions| positions.len() > 1) {
        for (ordinal, position) in (1..).zip(positions) {
            widgets[position].event.id += &format!(" #{ordinal}");
        }
    }
}

pub fn import(
    efg: &Path,
    gui: Option<&Path>,
    configuration: &Configuration,
) -> Result<Import, FileError> {
    let entries = efg::load(efg)?;
    let joined = join(&entries, &gui.map(Widgets::load).transpose()?.unwrap_or_default());
    let lacking = entries
        .iter()
        .zip(&joined)
        .filter(|(entry, widget)| widget.is_none() && !entry.names.widget.is_empty());
    let without_widget: Vec<String> =
        lacking.filter(|_| gui.is_some()).map(|(e, _)| e.names.event.clone()).collect();
    if let Some(gui) = gui.filter(|_| without_widget.len() == entries.len()) {
        let message =
            format!("has none of the widgets of {}; give the two files of one rip", efg.display());
        return Err(FileError::new(gui, message));
    }
    let or_stand_in = |(ix, widget): (usize, Option<Widget>)| {
        widget.unwrap_or_else(|| stand_in(&entries[ix], ix, &entries[0]))
    };
    let mut widgets: Vec<Widget> = joined.into_iter().enumerate().map(or_stand_in).collect();
    number_namesakes(&mut widgets);

    let id_of_widget: HashMap<&str, &str> = entries
        .iter()
        .zip(&widgets)
        .map(|(entry, widget)| (&*entry.names.widget, &*widget.event.id))
        .collect();
    let starts =
        (0..entries.len()).filter(|&ix| entries[ix].initial.unwrap_or(widgets[ix].in_a_root));
    let starts: Vec<usize> = starts.collect();
    let mut rows: IndexSet<&[usize]> = [&starts[..]].into();
    let group = |number: usize| {
        if number == 0 { "initial".to_owned() } else { format!("followers {number}") }
    };
    let mut model = Model::default();
    for (entry, widget) in entries.iter().zip(&widgets) {
        let holder = |tab: bool| {
            let (id, _) = widget.holder.as_ref().filter(|(_, is_tab)| *is_tab == tab)?;
            id_of_widget.get(&**id).map(|&id| id.to_owned())
        };
        let row = (!entry.followers.is_empty()).then(|| rows.insert_full(&entry.followers).0);
        model.events.push(Event {
            kind: kind(entry, widget, configuration),
            then: row.into_iter().map(group).collect(),
            menu: holder(false),
            tab: holder(true),
            value: entry.parameter.clone(),
            guitar: Some(entry.names.clone()),
            ..widget.event.clone()
        });
    }
    model.start = vec![group(0)];
    let ids = |row: &[usize]| row.iter().map(|&ix| widgets[ix].event.id.clone()).collect();
    model.groups = rows.iter().enumerate().map(|(number, row)| (group(number), ids(row))).collect();
    Ok(Import { graph: Graph::new(model).map_err(|why| FileError::new(efg, why))?, without_widget })
}
