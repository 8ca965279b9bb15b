//! What a comparison with a baseline leaves out.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wildmatch::WildMatchPattern;

use super::{GuiState, SHOWN, TITLE};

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
