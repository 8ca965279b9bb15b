//! Finds the entries of a decisions file that were probably mistyped.
//!
//! The file outlives a release, so an entry that does not fit two models is no error.

use luthier_model::Graph;
use luthier_model::text::suggestion;

use crate::Decisions;

fn has(graph: &Graph, id: &str) -> bool {
    graph.resolve(id).is_some()
}

fn not_in(graph: &Graph, which: &str, id: &str, entry: &str) -> String {
    let hint = suggestion(id, graph.events().iter().map(|event| event.id.as_str()));
    format!("{entry} names \"{id}\", which is not in the {which} model{hint}")
}

impl Decisions {
    /// Describes each entry that looks like a slip.
    pub fn likely_slips(&self, old: &Graph, new: &Graph) -> Vec<String> {
        let not_in_old = |id: &str, entry: &str| not_in(old, "old", id, entry);
        let not_in_new = |id: &str, entry: &str| not_in(new, "new", id, entry);
        let mut slips = Vec::new();
        for (from, to) in &self.renames {
            let is_gone = has(old, from) && !has(new, from);
            let is_added = has(new, to) && !has(old, to);
            if is_gone && !has(new, to) {
                slips.push(not_in_new(to, "a rename"));
            } else if is_added && !has(old, from) {
                slips.push(not_in_old(from, "a rename"));
            }
        }
        for rule in &self.rewrite {
            // A rule for an earlier release writes only steps that the old model has already.
            if rule.to.iter().any(|step| has(new, &step.event) && !has(old, &step.event)) {
                let unknown = rule.from.iter().filter(|id| !has(old, id));
                slips.extend(unknown.map(|id| not_in_old(id, "a rewrite")));
            }
        }
        for rule in &self.rewrite {
            if rule.from.iter().all(|id| has(old, id)) {
                let unknown = rule.to.iter().filter(|step| !has(new, &step.event));
                slips.extend(unknown.map(|step| not_in_new(&step.event, "a rewrite")));
            }
        }
        let unknown = self.never_insert.iter().filter(|id| !has(new, id));
        slips.extend(unknown.map(|id| not_in_new(id, "`never_insert`")));
        slips
    }
}
