//! Which row of a list, a table or a tree a step's value has become, and which column.

use super::contradiction::contradiction;
use super::words::{Likeness, likeness, words};

const BEFORE_A_CHILD: &str = " > ";
const BEFORE_A_COLUMN: &str = " | ";

#[derive(Debug, PartialEq, Eq)]
pub struct ValueMatch {
    pub value: String,
    /// Otherwise it may as well be another row or column that took the place of the test's.
    pub is_sure: bool,
}

/// A row, or a node of a tree, with the names of its children.
struct Sibling<'r> {
    name: &'r str,
    children: Vec<&'r str>,
}

/// `before` and `now` are the rows that each release offered. `before` is empty if that is unknown.
/// `None` if the row is still there, or nothing has taken its place.
pub fn successor_of_row(value: &str, before: &[String], now: &[String]) -> Option<ValueMatch> {
    let (row, column) = match value.find(BEFORE_A_COLUMN) {
        Some(at) if !before.iter().any(|row| row == value) => value.split_at(at),
        _ => (value, ""),
    };
    let old_path: Vec<&str> = row.split(BEFORE_A_CHILD).collect();
    let (mut new_path, mut is_sure) = (Vec::new(), true);
    for (depth, &name) in old_path.iter().enumerate() {
        let (old, new) = (children_of(&old_path[..depth], before), children_of(&new_path, now));
        // The rows do not go into a node that is collapsed.
        if new.is_empty() || new.iter().any(|sibling| sibling.name == name) {
            new_path.push(name);
            continue;
        }
        let (successor, is_the_same) = among_siblings(name, &old, &new)?;
        new_path.push(successor);
        is_sure &= is_the_same;
    }
    (new_path != old_path)
        .then(|| ValueMatch { value: new_path.join(BEFORE_A_CHILD) + column, is_sure })
}

/// The same for a column, which the old release must have had.
pub fn successor_of_column(name: &str, before: &[String], now: &[String]) -> Option<ValueMatch> {
    let position = before.iter().position(|column| column == name)?;
    if name.starts_with('#') || now.contains(&before[position]) {
        return None;
    }
    // Unlike rows, columns keep their places when several are renamed at once.
    let heir = now.get(position).filter(|heir| before.len() == now.len() && !before.contains(heir));
    let (successor, is_sure) = among_siblings(name, &childless(before), &childless(now))
        .or(heir.map(|heir| (heir.as_str(), false)))?;
    Some(ValueMatch { value: successor.to_owned(), is_sure })
}

/// The same for the column in `row | column` or `row | column | text`.
pub fn successor_of_cell(value: &str, before: &[String], now: &[String]) -> Option<ValueMatch> {
    let mut parts: Vec<String> = parts_of_a_cell(value).map(str::to_owned).collect();
    let written = parts.get(1)?.trim();
    let escaped = |name: &str| name.replace('\\', r"\\").replace('|', r"\|");
    let name = before.iter().find(|name| escaped(name) == written)?;
    let column = successor_of_column(name, before, now)?;
    parts[1] = parts[1].replacen(written, &escaped(&column.value), 1);
    Some(ValueMatch { value: parts.join("|"), ..column })
}

/// Splits at each `|` that no backslash escapes.
fn parts_of_a_cell(value: &str) -> impl Iterator<Item = &str> {
    let mut is_escaped = false;
    value.split(move |character| {
        let separates = character == '|' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        separates
    })
}

fn childless(names: &[String]) -> Vec<Sibling<'_>> {
    names.iter().map(|name| Sibling { name, children: Vec::new() }).collect()
}

fn children_of<'r>(parent: &[&'r str], rows: &'r [String]) -> Vec<Sibling<'r>> {
    let mut siblings = Vec::<Sibling>::new();
    for row in rows {
        let path: Vec<&str> = row.split(BEFORE_A_CHILD).collect();
        match path.strip_prefix(parent) {
            Some(&[name]) => siblings.push(Sibling { name, children: Vec::new() }),
            Some(&[name, child]) => {
                if let Some(sibling) = siblings.iter_mut().find(|sibling| sibling.name == name) {
                    sibling.children.push(child);
                }
            }
            _ => {}
        }
    }
    siblings
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The new name of a row, and whether that is sure.
fn among_siblings<'r>(name: &str, old: &[Sibling], new: &[Sibling<'r>]) -> Option<(&'r str, bool)> {
    let is_in = |all: &[Sibling], name: &str| all.iter().any(|sibling| sibling.name == name);
    let own_words = words(name);
    let newcomers = new.iter().filter(|sibling| {
        !is_in(old, sibling.name) && contradiction(&own_words, &words(sibling.name)).is_none()
    });
    let likeness_of = |sibling: &Sibling| likeness(&own_words, &words(sibling.name));
    if let Some(found) = only(newcomers.clone().filter(|s| likeness_of(s) == Likeness::Respelled)) {
        return Some((found.name, !old.is_empty()));
    }

    let position = old.iter().position(|sibling| sibling.name == name)?;
    let children = &old[position].children;
    let has_its_children = |other: &&Sibling| !children.is_empty() && other.children == *children;
    if let Some(found) = only(newcomers.clone().filter(has_its_children)) {
        // Folders of one pattern, as one for each year, all have the same children.
        return Some((found.name, old.iter().filter(has_its_children).count() == 1));
    }

    let leavers = old.iter().filter(|sibling| !is_in(new, sibling.name));
    let heir =
        newcomers.clone().find(|one| new.get(position).is_some_and(|at| at.name == one.name));
    match only(newcomers.filter(|sibling| likeness_of(sibling) == Likeness::Extended)) {
        Some(found) => Some((found.name, heir.is_some_and(|heir| heir.name == found.name))),
        None => only(leavers).and(heir).map(|heir| (heir.name, false)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn successor(value: &str, before: &[&str], now: &[&str]) -> Option<(String, bool)> {
        let owned = |rows: &[&str]| Vec::from_iter(rows.iter().map(|&row| row.to_owned()));
        successor_of_row(value, &owned(before), &owned(now)).map(|it| (it.value, it.is_sure))
    }

    #[test]
    fn a_respelled_row_is_sure_if_it_was_not_there_before() {
        assert_eq!(
            successor("Grey", &["Red", "Grey"], &["Gray", "Red"]),
            Some(("Gray".into(), true))
        );
        assert_eq!(successor("Grey", &[], &["Gray", "Red"]), Some(("Gray".into(), false)));
        assert_eq!(successor("Item", &["Item", "Items"], &["Items"]), None);
    }

    #[test]
    fn a_row_that_only_stands_in_its_place_is_not_sure() {
        let found = successor("Fax", &["Mail", "Fax", "Post"], &["Mail", "Chat", "Post"]);
        assert_eq!(found, Some(("Chat".into(), false)));
        assert_eq!(successor("Fax", &["Mail", "Fax", "Post"], &["Mail", "Post"]), None);
        assert_eq!(successor("Import", &["Import"], &["Export"]), None);
    }

    #[test]
    fn a_node_is_known_by_its_children() {
        let before = ["Shop", "Shop > Clients", "Shop > Clients > Ann", "Shop > Stock"];
        let now = ["Shop", "Shop > Stock", "Shop > Customers", "Shop > Customers > Ann"];
        let found = successor("Shop > Clients > Ann", &before, &now);
        assert_eq!(found, Some(("Shop > Customers > Ann".into(), true)));
        assert_eq!(successor("Shop > Stock > Nails", &before, &now), None);
    }

    #[test]
    fn a_cell_keeps_its_column() {
        let found = successor("Nails | Price", &["Nails", "Glue"], &["Nails, steel", "Glue"]);
        assert_eq!(found, Some(("Nails, steel | Price".into(), true)));
    }

    #[test]
    fn a_cell_keeps_its_row_and_its_text_when_its_column_is_renamed() {
        let cell = |value, second: &str| {
            let [before, now] = ["Price", second].map(|name| ["Item".to_owned(), name.to_owned()]);
            successor_of_cell(value, &before, &now).map(|it| (it.value, it.is_sure))
        };
        let found = cell(r"A\|B | Price | Price", "Price|kg");
        assert_eq!(found, Some((r"A\|B | Price\|kg | Price".into(), true)));
        assert_eq!(cell("Nails|Price", "Weight"), Some(("Nails|Weight".into(), false)));
        assert_eq!(cell("Nails | Item", "Weight"), None);
        assert_eq!(cell("Price", "Weight"), None);
    }
}
