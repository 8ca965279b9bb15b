//! Which windows, menus and tabs correspond. One may correspond to several: a merge or a split.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use luthier_model::{EventIx, Window};

use super::clues::{Side, simple_name};
use super::matched_pairs;
use super::words::{Likeness, is_stock, likeness, words};
use crate::diff::outline::{ContainerIx, ContainerKind, Outline};

/// Pairs of an old and a new container.
#[derive(Debug, Default)]
pub(crate) struct Counterparts(BTreeSet<(ContainerIx, ContainerIx)>);

/// Whether the other model has no container of this one's name.
pub(super) fn is_unpaired(own: &Outline, container: ContainerIx, other: &Outline) -> bool {
    other.find(own.kind(container), own.name(container)).is_none()
}

/// A window that only one model has, and what tells it from others.
struct Loose<'a> {
    container: ContainerIx,
    class: &'a str,
    title: Vec<String>,
    /// Its texts and the labels of its events.
    texts: HashSet<String>,
}

fn loose_windows<'a>(side: &'a Side, other: &Outline) -> Vec<Loose<'a>> {
    let outline = side.outline;
    let described = &outline.graph.model().windows;
    let mut labels = BTreeMap::<ContainerIx, Vec<Vec<String>>>::new();
    for (seat, words) in outline.seats.iter().zip(&side.words) {
        labels.entry(seat.window).or_default().push(words.clone());
    }
    let mut classes = HashMap::<&str, usize>::new();
    for window in described.values() {
        *classes.entry(&window.class).or_default() += 1;
    }
    let is_telling = |class: &&str| classes[class] == 1 && !class.starts_with("java");
    let mut loose = Vec::new();
    for (container, mut texts) in labels {
        if !is_unpaired(outline, container, other) {
            continue;
        }
        let name = outline.name(container);
        let window: Option<&Window> = described.get(name);
        texts.extend(window.iter().flat_map(|w| &w.texts).map(|text| words(text)));
        texts.retain(|text| !text.is_empty() && !is_stock(text));
        loose.push(Loose {
            container,
            class: window.map(|w| w.class.as_str()).filter(is_telling).map_or("", simple_name),
            title: words(window.map_or(name, |w| &w.title)),
            texts: texts.iter().map(|text| text.join(" ")).collect(),
        });
    }
    loose
}

impl Loose<'_> {
    fn resembles(&self, other: &Self) -> bool {
        let shared = self.texts.intersection(&other.texts).count();
        let is_mostly_shared = shared * 3 >= self.texts.len().min(other.texts.len()) * 2;
        let enough = match likeness(&self.title, &other.title) {
            Likeness::Respelled => 0,
            Likeness::Extended => 1,
            Likeness::Overlapping | Likeness::Unrelated => 3,
        };
        let is_same_class = !self.class.is_empty() && self.class == other.class;
        is_same_class || (is_mostly_shared && shared >= enough)
    }
}

/// What a window says, if `opener` opens it as a message box.
pub(super) fn message<'a>(
    outline: &'a Outline,
    opener: EventIx,
    window: ContainerIx,
) -> Option<&'a str> {
    if outline.kind(window) != ContainerKind::Window {
        return None;
    }
    let mut opened = outline.graph.events()[opener].opened();
    opened.find(|opened| opened.window == outline.name(window))?.message.as_deref()
}

impl Counterparts {
    /// Those with equal names, and windows that look alike.
    pub(super) fn new(old: &Side, new: &Side) -> Self {
        let named = old.outline.containers.keys().enumerate();
        let mut pairs: BTreeSet<_> = named
            .filter_map(|(x, key)| Some((x, new.outline.containers.get_index_of(key)?)))
            .collect();
        let fresh = loose_windows(new, old.outline);
        for gone in loose_windows(old, new.outline) {
            let alike: Vec<_> = fresh.iter().filter(|window| gone.resembles(window)).collect();
            // Two may be the halves of a split. More are a family of look-alikes.
            if alike.len() <= 2 {
                pairs.extend(alike.iter().map(|window| (gone.container, window.container)));
            }
        }
        Self(pairs)
    }

    /// Adds those that matched events show, and those that hold the same events.
    pub(super) fn learn(
        &mut self,
        old: &Outline,
        new: &Outline,
        to_new: &[Option<EventIx>],
        is_translation: bool,
    ) {
        self.learn_from_openers(old, new, to_new, is_translation);
        self.learn_from_members(old, new, to_new);
    }

    fn learn_from_openers(
        &mut self,
        old: &Outline,
        new: &Outline,
        to_new: &[Option<EventIx>],
        is_translation: bool,
    ) {
        for (a, b) in matched_pairs(to_new) {
            let (before, after) = (&old.seats[a], &new.seats[b]);
            let gone = before.shows.iter().filter(|&&x| is_unpaired(old, x, new));
            let fresh = after.shows.iter().filter(|&&y| is_unpaired(new, y, old));
            let (gone, fresh): (Vec<_>, Vec<_>) = (gone.collect(), fresh.collect());
            if gone.len() != fresh.len() || (gone.len() > 1 && !is_translation) {
                continue;
            }
            for (&x, &y) in gone.into_iter().zip(fresh) {
                // An error box in place of a dialog is no new form of that dialog.
                let says_the_same = match (message(old, a, x), message(new, b, y)) {
                    (Some(before), Some(after)) => is_translation || before == after,
                    (before, after) => before == after,
                };
                if says_the_same && old.kind(x) == new.kind(y) {
                    self.0.insert((x, y));
                }
            }
        }
    }

    fn learn_from_members(&mut self, old: &Outline, new: &Outline, to_new: &[Option<EventIx>]) {
        // How many events went from each old container to each new one.
        let mut moved = HashMap::<_, usize>::new();
        for (a, b) in matched_pairs(to_new) {
            let (before, after) = (&old.seats[a], &new.seats[b]);
            *moved.entry((before.parent, after.parent)).or_default() += 1;
            if (before.window, after.window) != (before.parent, after.parent) {
                *moved.entry((before.window, after.window)).or_default() += 1;
            }
        }
        for ((x, y), events) in moved {
            let size = old.containers[x].members.len();
            let is_much =
                events * 2 >= size && (events >= 2 || old.kind(x) != ContainerKind::Window);
            if is_much && is_unpaired(old, x, new) && old.kind(x) == new.kind(y) {
                self.0.insert((x, y));
            }
        }
    }

    pub fn contains(&self, old: ContainerIx, new: ContainerIx) -> bool {
        self.0.contains(&(old, new))
    }

    /// The new containers that correspond to an old one.
    pub fn of(&self, old: ContainerIx) -> impl Iterator<Item = ContainerIx> {
        self.0.range((old, 0)..(old + 1, 0)).map(|&(_, new)| new)
    }
}
