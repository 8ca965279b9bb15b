//! What can be compared of each event, and how rare each such thing is in its model.

use std::collections::{HashMap, HashSet};

use luthier_model::{Event, EventIx};

use super::words::words;
use crate::outline::Outline;

/// A kind of clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Family {
    /// A label or a tooltip, as a toolbar button's tooltip may become a menu item's label.
    Caption,
    Name,
    Field,
    Command,
    Handler,
    /// A class such as `Menus$12`, whose number shifts when another is added before it.
    NumberedHandler,
    Icon,
    Shortcut,
}

pub(super) type Clue = (Family, String);

/// One model's side of a comparison.
pub(super) struct Side<'a> {
    pub outline: &'a Outline<'a>,
    /// The words of each event's label.
    pub words: Vec<Vec<String>>,
    /// Each event's clues, sorted.
    pub clues: Vec<Vec<Clue>>,
    /// The events that have each clue.
    pub holders: HashMap<Clue, Vec<EventIx>>,
    /// The number of different labels among the holders. A menu item and its toolbar button share
    /// an action without making it less telling.
    pub spread: HashMap<Clue, usize>,
    /// The events that have each word in their label.
    pub users: HashMap<String, Vec<EventIx>>,
}

/// Packages are renamed wholesale, so only a class's own name counts, with the constant
/// (`Mode.PAN`) or key (`Opener:file.open`) that may follow it.
pub(super) fn simple_name(class: &str) -> &str {
    let mut rest = class;
    while let Some((package, inner)) = rest.split_once('.')
        && !package.starts_with(char::is_uppercase)
        && !package.contains([':', '$'])
    {
        rest = inner;
    }
    rest
}

fn clues(event: &Event, label: &[String]) -> Vec<Clue> {
    let traits = &event.traits;
    let mut clues = vec![
        (Family::Caption, label.join(" ")),
        (Family::Caption, words(&traits.tooltip).join(" ")),
        (Family::Name, traits.name.clone()),
        (Family::Command, traits.command.clone()),
        (Family::Icon, traits.icon.clone()),
        (Family::Shortcut, traits.shortcut.clone()),
    ];
    clues.extend(traits.fields.iter().map(|field| (Family::Field, field.clone())));
    clues.extend(traits.handlers.iter().map(|class| {
        let is_numbered = class.split('$').skip(1).any(|part| part.starts_with(char::is_numeric));
        let family = if is_numbered { Family::NumberedHandler } else { Family::Handler };
        (family, simple_name(class).to_owned())
    }));
    clues.retain(|(_, text)| !text.is_empty());
    clues.sort();
    clues.dedup();
    clues
}

impl<'a> Side<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let events = outline.graph.events();
        let words: Vec<_> = (0..events.len()).map(|event| words(outline.label(event))).collect();
        let clues: Vec<_> = events.iter().zip(&words).map(|(e, words)| clues(e, words)).collect();
        let mut holders = HashMap::<Clue, Vec<EventIx>>::new();
        let mut users = HashMap::<String, Vec<EventIx>>::new();
        for event in 0..events.len() {
            clues[event].iter().for_each(|c| holders.entry(c.clone()).or_default().push(event));
            words[event].iter().for_each(|w| users.entry(w.clone()).or_default().push(event));
        }
        let spread = (holders.iter())
            .map(|(clue, events)| {
                let labels =
                    events.iter().map(|&e| Some(&words[e]).filter(|w| !w.is_empty()).ok_or(e));
                (clue.clone(), labels.collect::<HashSet<_>>().len())
            })
            .collect();
        Self { outline, words, clues, holders, spread, users }
    }

    pub fn event(&self, event: EventIx) -> &Event {
        &self.outline.graph.events()[event]
    }

    pub fn of(&self, event: EventIx, family: Family) -> impl Iterator<Item = &Clue> {
        self.clues[event].iter().filter(move |clue| clue.0 == family)
    }
}

/// Whether two models are in different languages, so that unlike captions say nothing.
pub(super) fn is_translation(old: &Side, new: &Side) -> bool {
    /// With fewer captions, a redesign looks the same.
    const FEWEST: usize = 12;
    let captions = |side: &'_ Side| -> HashSet<String> {
        side.words.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
    };
    let (before, after) = (captions(old), captions(new));
    let fewer = before.len().min(after.len());
    let are_ripped = old.outline.graph.is_ripped() && new.outline.graph.is_ripped();
    are_ripped && fewer >= FEWEST && before.intersection(&after).count() * 2 < fewer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handler_loses_its_package_and_keeps_its_key() {
        assert_eq!(simple_name("org.acme.Menus$12"), "Menus$12");
        assert_eq!(simple_name("org.acme.Mode.PAN"), "Mode.PAN");
        assert_eq!(simple_name("org.acme.Opener:file.open"), "Opener:file.open");
    }
}
