//! The keys that each hold one property of a widget against one value.

use luthier_model::Scalar;
use luthier_model::expectation::{Details, Font, Icon, MessageType, parse_colour};
use luthier_model::separators::same_text;

use super::contrast::{Contrast, quoted};
use super::probe::Probe;
use super::texts::with_plain_breaks;
use super::{Aspect, unmet};
use crate::App;
use crate::session::StepError;

pub(super) async fn check(
    probe: &mut Probe<'_, impl App>,
    details: &Details,
) -> Result<(), StepError> {
    let flags = [
        (Aspect::Focused, details.focused),
        (Aspect::Editable, details.editable),
        (Aspect::Checked, details.checked),
        (Aspect::Armed, details.armed),
        (Aspect::Indeterminate, details.indeterminate),
    ];
    for (aspect, wanted) in flags {
        check_flag_of(probe, aspect, wanted).await?;
    }
    if details.modal.is_some() && !probe.described().role.is_window() {
        return Err(unmet("it is no window, so it cannot be modal"));
    }
    check_flag("modal", details.modal, probe.described().modal)?;
    check_texts(probe, details).await?;
    check_looks(probe, details).await
}

pub(super) fn check_flag(key: &str, wanted: Option<bool>, actual: bool) -> Result<(), StepError> {
    let word = |is_so: bool| format!("{}{key}", if is_so { "" } else { "not " });
    match wanted.filter(|&wanted| wanted != actual) {
        Some(wanted) => {
            let why = format!("it is {}", word(actual));
            Err(Contrast::new(key, word(wanted), word(actual)).because(why))
        }
        None => Ok(()),
    }
}

/// In a row or column it must hold for every cell.
pub(super) async fn check_flag_of(
    probe: &mut Probe<'_, impl App>,
    aspect: Aspect,
    wanted: Option<bool>,
) -> Result<(), StepError> {
    let Some(is_so) = wanted else { return Ok(()) };
    let key = aspect.name();
    match probe.text(aspect).await?.parse() {
        Ok(actual) => check_flag(key, wanted, actual),
        Err(_) => {
            let expected = format!("{} cell {key}", if is_so { "every" } else { "no" });
            let why = format!("only some of its cells are {key}");
            Err(Contrast::new(key, expected, "some cells").because(why))
        }
    }
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

pub(super) const MESSAGE_TYPES: [(MessageType, &str); 5] = [
    (MessageType::Error, "error"),
    (MessageType::Warning, "warning"),
    (MessageType::Information, "information"),
    (MessageType::Question, "question"),
    (MessageType::Plain, "plain"),
];

async fn check_texts(probe: &mut Probe<'_, impl App>, details: &Details) -> Result<(), StepError> {
    let line = |text: &Option<Scalar>| Some(on_one_line(&text.as_ref()?.text));
    let colour = |text: &Option<String>| text.as_deref().map(parse_colour).transpose();
    let message_type = MESSAGE_TYPES.iter().find(|(kind, _)| Some(*kind) == details.message_type);
    let selected_text = details.selected_text.as_ref().map(|own| with_plain_breaks(&own.text));
    let texts = [
        (Aspect::Title, line(&details.title)),
        (Aspect::Message, line(&details.message)),
        (Aspect::MessageType, message_type.map(|&(_, word)| word.to_owned())),
        (Aspect::Tooltip, line(&details.tooltip)),
        (Aspect::SelectedText, selected_text),
        (Aspect::Foreground, colour(&details.foreground).map_err(unmet)?),
        (Aspect::Background, colour(&details.background).map_err(unmet)?),
    ];
    for (aspect, wanted) in texts {
        let Some(wanted) = wanted else { continue };
        let actual = with_plain_breaks(&probe.text(aspect).await?);
        if !same_text(&wanted, &actual) {
            let key = aspect.name().replace('-', "_");
            return Err(Contrast::of_texts(&key, &wanted, &actual).plainly());
        }
    }
    Ok(())
}

async fn check_looks(probe: &mut Probe<'_, impl App>, details: &Details) -> Result<(), StepError> {
    if let Some(wanted) = &details.font {
        for entry in probe.entries(Aspect::Font).await? {
            check_font(wanted, &entry)?;
        }
    }
    if let Some(wanted) = &details.icon {
        for name in probe.texts(Aspect::Icon).await? {
            check_icon(wanted, &name)?;
        }
    }
    let pairs = [
        (Aspect::Size, details.size.map(|pair| pair.map(i64::from))),
        (Aspect::Scroll, details.scroll.map(|pair| pair.map(i64::from))),
    ];
    for (aspect, wanted) in pairs {
        let Some(wanted) = wanted else { continue };
        let actual = probe.numbers::<2>(aspect).await?.map(i64::from);
        if actual != wanted {
            let (wanted, actual) = (format!("{wanted:?}"), format!("{actual:?}"));
            return Err(Contrast::new(aspect.name(), wanted, actual).plainly());
        }
    }
    Ok(())
}

/// The entry has the family, the name, the size, and whether it is bold and italic.
pub(super) fn font_of(entry: &[String]) -> Font {
    let flag = |at: usize| entry.get(at).and_then(|text| text.parse().ok());
    let size = entry.get(2).and_then(|text| text.parse().ok());
    Font { family: entry.first().cloned(), size, bold: flag(3), italic: flag(4) }
}

/// Such as `Dialog, 12, bold, not italic`.
pub(super) fn font_in_words(font: &Font) -> String {
    let flag = |on: Option<bool>, word| Some(format!("{}{word}", if on? { "" } else { "not " }));
    let size = font.size.map(|size| size.to_string());
    let parts = [font.family.clone(), size, flag(font.bold, "bold"), flag(font.italic, "italic")];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn check_font(wanted: &Font, entry: &[String]) -> Result<(), StepError> {
    let actual = font_of(entry);
    let is_named = |name: &String| entry.iter().take(2).any(|own| own.eq_ignore_ascii_case(name));
    let holds = wanted.family.as_ref().is_none_or(is_named)
        && (wanted.size.is_none() || wanted.size == actual.size)
        && (wanted.bold.is_none() || wanted.bold == actual.bold)
        && (wanted.italic.is_none() || wanted.italic == actual.italic);
    match holds {
        true => Ok(()),
        false => {
            Err(Contrast::new("font", font_in_words(wanted), font_in_words(&actual)).plainly())
        }
    }
}

/// The name is empty if there is no icon. A file's ending may be left out.
fn check_icon(wanted: &Icon, name: &str) -> Result<(), StepError> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let (holds, expected) = match wanted {
        Icon::Present(true) => (!name.is_empty(), "any".to_owned()),
        Icon::Present(false) => (name.is_empty(), "none".to_owned()),
        Icon::Named(wanted) => (wanted == name || wanted == stem, quoted(wanted)),
    };
    match (holds, name) {
        (true, _) => Ok(()),
        (false, "") => Err(Contrast::new("icon", expected, "none").because("it has no icon")),
        (false, _) => Err(Contrast::new("icon", expected, quoted(name)).plainly()),
    }
}
