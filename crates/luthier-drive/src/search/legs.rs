//! The steps that a search has performed, with what came of each.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use luthier_model::Step;
use serde::{Deserialize, Serialize};

/// Something that a search can reach for the first time.
pub type Mark = u64;

pub fn mark(of: impl Hash) -> Mark {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(of)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Leg {
    pub step: Step,
    /// It only opened a menu or tab on the way to the next step.
    pub is_a_gate: bool,
    /// No menu and no modal dialog was open afterwards.
    pub ends_at_rest: bool,
    /// A digest of what showed before it, and afterwards.
    pub screens: [u64; 2],
    /// The same of which events were enabled, and of the rows of lists, tables and trees.
    pub offers: [u64; 2],
    /// It worked on a component whose changes no digest shows.
    pub may_have_painted: bool,
    /// Those that no earlier step of its launch had reached.
    pub marks: Vec<Mark>,
}

/// The runs of steps from one rest to the next, such as all that is done in a dialog.
pub fn episodes(legs: &[Leg]) -> impl Iterator<Item = &[Leg]> {
    legs.split_inclusive(|leg| leg.ends_at_rest)
}

/// Whether the app looks as it did before the episode.
pub fn leaves_no_trace(episode: &[Leg]) -> bool {
    let (Some(first), Some(last)) = (episode.first(), episode.last()) else { return true };
    first.screens[0] == last.screens[1] && !episode.iter().any(|leg| leg.may_have_painted)
}

/// Whether there is something else to do after the episode than before it.
pub fn changes_the_offer(episode: &[Leg]) -> bool {
    episode.first().map(|first| first.offers[0]) != episode.last().map(|last| last.offers[1])
}

/// The steps of an episode without its detours: those after which the screen came back to how it
/// was, as a refused form does, and values that a later step replaced. The last step stays.
pub fn without_detours(episode: &[Leg]) -> Vec<Step> {
    let mut kept: Vec<&Leg> = Vec::new();
    for (position, leg) in episode.iter().enumerate().filter(|(_, leg)| !leg.is_a_gate) {
        if leg.step.value().is_some() && !leg.may_have_painted {
            let values = kept.iter().rev().take_while(|it| it.step.value().is_some()).count();
            let first_value = kept.len() - values;
            kept.extract_if(first_value.., |it| it.step.event == leg.step.event).for_each(drop);
        }
        kept.push(leg);
        let begins_a_loop = |it: &&Leg| it.screens[0] == leg.screens[1];
        let start = kept.iter().rposition(begins_a_loop).filter(|_| position + 1 < episode.len());
        if let Some(start) = start.filter(|&at| !kept[at..].iter().any(|it| it.may_have_painted)) {
            kept.truncate(start);
        }
    }
    steps_of(kept)
}

/// Without the gates, which a pilot opens by itself.
pub fn steps_of<'l>(legs: impl IntoIterator<Item = &'l Leg>) -> Vec<Step> {
    legs.into_iter().filter(|leg| !leg.is_a_gate).map(|leg| leg.step.bare()).collect()
}
