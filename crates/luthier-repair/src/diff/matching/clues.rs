//! What can be compared of each event, and how rare each such thing is in its model.

use std::collections::{HashMap, HashSet};

use luthier_model::{Event, EventIx};

use super::words::words;
use crate::diff::outline::Outline;

/// A kind of clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Family {
    /// A label or a tooltip, as a toolbar button's tooltip may become a menu item's label.
    Caption,
    Name,
    Field,
    Command,
    /// A digest of what its handler runs.
    Code,
    /// What its handler was made with, such as `Mode.PAN` or `Opener:file.open`.
    Key,
    /// The class of its handler, if a person named that.
    Handler,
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
    /// Whether each event is one of several siblings that nothing but a caption tells apart, as
    /// the cards of a board are.
    pub is_one_of_many: Vec<bool>,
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

/// A lambda, an anonymous class and what an obfuscator named are known by their code alone, and the
/// class that they were written in says no more.
fn handler_clue(handler: &str, all: &[String]) -> Option<Clue> {
    let name = simple_name(handler);
    if let Some((_, key)) = name.split_once(':') {
        return Some((Family::Key, key.to_owned()));
    }
    let own = name.rsplit(['$', '.']).next().unwrap_or_default();
    let is_unnamed = own == "Lambda" || own.len() <= 2 || own.starts_with(char::is_numeric);
    let is_host = all
        .iter()
        .any(|other| other.strip_prefix(handler).is_some_and(|rest| rest.starts_with('$')));
    let family = if name.contains('.') { Family::Key } else { Family::Handler };
    (!is_unnamed && !is_host).then(|| (family, name.to_owned()))
}

/// See [`Side::is_one_of_many`].
fn ones_of_many(outline: &Outline, clues: &[Vec<Clue>]) -> Vec<bool> {
    const FEWEST: usize = 3;
    let events = outline.graph.events();
    let kind = |event: EventIx| {
        let marks: Vec<&Clue> =
            clues[event].iter().filter(|(family, _)| *family != Family::Caption).collect();
        let Event { role, traits, .. } = &events[event];
        (outline.seats[event].parent, outline.action(event), role, &traits.handlers, marks)
    };
    let mut numbers = HashMap::<_, usize>::new();
    for event in 0..events.len() {
        *numbers.entry(kind(event)).or_default() += 1;
    }
    let is_handled = |event: EventIx| !events[event].traits.handlers.is_empty();
    (0..events.len()).map(|event| is_handled(event) && numbers[&kind(event)] >= FEWEST).collect()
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
    clues.extend(traits.code.iter().map(|digest| (Family::Code, digest.clone())));
    clues.extend(traits.handlers.iter().filter_map(|class| handler_clue(class, &traits.handlers)));
    clues.retain(|(_, text)| !text.is_empty());
    clues.sort();
    clues.dedup();
    clues
}

/// How many different labels some events have. Each that has none counts by itself.
fn count_labels(events: &[EventIx], words: &[Vec<String>]) -> usize {
    let labels = || events.iter().map(|&event| &words[event]);
    let distinct: HashSet<_> = labels().filter(|label| !label.is_empty()).collect();
    distinct.len() + labels().filter(|label| label.is_empty()).count()
}

impl<'a> Side<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let events = outline.graph.events();
        let words: Vec<_> = (0..events.len()).map(|event| words(outline.label(event))).collect();
        let clues: Vec<_> = events.iter().zip(&words).map(|(e, words)| clues(e, words)).collect();
        let mut holders = HashMap::<Clue, Vec<EventIx>>::new();
        let mut users = HashMap::<String, Vec<EventIx>>::new();
        for event in 0..events.len() {
            for clue in &clues[event] {
                holders.entry(clue.clone()).or_default().push(event);
            }
            for word in &words[event] {
                users.entry(word.clone()).or_default().push(event);
            }
        }
        let spread = (holders.iter())
            .map(|(clue, events)| (clue.clone(), count_labels(events, &words)))
            .collect();
        let is_one_of_many = ones_of_many(outline, &clues);
        Self { outline, words, clues, holders, spread, users, is_one_of_many }
    }

    pub fn event(&self, event: EventIx) -> &Event {
        &self.outline.graph.events()[event]
    }

    /// An event's clues of one family.
    pub fn of(&self, event: EventIx, family: Family) -> impl Iterator<Item = &Clue> {
        self.clues[event].iter().filter(move |(own, _)| *own == family)
    }
}

/// Whether two models are in different languages, so that unlike captions say nothing.
pub(super) fn is_translation(old: &Side, new: &Side) -> bool {
    /// With fewer captions, a redesign looks the same.
    const FEWEST: usize = 12;
    let captions = |side: &'_ Side| -> HashSet<String> {
        // Other data is no other language.
        let own = side.words.iter().zip(&side.is_one_of_many);
        let telling = own.filter(|(words, is_data)| !words.is_empty() && !**is_data);
        telling.map(|(words, _)| words.join(" ")).collect()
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
