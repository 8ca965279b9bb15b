//! The four repairing transformations of Memon's "Automatically Repairing Event Sequence-Based GUI
//! Test Suites for Regression Testing", section 3.3.2.
//!
//! The initial state stands in for the first event's predecessor. Each transformation resumes at
//! the first step that it can reach and from which the rest of the test can be repaired too.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;
use luthier_model::{EventIx, Graph, Kind};

use crate::diff::comparison::Located;
use crate::repair::plan::{Move, Plan};

/// The paper's transformations, with its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transformation {
    /// At a deleted event, skip to a later step.
    SkipDeletedEvent = 1,
    /// At a deleted event, insert one event that leads to a later step.
    BridgeDeletedEvent = 2,
    /// At a deleted edge, skip to a later step.
    SkipDeletedEdge = 3,
    /// At a deleted edge, insert one event between its ends.
    BridgeDeletedEdge = 4,
}

/// Different choices can spell one sequence, so the tries for each wanted repair are bounded.
const TRIES_FOR_EACH: usize = 16;

/// A way on from a step that is kept.
#[derive(Clone, Copy)]
struct Way {
    by: Option<Transformation>,
    insert: Option<EventIx>,
    /// The next step that is kept.
    resume: usize,
}

/// One of the ways on from a position, by its rank there.
#[derive(Clone, Copy)]
struct Choice {
    position: usize,
    rank: usize,
}

struct Repairs<'a> {
    graph: &'a Graph,
    steps: &'a [Located],
    limit: usize,
    /// For each position, the ways on when all before it is settled, best first. Only ways that
    /// lead to the end are listed.
    ways: Vec<Vec<Way>>,
}

/// Up to `limit` repairs, the one that skips least first.
pub(crate) fn plans<'g>(
    graph: &'g Graph,
    start: &FixedBitSet,
    steps: &[Located],
    limit: usize,
) -> Vec<Plan<'g>> {
    let mut repairs = Repairs { graph, steps, limit, ways: vec![Vec::new(); steps.len()] };
    for position in (0..steps.len()).rev() {
        let available = match position.checked_sub(1) {
            None => Some(start),
            Some(previous) => steps[previous].new.map(|event| graph.follows(event)),
        };
        if let Some(available) = available {
            repairs.ways[position] = repairs.ways_from(position, available);
        }
    }
    repairs.enumerate(graph)
}

impl Repairs<'_> {
    /// The event at `position`, if the test can be finished after it.
    fn resumable(&self, position: usize) -> Option<EventIx> {
        let finishes = self.ways.get(position + 1).is_none_or(|ways| !ways.is_empty());
        self.steps[position].new.filter(|_| finishes)
    }

    fn ways_from(&self, position: usize, available: &FixedBitSet) -> Vec<Way> {
        use Transformation::*;
        let mut later = position + 1..self.steps.len();
        let (skip, bridge, bridgeable) = match self.steps[position].new {
            Some(event) if available[event] => {
                let as_written = Way { by: None, insert: None, resume: position };
                return self.resumable(position).map(|_| as_written).into_iter().collect();
            }
            Some(_) => (SkipDeletedEdge, BridgeDeletedEdge, position..position + 1),
            None => (SkipDeletedEvent, BridgeDeletedEvent, later.clone()),
        };
        let mut ways = Vec::new();
        let is_available =
            |&resume: &usize| self.resumable(resume).is_some_and(|event| available[event]);
        if let Some(resume) = later.find(is_available) {
            ways.push(Way { by: Some(skip), insert: None, resume });
        }
        for resume in bridgeable {
            let Some(event) = self.resumable(resume) else { continue };
            let mut bridges: Vec<EventIx> =
                available.ones().filter(|&bridge| self.graph.follows(bridge)[event]).collect();
            if bridges.is_empty() {
                continue;
            }
            bridges.sort_by_key(|&bridge| intrusion(self.graph.events()[bridge].kind));
            bridges.truncate(self.limit);
            ways.extend(bridges.iter().map(|&x| Way { by: Some(bridge), insert: Some(x), resume }));
            break;
        }
        ways.sort_by_key(|way| way.resume);
        ways
    }

    /// Counts through the choices as an odometer does, the last choice fastest.
    fn enumerate<'g>(&self, graph: &'g Graph) -> Vec<Plan<'g>> {
        let (mut plans, mut seen) = (Vec::new(), HashSet::new());
        if self.ways.first().is_none_or(Vec::is_empty) {
            return plans;
        }
        let mut choices: Vec<Choice> = Vec::new();
        for _ in 0..self.limit.saturating_mul(TRIES_FOR_EACH) {
            self.complete(&mut choices);
            let (plan, events) = self.spell_out(graph, &choices);
            if self.limit == 1 || seen.insert(events) {
                plans.push(plan);
            }
            if plans.len() >= self.limit {
                break;
            }
            let has_another = |choice: &Choice| choice.rank + 1 < self.ways[choice.position].len();
            let Some(turning) = choices.iter().rposition(has_another) else { break };
            choices.truncate(turning + 1);
            choices[turning].rank += 1;
        }
        plans
    }

    fn way(&self, choice: Choice) -> Way {
        self.ways[choice.position][choice.rank]
    }

    /// Goes on from the last choice to the end of the test, by the best way each time.
    fn complete(&self, choices: &mut Vec<Choice>) {
        let mut position = choices.last().map_or(0, |&last| self.way(last).resume + 1);
        while position < self.steps.len() {
            let best = Choice { position, rank: 0 };
            choices.push(best);
            position = self.way(best).resume + 1;
        }
    }

    /// The plan that some choices make, and the events that it performs.
    fn spell_out<'g>(&self, graph: &'g Graph, choices: &[Choice]) -> (Plan<'g>, Vec<EventIx>) {
        let (mut plan, mut events) = (Plan::default(), Vec::new());
        for way in choices.iter().map(|&choice| self.way(choice)) {
            plan.transformations.extend(way.by);
            if let Some(event) = way.insert {
                plan.moves.push(Move::Insert(event, graph.events()[event].value.as_deref()));
                events.push(event);
            }
            plan.moves.push(Move::Keep(way.resume));
            events.extend(self.steps[way.resume].new);
        }
        (plan, events)
    }
}

/// The paper inserts any event. Of those that fit, the one that changes least comes first.
fn intrusion(kind: Kind) -> u8 {
    match kind {
        Kind::Reveals => 0,
        Kind::Opens => 1,
        Kind::Closes => 2,
        Kind::Acts => 3,
        Kind::Exits => 4,
    }
}
