//! What two events' code and windows say about whether they do the same.

use std::collections::HashSet;

use luthier_model::EventIx;
use luthier_model::wording::says_the_same;

use super::clues::{Family, Side};
use super::containers::message;
use super::words::{is_stock, words};
use crate::diff::outline::{ContainerIx, ContainerKind};

/// Titles that Swing or habit gives to any message box.
const STOCK_TITLES: &[&str] = &[
    "message",
    "input",
    "select an option",
    "confirm",
    "confirmation",
    "question",
    "warning",
    "error",
    "information",
    "info",
    "note",
    "done",
];
/// A message of fewer words, such as "Done.", may follow any command.
const TELLING_WORDS: usize = 5;

/// Code that more features share than this is a dispatcher that could not be seen through.
const MOST_SHARERS: usize = 3;

/// A window that any feature might show counts as one that so many do.
const SHARERS_OF_A_STOCK_WINDOW: usize = 3;

/// How the code of a new event compares with that of an old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Code {
    Same,
    /// It was edited, and still makes one of its calls, perhaps under a longer name.
    Related,
    Other,
    /// A model does not have it, or has only what many events share.
    Unknown,
}

pub(super) fn code(old: &Side, a: EventIx, new: &Side, b: EventIx) -> Code {
    let telling = |side: &'_ Side, event| -> HashSet<String> {
        let digests =
            side.of(event, Family::Code).filter(|clue| side.spread[*clue] <= MOST_SHARERS);
        digests.map(|(_, digest)| digest.clone()).collect()
    };
    let (before, after) = (telling(old, a), telling(new, b));
    let is_shared = |digest: &String| {
        old.event(a).traits.code.contains(digest) && new.event(b).traits.code.contains(digest)
    };
    let (were, are) = (&old.event(a).traits.calls, &new.event(b).traits.calls);
    let is_still_made =
        |call: &String| are.iter().any(|other| other.starts_with(call.trim_end_matches("()")));
    if !before.is_disjoint(&after) {
        Code::Same
    } else if before.is_empty() || after.is_empty() || before.union(&after).any(is_shared) {
        Code::Unknown
    } else if were.iter().any(is_still_made) {
        Code::Related
    } else {
        Code::Other
    }
}

/// How much it says that two events show a window or menu and its counterpart.
pub(super) enum Shown {
    /// It belongs to this feature alone.
    Own,
    /// So many features show it, or it is a file chooser or a question that any might show.
    SharedBy(usize),
    /// It is a message box that says something else.
    OtherMessage,
}

pub(super) fn shown(
    (old, a, x): (&Side, EventIx, ContainerIx),
    (new, b, y): (&Side, EventIx, ContainerIx),
    is_translation: bool,
) -> Shown {
    let messages = message(old.outline, a, x).zip(message(new.outline, b, y));
    if !is_translation && messages.is_some_and(|(said, says)| !says_the_same(said, says)) {
        return Shown::OtherMessage;
    }
    let features = features_showing(old, a, x).max(features_showing(new, b, y));
    let is_window = old.outline.kind(x) == ContainerKind::Window;
    let is_plain_with_other_texts =
        messages.is_none() && has_only_stock_buttons(old, x) && texts(old, x) != texts(new, y);
    let is_stock_window = has_a_chooser(old, x)
        || is_a_stock_box(old, x, messages.map(|(said, _)| said))
        || is_plain_with_other_texts;
    match features {
        1 if is_window && is_stock_window && !is_translation => {
            Shown::SharedBy(SHARERS_OF_A_STOCK_WINDOW)
        }
        1 => Shown::Own,
        _ => Shown::SharedBy(features),
    }
}

/// A menu item and its toolbar button are one feature.
fn features_showing(side: &Side, event: EventIx, container: ContainerIx) -> usize {
    let said = |opener| message(side.outline, opener, container);
    let is_twin = |other: EventIx| {
        let [own, theirs] = [event, other].map(|one| &side.event(one).traits.code);
        side.words[other] == side.words[event] || (!own.is_empty() && own == theirs)
    };
    let others = side.outline.containers[container].openers.iter().copied();
    1 + others.filter(|&other| said(other) == said(event) && !is_twin(other)).count()
}

fn members<'a>(side: &'a Side, window: ContainerIx) -> impl Iterator<Item = EventIx> + 'a {
    let all = side.outline.containers[window].members.iter().copied();
    all.filter(|&event| side.outline.action(event).is_none())
}

fn has_a_chooser(side: &Side, window: ContainerIx) -> bool {
    members(side, window)
        .any(|event| matches!(side.event(event).role.as_deref(), Some("file" | "color")))
}

/// Whether a message box has a stock title, and either asks something or says little.
fn is_a_stock_box(side: &Side, window: ContainerIx, message: Option<&str>) -> bool {
    let described = side.outline.graph.model().windows.get(side.outline.name(window));
    let title = described.map(|window| words(&window.title).join(" ")).unwrap_or_default();
    let is_control = |event: &EventIx| side.event(*event).role.as_deref() != Some("shortcut");
    let asks = members(side, window).filter(is_control).count() > 1;
    let says_little = message.is_some_and(|text| words(text).len() < TELLING_WORDS);
    STOCK_TITLES.contains(&title.as_str()) && (asks || says_little)
}

fn has_only_stock_buttons(side: &Side, window: ContainerIx) -> bool {
    let is_shortcut = |event| side.event(event).role.as_deref() == Some("shortcut");
    members(side, window).all(|event| is_stock(&side.words[event]) || is_shortcut(event))
}

fn texts<'a>(side: &'a Side, window: ContainerIx) -> Option<&'a Vec<String>> {
    let windows = &side.outline.graph.model().windows;
    windows.get(side.outline.name(window)).map(|window| &window.texts)
}
