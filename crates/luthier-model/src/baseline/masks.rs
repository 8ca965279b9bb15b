//! What a comparison with a baseline leaves out.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wildmatch::WildMatchPattern;

use super::{Difference, GuiState, SHOWN, TITLE};

/// A property of a widget or window that may have any value. `*` stands for any text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mask {
    pub widget: String,
    /// Without one, the widget may be anything, or absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub property: Option<String>,
}

pub struct Masks<'a>(Vec<(WildMatchPattern<'*', '\0'>, Option<&'a str>)>);

impl<'a> Masks<'a> {
    pub fn new(masks: impl IntoIterator<Item = &'a Mask>) -> Self {
        let compile = |mask: &'a Mask| {
            let property = mask.property.as_deref().filter(|&name| name != SHOWN);
            (WildMatchPattern::new_case_insensitive(&mask.widget), property)
        };
        Self(masks.into_iter().map(compile).collect())
    }

    pub fn hide(&self, widget: &str, property: &str) -> bool {
        let fits = |own: Option<&str>| own.is_none_or(|own| own.eq_ignore_ascii_case(property));
        self.0.iter().any(|(pattern, own)| fits(*own) && pattern.matches(widget))
    }

    /// The differences that no mask hides. A label goes by its first text, so one whose text is
    /// masked may be there under another name.
    pub(super) fn differences(&self, expected: &GuiState, actual: &GuiState) -> Vec<Difference> {
        let mut found = expected.differences(actual);
        let parent = |one: &Difference| one.widget.rsplit_once(" > ").map(|(up, _)| up.to_owned());
        let is_unstable =
            |one: &mut Difference| one.property == SHOWN && self.hide(&one.widget, "text");
        let (unstable, mut single): (Vec<_>, Vec<_>) =
            (found.extract_if(.., is_unstable).collect(), Vec::new());
        for one in &unstable {
            let is_its_twin = |other: &Difference| {
                other.property == SHOWN
                    && other.actual == one.expected
                    && parent(other) == parent(one)
            };
            match found.iter().position(is_its_twin) {
                Some(twin) => drop(found.remove(twin)),
                None if unstable.iter().any(is_its_twin) => {}
                None => single.push(one.clone()),
            }
        }
        found.extend(single);
        found.retain(|one| !self.hide(&one.widget, &one.property));
        found
    }

    /// Takes out what is masked, so that states which differ only there are stored once.
    pub(super) fn erase(&self, state: &mut GuiState) {
        state.0.retain(|widget, properties| {
            let is_window = properties.contains_key(TITLE);
            properties.retain(|property, _| !self.hide(widget, property));
            if is_window {
                properties.entry(TITLE.to_owned()).or_default();
            }
            is_window || !self.hide(widget, SHOWN)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_with_a_masked_text_may_change_its_name_but_not_vanish() {
        let state = |names: &[&str]| {
            GuiState(names.iter().map(|name| (name.to_string(), Default::default())).collect())
        };
        let mask = Mask { widget: "main > Welcome".into(), property: Some("text".into()) };
        let count =
            |actual| Masks::new([&mask]).differences(&state(&[&mask.widget]), &state(actual)).len();
        assert_eq!(count(&["main > Label"]), 0);
        assert_eq!(count(&[]), 1);
        assert_eq!(count(&["main > Label", "main > Error"]), 1);
    }
}
