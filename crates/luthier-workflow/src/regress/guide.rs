//! Tells a rip, by the old model, what the steps of the tests have become.

use std::collections::HashSet;
use std::fmt;

use luthier_drive::{Guide, Successor};
use luthier_model::{EventIx, Graph, Kind, Step};
use luthier_repair::{Comparison, Decisions, Method, successor_of_value};

pub struct OldModel {
    graph: Graph,
    decisions: Decisions,
    /// The events that the old rip performed, and never had to wait for.
    prompt: HashSet<EventIx>,
}

impl OldModel {
    pub fn new(old: &Graph, decisions: &Decisions) -> Self {
        let graph = old.clone();
        let passages = || graph.model().all_passages();
        let mut prompt: HashSet<EventIx> = graph.performed().ones().collect();
        prompt.extend(passages().filter_map(|passage| graph.find(&passage.event)));
        for event in passages().filter(|it| it.late).filter_map(|it| graph.find(&it.event)) {
            prompt.remove(&event);
        }
        Self { graph, decisions: decisions.clone(), prompt }
    }
}

impl Guide for OldModel {
    fn successors(&self, seen: &Graph, written: &[&str]) -> Vec<Option<Successor>> {
        let comparison = Comparison::new(&self.graph, seen, &self.decisions, Method::Faithful);
        let successor = |written: &&str| {
            let (id, is_sure) = comparison.successor(written)?;
            // What a doubtful match opens may settle it. Any other try would only do some other work.
            let opens = matches!(self.kind(written), Some(Kind::Opens | Kind::Reveals));
            (is_sure || opens).then_some(Successor { id, is_sure })
        };
        written.iter().map(successor).collect()
    }

    fn value(&self, step: &Step, rows: &[String], columns: &[String]) -> Option<String> {
        successor_of_value(&self.graph, step, rows, columns).map(|found| found.value)
    }

    fn kind(&self, written: &str) -> Option<Kind> {
        self.graph.resolve(written).map(|event| self.graph.events()[event].kind)
    }

    fn is_prompt(&self, written: &str) -> bool {
        self.graph.resolve(written).is_some_and(|event| self.prompt.contains(&event))
    }
}

impl fmt::Debug for OldModel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("OldModel").finish_non_exhaustive()
    }
}
