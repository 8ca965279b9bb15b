//! What a comparison with a baseline leaves out.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use wildmatch::WildMatchPattern;

use super::cover::Cover;
use super::digests::Digests;
use super::state::is_compared;
use super::{
    Difference, GuiState, Properties, SHOWN, TEXT, TITLE, changed_rows, learn_masks, parts,
};

/// A property of a widget or window, or a part of one, that may have any value.
#[skip_serializing_none]
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(deny_unknown_fields)]
pub struct Mask {
    /// `*` stands for any text.
    pub widget: String,
    /// Without one, the widget may be anything, or absent.
    pub property: Option<String>,
    /// Only this row of a table, or this line of a text, counted from 1.
    pub row: Option<usize>,
    /// Only this column of a table, counted from 1.
    pub column: Option<usize>,
    /// Only this part of a cell or line: `{time}`, `{rest}`, or words around a `#` or a `*`.
    pub part: Option<String>,
}

impl Mask {
    /// For a whole property.
    pub fn of(widget: &str, property: &str) -> Self {
        let property = Some(property.to_owned()).filter(|name| name != SHOWN);
        Self { widget: widget.to_owned(), property, ..Self::default() }
    }

    pub(super) fn is_partial(&self) -> bool {
        self.row.is_some() || self.column.is_some() || self.part.is_some()
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let property = self.property.as_deref();
        let row = self.row.map(|row| changed_rows::rows(property.unwrap_or_default(), row..=row));
        let column = self.column.map(|column| format!("column {column}"));
        f.write_str(&self.widget)?;
        for place in [property, row.as_deref(), column.as_deref()].into_iter().flatten() {
            write!(f, ", {place}")?;
        }
        match self.part.as_deref() {
            None => write!(f, ": all of it"),
            Some(parts::TIME) => write!(f, ": the date or time"),
            Some(parts::REST) => write!(f, ": all from there on"),
            Some(parts::NUMBER) => write!(f, ": a number or id"),
            Some(part) => write!(f, ": the part \"{part}\""),
        }
    }
}

/// Masks, ready to be applied.
pub struct Masks<'a>(Vec<(WidgetPattern, &'a Mask)>);

type WidgetPattern = WildMatchPattern<'*', '\0'>;

impl<'a> Masks<'a> {
    pub fn new(masks: impl IntoIterator<Item = &'a Mask>) -> Self {
        let compile = |mask: &'a Mask| (WildMatchPattern::new_case_insensitive(&mask.widget), mask);
        Self(masks.into_iter().map(compile).collect())
    }

    pub(super) fn and(&self, more: impl IntoIterator<Item = &'a Mask>) -> Self {
        Self::new(self.0.iter().map(|&(_, mask)| mask).chain(more))
    }

    /// Those for a property of a widget, which goes by any of `names`.
    fn of(&self, names: &[&str], property: &str) -> Vec<&'a Mask> {
        let fits = |(pattern, mask): &&(WidgetPattern, &Mask)| {
            let own = mask.property.as_deref().filter(|&name| name != SHOWN);
            own.is_none_or(|own| own.eq_ignore_ascii_case(property))
                && names.iter().any(|name| pattern.matches(name))
        };
        self.0.iter().filter(fits).map(|&(_, mask)| mask).collect()
    }

    /// Whether a whole property is masked.
    fn hide(&self, names: &[&str], property: &str) -> bool {
        self.of(names, property).iter().any(|mask| !mask.is_partial())
    }

    /// The differences that no mask hides, each with its place in a table or text.
    pub(super) fn differences(&self, expected: &GuiState, actual: &GuiState) -> Vec<Difference> {
        let actual = &*actual.named_as_in(expected);
        let (mut found, mut came_or_went) = (Vec::new(), Vec::new());
        for difference in expected.differences(actual) {
            let Difference { widget, property, .. } = &difference;
            let (Some(was), Some(is)) = (expected.0.get(widget), actual.0.get(widget)) else {
                came_or_went.push(difference);
                continue;
            };
            let masks = self.of(&actual.names_of(widget), property);
            if masks.iter().all(|mask| mask.is_partial()) {
                found.extend(changed_rows::within(
                    &difference,
                    was,
                    is,
                    &Cover::new(property, masks),
                ));
            }
        }
        let mut came_or_went = self.without_renamed_labels(came_or_went, expected, actual);
        came_or_went.retain(|one| !self.hide(&actual.names_of(&one.widget), SHOWN));
        found.extend(came_or_went);
        found.sort_by(|a, b| a.widget.cmp(&b.widget));
        found
    }

    /// A label goes by its first text, so one whose text is masked may be there under another name.
    /// Takes such pairs out of the widgets that came or went.
    fn without_renamed_labels(
        &self,
        came_or_went: Vec<Difference>,
        expected: &GuiState,
        actual: &GuiState,
    ) -> Vec<Difference> {
        let text_masks = |one: &Difference| self.of(&actual.names_of(&one.widget), TEXT);
        let text = |one: &Difference| {
            let properties = expected.0.get(&one.widget).or(actual.0.get(&one.widget));
            properties.and_then(|all| all.get(TEXT)).map_or("", String::as_str)
        };
        let (mut plain, masked): (Vec<_>, Vec<_>) =
            came_or_went.into_iter().partition(|one| text_masks(one).is_empty());
        let mut without_a_twin = Vec::new();
        for label in &masked {
            let masks = text_masks(label);
            let may_say_anything = masks.iter().any(|mask| !mask.is_partial());
            let cover = Cover::new(TEXT, masks);
            let is_its_twin = |other: &Difference| {
                let one_came_and_one_went = other.actual == label.expected;
                one_came_and_one_went
                    && parent(&other.widget) == parent(&label.widget)
                    && (may_say_anything || cover.lines(text(label)) == cover.lines(text(other)))
            };
            if let Some(twin) = plain.iter().position(is_its_twin) {
                plain.remove(twin);
            } else if !masked.iter().any(is_its_twin) {
                without_a_twin.push(label.clone());
            }
        }
        plain.extend(without_a_twin);
        plain
    }

    /// The further masks that it takes to hide how two runs on one version differ.
    pub(super) fn lacking(&self, first: &GuiState, second: &GuiState) -> Vec<Mask> {
        let mut masks = Vec::new();
        for one in first.differences(second) {
            let names = [one.widget.as_str()];
            if self.hide(&names, &one.property) {
                continue;
            }
            if one.is_of_a_text() {
                let cover = Cover::new(&one.property, self.of(&names, &one.property));
                masks.extend(learn_masks::masks_for(&one, &cover));
            } else {
                masks.push(Mask::of(&one.widget, &one.property));
            }
        }
        masks
    }

    /// Takes out what is masked, so that states which differ only there are stored once, and
    /// abridges what is long. The masks of `users` may be withdrawn, so they only reach digests.
    pub(super) fn erase(&self, state: &mut GuiState, users: &Self) {
        let widgets: Vec<String> = state.0.keys().cloned().collect();
        for widget in widgets {
            let names: Vec<String> = state.names_of(&widget).into_iter().map(Into::into).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let whole = state.0.remove(&widget).unwrap_or_default();
            let mut kept = Properties::new();
            for (property, value) in whole.iter().filter(|(name, _)| is_compared(name)) {
                if self.hide(&names, property) {
                    continue;
                }
                let own = self.of(&names, property);
                let mut lines = Cover::new(property, own.clone()).lines(value);
                let theirs = users.of(&names, property).into_iter().filter(|m| m.is_partial());
                let all = Cover::new(property, own.into_iter().chain(theirs));
                let digests =
                    Digests::stored(&whole, property).or_else(|| Digests::of(value, &all));
                if let Some(digests) = digests {
                    lines.truncate(digests.kept);
                    digests.store(&mut kept, property);
                }
                kept.insert(property.clone(), lines.join("\n"));
            }
            let is_window = whole.contains_key(TITLE);
            if is_window {
                kept.entry(TITLE.to_owned()).or_default();
            }
            if is_window || !self.hide(&names, SHOWN) {
                state.0.insert(widget, kept);
            }
        }
    }
}

fn parent(widget: &str) -> Option<&str> {
    widget.rsplit_once(" > ").map(|(parent, _)| parent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_with_a_masked_text_may_change_its_name_but_not_vanish() {
        let state = |names: &[&str]| {
            GuiState(names.iter().map(|name| (name.to_string(), Default::default())).collect())
        };
        let mask = Mask::of("main > Welcome", TEXT);
        let count =
            |actual| Masks::new([&mask]).differences(&state(&[&mask.widget]), &state(actual)).len();
        assert_eq!(count(&["main > Label"]), 0);
        assert_eq!(count(&[]), 1);
        assert_eq!(count(&["main > Label", "main > Error"]), 1);
    }
}
