//! An `EFG` as it is written: events, and a matrix of edges.

use std::path::Path;

use luthier_model::{FileError, Guitar};
use roxmltree::Node;

use crate::xml::{Xml, child, children, text, word};

pub struct Entry {
    pub names: Guitar,
    /// Empty in the older forms.
    pub kind: String,
    pub initial: Option<bool>,
    /// The oldest form has no ids, but names the window and the component.
    pub window: String,
    pub component: String,
    pub parameter: Option<String>,
    /// The positions of the events that may follow.
    pub followers: Vec<usize>,
}

pub fn load(path: &Path) -> Result<Vec<Entry>, FileError> {
    let xml = Xml::read(path)?;
    let document = xml.parse_as("EFG")?;
    let root = document.root_element();
    let within =
        |list, item| Vec::from_iter(children(root, list).flat_map(|list| children(list, item)));
    let (events, rows) = (within("Events", "Event"), within("EventGraph", "Row"));
    if events.is_empty() || rows.len() != events.len() {
        let message = format!(
            "has {} <Event> and {} <Row> elements; expected a row for each event",
            events.len(),
            rows.len()
        );
        return Err(xml.error(child(root, "EventGraph").unwrap_or(root), message));
    }
    let entry = |(&event, &row): (&Node, &Node)| {
        let names = Guitar {
            event: word(event, "EventId"),
            widget: word(event, "WidgetId"),
            action: word(event, "Action"),
        };
        let initial = child(event, "Initial").map(|_| word(event, "Initial").to_lowercase());
        let initial = initial.map(|said| match &*said {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(xml.error(event, format!("<Initial> is \"{said}\"; expected true or false"))),
        });
        Ok(Entry {
            names,
            kind: word(event, "Type").to_uppercase(),
            initial: initial.transpose()?,
            window: word(event, "Window"),
            component: word(event, "Component"),
            parameter: child(event, "ParameterList")
                .and_then(|list| child(list, "Parameter"))
                .map(text),
            followers: followers(&xml, row, events.len())?,
        })
    };
    events.iter().zip(&rows).map(entry).collect()
}

fn followers(xml: &Xml, row: Node, events: usize) -> Result<Vec<usize>, FileError> {
    let cells = children(row, "E").count();
    if cells != events {
        return Err(
            xml.error(row, format!("this <Row> has {cells} cells, and there are {events} events"))
        );
    }
    let mut followers = Vec::new();
    for (position, cell) in children(row, "E").enumerate() {
        let said = text(cell);
        let value: u32 = said
            .trim()
            .parse()
            .map_err(|_| xml.error(cell, format!("a cell is \"{said}\"; expected a number")))?;
        followers.extend((value != 0).then_some(position));
    }
    Ok(followers)
}
