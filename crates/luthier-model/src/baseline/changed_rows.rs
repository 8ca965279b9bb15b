//! Says where two values differ: in which line of a text, or which row and column of a table.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::cover::{Cover, cells_of};
use super::digests::{ChangedBlock, Digests, digest};
use super::{CELLS, Difference, Properties};
use crate::separators::same_text;

/// Of one value, so many differences are given one by one, and the others as one.
const MOST_PLACES: usize = 5;
const MOST_QUOTED_LINES: usize = 20;

/// The differences within the property that `whole` is about, apart from what `cover` masks.
/// `was` and `is` are all the properties of its widget.
pub fn within(
    whole: &Difference,
    was: &Properties,
    is: &Properties,
    cover: &Cover,
) -> Vec<Difference> {
    let (mut expected, mut actual) = (cover.lines(&whole.expected), cover.lines(&whole.actual));
    let name = &whole.property;
    let mut block = None;
    if let Some(digests) = Digests::stored(was, name) {
        let theirs = Digests::stored(is, name);
        let kept = theirs.as_ref().map_or(digests.kept, |theirs| theirs.kept.min(digests.kept));
        expected.truncate(kept);
        actual.truncate(kept);
        block = match theirs {
            Some(theirs) => digests.changed_from(&theirs),
            None => changed_whatever_the_line_ends(&digests, name, &whole.actual),
        };
    }
    let mut found = if expected.len() == actual.len() {
        line_by_line(whole, &expected, &actual)
    } else {
        vec![between_equal_ends(whole, &expected, &actual)]
    };
    if let Some(block) = block {
        found.push(at(whole, Some(rows(name, block.rows)), &block.expected, &block.actual));
    }
    found
}

/// The digests may have been taken on a system with other line ends.
fn changed_whatever_the_line_ends(
    digests: &Digests,
    name: &str,
    actual: &str,
) -> Option<ChangedBlock> {
    let changed = digests.changed_in(name, actual)?;
    let with_lf = actual.replace("\r\n", "\n");
    digests.changed_in(name, &with_lf.replace('\n', "\r\n"))?;
    digests.changed_in(name, &with_lf)?;
    Some(changed)
}

/// Whether a line or a cell differs only as it would between two systems.
fn is_same(expected: &str, actual: &str) -> bool {
    same_text(expected.trim_end_matches('\r'), actual.trim_end_matches('\r'))
}

fn at(whole: &Difference, place: Option<String>, expected: &str, actual: &str) -> Difference {
    let (widget, property) = (whole.widget.clone(), whole.property.clone());
    Difference { widget, property, place, expected: expected.into(), actual: actual.into() }
}

/// Such as `row 3` or `lines 3 to 9`.
pub fn rows(property: &str, range: RangeInclusive<usize>) -> String {
    let noun = if property == CELLS { "row" } else { "line" };
    match range.into_inner() {
        (first, last) if first >= last => format!("{noun} {first}"),
        (first, last) => format!("{noun}s {first} to {last}"),
    }
}

fn line_by_line(whole: &Difference, expected: &[Cow<str>], actual: &[Cow<str>]) -> Vec<Difference> {
    let name = &whole.property;
    let mut found = Vec::new();
    let mut changed = (0..expected.len()).filter(|&ix| !is_same(&expected[ix], &actual[ix]));
    while let Some(ix) = changed.next() {
        if found.len() >= MOST_PLACES {
            let last = changed.next_back().unwrap_or(ix);
            let place = Some(rows(name, ix + 1..=last + 1));
            found.push(at(whole, place, &quote(&expected[ix..=last]), &quote(&actual[ix..=last])));
            break;
        }
        let row = rows(name, ix + 1..=ix + 1);
        let (was, is) = (cells_of(name, &expected[ix]), cells_of(name, &actual[ix]));
        if was.len() == is.len() && was.len() > 1 {
            for (column, (was, is)) in
                (1..).zip(was.iter().zip(is)).filter(|(_, (a, b))| !is_same(a, b))
            {
                found.push(at(whole, Some(format!("{row}, column {column}")), was, is));
            }
        } else {
            let place = Some(row).filter(|_| expected.len() > 1 || name == CELLS);
            found.push(at(whole, place, &expected[ix], &actual[ix]));
        }
    }
    found
}

/// Lines came or went, so those after them have moved, and are not wrong each on its own.
fn between_equal_ends(
    whole: &Difference,
    expected: &[Cow<str>],
    actual: &[Cow<str>],
) -> Difference {
    let start = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let (expected, actual) = (&expected[start..], &actual[start..]);
    let end = expected.iter().rev().zip(actual.iter().rev()).take_while(|(a, b)| a == b).count();
    let (expected, actual) = (&expected[..expected.len() - end], &actual[..actual.len() - end]);
    let place = rows(&whole.property, start + 1..=start + expected.len().max(actual.len()));
    at(whole, Some(place), &quote(expected), &quote(actual))
}

/// The digest keeps apart two differences that begin alike.
fn quote(lines: &[Cow<str>]) -> String {
    match lines.split_at_checked(MOST_QUOTED_LINES) {
        Some((first, rest @ [_, ..])) => {
            format!("{}\n… (digest {})", first.join("\n"), digest(rest))
        }
        _ if lines == [""] => "(an empty line)".to_owned(),
        _ => lines.join("\n"),
    }
}
