//! The default repair: a least-cost search for the legal sequence that keeps most of a test.
//!
//! Each step is kept, kept after a bridge of inserted steps, or dropped. Dijkstra's algorithm
//! weighs those choices over the whole test, so an early step gives way when a later one needs it.

mod bridges;
mod cost;
mod intent;
mod needs;
mod positions;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use luthier_model::{EventIx, Kind, Walker};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Comparison;
use crate::repair::draft::Draft;
use crate::repair::repaired_test::{Move, Plan};
use bridges::{Bridge, Bridges};
use intent::Intent;
use positions::Position;

/// An event to insert, and its value.
type Insertion<'g> = (EventIx, Option<&'g str>);

/// How many of the cheapest states are followed up at each step, which keeps the search linear.
const BEAM: usize = 32;
/// In a ripped model the cheapest bridge may spoil a later step, so a few are tried.
const BRIDGES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// How many steps are settled.
    done: usize,
    position: Position,
    has_purpose: bool,
    ends_in_approach: bool,
}

impl State {
    /// Whether dropping all further steps leaves a repair.
    fn may_end(self) -> bool {
        self.has_purpose && !self.ends_in_approach
    }
}

/// A state, and the last choice on one way to it.
struct Node<'g> {
    state: State,
    parent: Option<usize>,
    kept: bool,
    bridge: Option<Rc<Bridge<'g>>>,
}

pub(crate) struct Search<'g> {
    comparison: &'g Comparison<'g>,
    bridges: Bridges<'g>,
}

impl<'g> Search<'g> {
    pub fn new(comparison: &'g Comparison<'g>) -> Self {
        Self { comparison, bridges: Bridges::new(comparison) }
    }

    /// Up to `limit` repairs, cheapest first. All lose as little as the first, and no two insert
    /// the same events. With a limit of 0 it stops at the first repair that it meets, however bad.
    pub fn plans(
        &mut self,
        start: Walker<'g>,
        state: &str,
        draft: &Draft,
        limit: usize,
    ) -> Vec<Plan<'g>> {
        self.bridges.tidy();
        let start = self.bridges.positions.number(start);
        let intents = self.comparison.intents(state, draft);
        // The best comes from the narrow search in any case, so it does not depend on the limit.
        let mut plans = self.cheapest(start, draft, &intents, limit.min(1));
        if limit > 1 && !plans.is_empty() {
            plans.extend(self.cheapest(start, draft, &intents, limit.saturating_mul(4)));
            let (mut sequences, mut insertions) = (FxHashSet::default(), FxHashSet::default());
            plans.retain(|plan| {
                let (mut all, mut inserted) = (Vec::new(), Vec::new());
                for &step in &plan.moves {
                    match step {
                        Move::Keep(ix) => all.extend(intents[ix].event),
                        Move::Insert(event, value) => {
                            all.push(event);
                            inserted.push((event, value));
                        }
                    }
                }
                sequences.insert(all) && insertions.insert(inserted)
            });
            plans.truncate(limit);
        }
        plans
    }

    fn cheapest(
        &mut self,
        start: Position,
        draft: &Draft,
        intents: &[Intent],
        most: usize,
    ) -> Vec<Plan<'g>> {
        let (any_will_do, most, mut first) = (most == 0, most.max(1), None);
        let state = State { done: 0, position: start, has_purpose: false, ends_in_approach: false };
        let mut nodes = vec![Node { state, parent: None, kept: false, bridge: None }];
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        let mut visits = FxHashMap::<State, usize>::default();
        let mut widths = vec![0; intents.len()];
        let (mut plans, mut best) = (Vec::new(), None);
        while let Some(Reverse((cost, ix))) = queue.pop() {
            if plans.len() == most || best.is_some_and(|best| cost >= best + cost::DROP_AIM) {
                break;
            }
            let state = nodes[ix].state;
            first = first.or(state.may_end().then_some(ix));
            if any_will_do && first.is_some() {
                break;
            }
            let Some(intent) = intents.get(state.done) else {
                if state.may_end() {
                    best.get_or_insert(cost);
                    plans.push(retrace(&nodes, ix));
                }
                continue;
            };
            let visits = visits.entry(state).or_default();
            if *visits == most || *visits == 0 && widths[state.done] == BEAM {
                continue;
            }
            widths[state.done] += usize::from(*visits == 0);
            *visits += 1;

            let mut push = |extra, state, kept, bridge| {
                queue.push(Reverse((cost + extra, nodes.len())));
                nodes.push(Node { state, parent: Some(ix), kept, bridge });
            };
            if let Some(event) = intent.event {
                if self.bridges.positions.walker(state.position).check(event).is_ok() {
                    if let Some(next) = self.keep(state, draft, intent, event) {
                        push(0, next, true, None);
                    }
                } else {
                    let wanted = if self.comparison.new.is_ripped() { BRIDGES } else { most };
                    for bridge in self.bridges.to(state.position, event, wanted).to_vec() {
                        let across = State { position: bridge.end, ..state };
                        if let Some(next) = self.keep(across, draft, intent, event) {
                            push(bridge.cost, next, true, Some(bridge));
                        }
                    }
                }
            }
            push(intent.drop_cost, State { done: state.done + 1, ..state }, false, None);
        }
        plans.extend(first.filter(|_| plans.is_empty()).map(|ix| retrace(&nodes, ix)));
        plans
    }

    /// The state after an available step, unless it would not be the same step any more.
    fn keep(
        &mut self,
        state: State,
        draft: &Draft,
        intent: &Intent,
        event: EventIx,
    ) -> Option<State> {
        let positions = &mut self.bridges.positions;
        if let Some((step, was)) = draft.located[state.done].old.zip(intent.opener)
            && let Some(now) = positions.walker(state.position).opener_of(event)
            && self.comparison.is_borrowed(step, was, now)
        {
            return None;
        }
        let still_reveals = self.comparison.new.events()[event].kind == Kind::Reveals;
        Some(State {
            done: state.done + 1,
            position: positions.after(state.position, event, draft.steps[state.done].value()),
            has_purpose: state.has_purpose || intent.is_purpose,
            ends_in_approach: intent.is_approach && still_reveals,
        })
    }
}

fn retrace<'g>(nodes: &[Node<'g>], last: usize) -> Plan<'g> {
    let mut plan = Plan::default();
    let backwards = std::iter::successors(Some(&nodes[last]), |node| Some(&nodes[node.parent?]));
    for node in backwards.filter(|node| node.kept) {
        plan.moves.push(Move::Keep(node.state.done - 1));
        let inserted = node.bridge.iter().flat_map(|bridge| bridge.steps.iter().rev());
        plan.moves.extend(inserted.map(|&(event, value)| Move::Insert(event, value)));
    }
    plan.moves.reverse();
    plan
}
