//! What the last release can tell a rip that follows its tests through a new one.

use std::fmt::Debug;

use luthier_model::text::same_name;
use luthier_model::{Address, Event, Graph, Kind, Step};

/// Answers questions about addresses as tests have written them. Its answers only decide what the
/// rip tries. Which event became which is decided afterwards, from the whole model.
pub trait Guide: Debug {
    /// For each address, the event of `seen` that it has become.
    fn successors(&self, seen: &Graph, written: &[&str]) -> Vec<Option<Successor>>;

    /// What a step's value has become, now that its widget has these rows and columns.
    fn value(&self, _step: &Step, _rows: &[String], _columns: &[String]) -> Option<String> {
        None
    }

    /// What the event did, if the last release had it.
    fn kind(&self, _written: &str) -> Option<Kind> {
        None
    }

    /// Whether the event was there without any waiting.
    fn is_prompt(&self, _written: &str) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct Successor {
    pub id: String,
    /// Otherwise it is worth a try, which may bring the evidence that it lacks.
    pub is_sure: bool,
}

/// The guide of a rip that has no model of the last release.
#[derive(Debug)]
pub struct ByCaption;

impl Guide for ByCaption {
    fn successors(&self, seen: &Graph, written: &[&str]) -> Vec<Option<Successor>> {
        let successor = |written: &&str| match seen.resolve(written) {
            Some(ix) => Some(Successor { id: seen.events()[ix].id.clone(), is_sure: true }),
            None => {
                Some(Successor { id: only_namesake(seen, written)?.id.clone(), is_sure: false })
            }
        };
        written.iter().map(successor).collect()
    }
}

/// The one event in the same window that has the caption and the action of an address.
fn only_namesake<'g>(seen: &'g Graph, written: &str) -> Option<&'g Event> {
    let wanted: Address = written.parse().ok()?;
    let caption = wanted.path.last()?;
    let is_a_namesake = |event: &&Event| {
        event.label.as_ref().is_some_and(|label| same_name(label, caption))
            && event.id.parse::<Address>().is_ok_and(|own| {
                own.action == wanted.action && same_name(&own.window, &wanted.window)
            })
    };
    let mut namesakes = seen.events().iter().filter(is_a_namesake);
    namesakes.next().filter(|_| namesakes.next().is_none())
}
