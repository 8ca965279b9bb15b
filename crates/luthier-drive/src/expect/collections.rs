//! The keys about several texts: items, tables, selections and their order.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use luthier_model::Scalar;
use luthier_model::expectation::{Decimal, Details, Order};
use luthier_model::separators::as_on_this_system;
use luthier_model::text::count;

use super::contrast::{Contrast, listed, quoted};
use super::numbers::number_in;
use super::probe::Probe;
use super::{Aspect, unmet};
use crate::App;
use crate::session::StepError;

const NOTHING: &str = "nothing";

/// The expected texts. A path among them is spelled as in those that are shown.
fn texts_of(scalars: &[Scalar], shown: &HashSet<&String>) -> Vec<String> {
    let as_shown = |text: String| {
        let here = as_on_this_system(&text);
        if !shown.contains(&text) && shown.contains(&here) { here } else { text }
    };
    scalars.iter().map(|scalar| as_shown(scalar.text.trim().to_owned())).collect()
}

pub(super) async fn check(
    probe: &mut Probe<'_, impl App>,
    details: &Details,
) -> Result<(), StepError> {
    let any_order = details.any_order == Some(true);
    let lists = [
        ("headers", "column", Aspect::Headers, &details.headers, false),
        ("items", "item", Aspect::Items, &details.items, any_order),
        ("buttons", "button", Aspect::Buttons, &details.buttons, false),
    ];
    for (key, noun, aspect, wanted, any_order) in lists {
        let Some(wanted) = wanted else { continue };
        let actual = probe.texts(aspect).await?;
        let wanted = texts_of(wanted, &actual.iter().collect());
        Listing { key, noun, any_order }.compare(&wanted, &actual, |text| quoted(text))?;
    }
    if let Some(wanted) = details.columns {
        let actual = probe.texts(Aspect::Headers).await?.len();
        if actual != wanted {
            let why = format!("it has {}", count(actual, "column"));
            return Err(Contrast::new("columns", wanted, actual).because(why));
        }
    }
    if let Some(wanted) = &details.table {
        let actual = probe.entries(Aspect::Table).await?;
        let cells = actual.iter().flatten().collect();
        let wanted: Vec<_> = wanted.iter().map(|row| texts_of(row, &cells)).collect();
        if !any_order {
            check_cells(&wanted, &actual, &probe.texts(Aspect::Headers).await?)?;
        }
        let listing = Listing { key: "table", noun: "row", any_order };
        listing.compare(&wanted, &actual, |row| listed(row))?;
    }
    if let Some(order) = details.sorted {
        let decimal = probe.decimal(details).await?;
        check_order(&probe.texts(Aspect::Items).await?, order, decimal)?;
    }
    if let Some(wanted) = &details.selection {
        let actual = probe.entries(Aspect::Selection).await?;
        check_selection(&texts_of(wanted.as_slice(), &actual.iter().flatten().collect()), &actual)?;
    }
    if let Some(wanted) = &details.selected_rows {
        let mut wanted = wanted.clone();
        wanted.sort_unstable();
        let actual = format!("[{}]", probe.texts(Aspect::SelectedRows).await?.join(", "));
        if actual != format!("{wanted:?}") {
            let why = format!("its selected rows are {actual}");
            return Err(Contrast::new("selected_rows", format!("{wanted:?}"), actual).because(why));
        }
    }
    Ok(())
}

struct Listing {
    key: &'static str,
    /// What one of the things is called.
    noun: &'static str,
    any_order: bool,
}

impl Listing {
    fn compare<T: Eq + Hash>(
        &self,
        wanted: &[T],
        actual: &[T],
        show: impl Fn(&T) -> String,
    ) -> Result<(), StepError> {
        let (missing, extra) = match self.any_order {
            true => (first_unmatched(wanted, actual), first_unmatched(actual, wanted)),
            false => {
                let mut positions = 0..wanted.len().max(actual.len());
                let first = positions.find(|&at| wanted.get(at) != actual.get(at));
                (first, first)
            }
        };
        if missing.is_none() && extra.is_none() {
            return Ok(());
        }
        let expected = missing.and_then(|at| wanted.get(at)).map_or(NOTHING.into(), &show);
        let found = extra.and_then(|at| actual.get(at)).map(&show);
        let place = extra.map(|at| format!("{} {}", self.noun, at + 1));
        let mut why = match (&place, &found) {
            (Some(place), Some(found)) => format!("{place} is {found}"),
            _ => format!("it lacks {expected}"),
        };
        if wanted.len() != actual.len() {
            why += &format!(", and it has {}", count(actual.len(), self.noun));
            why += &format!(" in place of {}", wanted.len());
        }
        let contrast = Contrast::new(self.key, expected, found.unwrap_or(NOTHING.into()));
        Err(Contrast { at: place, ..contrast }.because(why))
    }
}

/// The position of the first of `these` that is left over when each is paired with one of `those`.
fn first_unmatched<T: Eq + Hash>(these: &[T], those: &[T]) -> Option<usize> {
    let mut left = HashMap::<&T, isize>::new();
    for one in those {
        *left.entry(one).or_default() += 1;
    }
    these.iter().position(|one| {
        let partners = left.entry(one).or_default();
        *partners -= 1;
        *partners < 0
    })
}

/// Names the first cell that differs, in tables of the same shape.
fn check_cells(
    wanted: &[Vec<String>],
    actual: &[Vec<String>],
    headers: &[String],
) -> Result<(), StepError> {
    let mut rows = (1..).zip(wanted.iter().zip(actual));
    let Some((row, (ours, theirs))) = rows.find(|(_, (ours, theirs))| ours != theirs) else {
        return Ok(());
    };
    if wanted.len() != actual.len() || ours.len() != theirs.len() {
        return Ok(());
    }
    let column = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
    let header = headers.get(column).filter(|header| !header.is_empty());
    let name = header.map_or((column + 1).to_string(), |header| quoted(header));
    let place = format!("row {row}, column {name}");
    let contrast = Contrast::of_texts("table", &ours[column], &theirs[column]);
    let why = format!("{place} is {}", contrast.actual);
    Err(contrast.at(place).because(why))
}

/// Each entry of `actual` has the names of one selected row, the usual one first.
fn check_selection(wanted: &[String], actual: &[Vec<String>]) -> Result<(), StepError> {
    let mut left: Vec<&Vec<String>> = actual.iter().collect();
    // A name that fits several rows must not take the only row of another.
    let mut by_choice: Vec<&String> = wanted.iter().collect();
    by_choice.sort_by_cached_key(|name| actual.iter().filter(|row| row.contains(name)).count());
    let all_found = by_choice.into_iter().all(|name| {
        let position = left.iter().position(|row| row.contains(name));
        position.map(|position| left.remove(position)).is_some()
    });
    if all_found && left.is_empty() {
        return Ok(());
    }
    let usual: Vec<&String> = actual.iter().filter_map(|row| row.first()).collect();
    Err(Contrast::new("selection", listed(wanted), listed(&usual)).plainly())
}

/// Amounts are ordered by their size, and other texts by their letters in either case.
pub(super) fn check_order(items: &[String], order: Order, mark: Decimal) -> Result<(), StepError> {
    let filled: Vec<(usize, &String)> = (1..).zip(items).filter(|(_, t)| !t.is_empty()).collect();
    if filled.is_empty() {
        return Err(unmet("it has no items, so they have no order"));
    }
    let is_an_amount =
        |text: &str| !text.chars().take_while(|c| !c.is_ascii_digit()).any(char::is_alphabetic);
    let amount = |text: &str| number_in(text, mark).ok().filter(|_| is_an_amount(text));
    let amounts: Option<Vec<f64>> = filled.iter().map(|(_, text)| amount(text)).collect();
    let compare = |at: usize| match &amounts {
        Some(amounts) => amounts[at - 1].total_cmp(&amounts[at]),
        None => filled[at - 1].1.to_lowercase().cmp(&filled[at].1.to_lowercase()),
    };
    let (wrong, word) = match order {
        Order::Ascending => (Ordering::Greater, "ascending"),
        Order::Descending => (Ordering::Less, "descending"),
    };
    let Some(at) = (1..filled.len()).find(|&at| compare(at) == wrong) else { return Ok(()) };
    let ((first, earlier), (second, later)) = (filled[at - 1], filled[at]);
    let contrast = Contrast::new("sorted", listed(&[later, earlier]), listed(&[earlier, later]));
    let why = format!("{} comes before {}, which is not {word}", quoted(earlier), quoted(later));
    Err(contrast.at(format!("items {first} and {second}")).because(why))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(line: &str) -> Vec<String> {
        line.split(';').map(str::to_owned).collect()
    }

    fn why(result: Result<(), StepError>) -> String {
        result.err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_list_fails_where_it_differs() {
        let cases = [
            ("a;b", "a;b", false, ""),
            ("a;b", "b;a", false, "item 1 is \"b\""),
            ("a;b", "b;a", true, ""),
            ("a;b;b", "b;a;a", true, "item 3 is \"a\""),
            ("a;b", "a", false, "it lacks \"b\", and it has 1 item in place of 2"),
            ("a", "b;a", true, "item 1 is \"b\", and it has 2 items in place of 1"),
        ];
        for (wanted, actual, any_order, expected) in cases {
            let listing = Listing { key: "items", noun: "item", any_order };
            let result = listing.compare(&texts(wanted), &texts(actual), |text| quoted(text));
            assert_eq!(why(result), expected);
        }
    }

    #[test]
    fn amounts_are_ordered_by_size_and_names_by_letters() {
        let ascends = |line| check_order(&texts(line), Order::Ascending, Decimal::Point).is_ok();
        assert!(ascends("-$5;$9;;$1,000.50") && ascends("apple;Banana") && ascends("a10;a2"));
        assert!(!ascends("10;9") && !ascends("b;A") && !ascends(""));
    }

    #[test]
    fn a_selection_needs_every_selected_row_and_no_other() {
        let rows = [texts("Mill | Hull;Mill;Hull"), texts("Dock | Hull;Dock;Hull")];
        assert!(check_selection(&texts("Hull;Mill"), &rows).is_ok());
        assert!(check_selection(&texts("Mill"), &rows).is_err());
        assert!(check_selection(&texts("Mill;Mill"), &rows).is_err());
    }
}
