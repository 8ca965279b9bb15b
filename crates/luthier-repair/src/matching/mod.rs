//! Which event of the new model each event of the old one became.

mod by_label;

use luthier_model::{EventIx, Graph};

use crate::Decisions;

/// One event under two ids.
#[derive(Clone, Debug)]
pub struct Match {
    pub old: EventIx,
    pub new: EventIx,
    /// From 0 to 1.
    pub confidence: f64,
    /// What speaks for it, in words.
    pub evidence: Vec<String>,
}

/// Several old events may share a new one, as when two dialogs are merged.
#[derive(Debug)]
pub(crate) struct Matching {
    pub to_new: Vec<Option<EventIx>>,
    /// The matches whose ids differ, in the old model's order.
    pub changed: Vec<Match>,
}

impl Matching {
    pub fn new(old: &Graph, new: &Graph, decisions: &Decisions) -> Self {
        let to_new = old.events().iter().map(|event| new.find(&event.id)).collect();
        let mut matching = Self { to_new, changed: Vec::new() };
        for (from, to) in &decisions.renames {
            if let Some((old, new)) = old.resolve(from).zip(new.resolve(to)) {
                let evidence = vec!["the rename list".to_owned()];
                matching.apply(Match { old, new, confidence: 1.0, evidence });
            }
        }
        by_label::extend(&mut matching, old, new);
        matching.changed.sort_by_key(|found| found.old);
        matching
    }

    fn apply(&mut self, found: Match) {
        if self.to_new[found.old].replace(found.new) != Some(found.new) {
            self.changed.push(found);
        }
    }
}
