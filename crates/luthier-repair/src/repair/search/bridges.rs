//! The cheapest steps to insert so that a given event becomes available.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use luthier_model::{EventIx, Graph, Walker};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Insertion;
use super::cost::{self, Cost};
use super::needs::Needs;
use super::positions::{Position, Positions};
use crate::Comparison;

/// How many states of a ripped model one search may visit.
const MOST_VISITS: usize = 2000;
/// How much more than the best bridge an alternative may cost.
const SLACK: Cost = 150;
/// What is remembered between tests is forgotten beyond this many positions.
const MOST_POSITIONS: usize = 100_000;

#[derive(Debug)]
pub(super) struct Bridge<'g> {
    pub cost: Cost,
    pub steps: Vec<Insertion<'g>>,
    pub end: Position,
}

/// The steps that a search has tried, each with the one before it.
#[derive(Default)]
struct Trail<'g>(Vec<Tried<'g>>);

struct Tried<'g> {
    before: TrailEnd,
    step: Insertion<'g>,
}

/// The position in a trail of the last step of one way. `None` before the first step.
type TrailEnd = Option<usize>;

impl<'g> Trail<'g> {
    fn push(&mut self, before: TrailEnd, step: Insertion<'g>) -> TrailEnd {
        self.0.push(Tried { before, step });
        Some(self.0.len() - 1)
    }

    fn event(&self, at: usize) -> EventIx {
        let (event, _) = self.0[at].step;
        event
    }

    fn steps(&self, last: TrailEnd) -> Vec<Insertion<'g>> {
        let backwards = std::iter::successors(last, |&at| self.0[at].before);
        let mut steps: Vec<_> = backwards.map(|at| self.0[at].step).collect();
        steps.reverse();
        steps
    }
}

pub(super) struct Bridges<'g> {
    graph: &'g Graph,
    pub positions: Positions<'g>,
    /// The cost of inserting each event, if it may be inserted.
    prices: Vec<Option<Cost>>,
    lowest_price: Cost,
    /// Only for a ripped model.
    needs: Option<Needs<'g>>,
    /// The answers of [`Self::to`], by its arguments.
    known: FxHashMap<(Position, EventIx, usize), Vec<Rc<Bridge<'g>>>>,
}

impl<'g> Bridges<'g> {
    pub fn new(comparison: &Comparison<'g>) -> Self {
        let graph = comparison.new;
        let price = |event: EventIx| {
            let is_gesture = comparison.new_outline.action(event).is_some();
            let surcharge = if is_gesture { cost::GESTURE } else { 0 };
            Some(cost::of_inserting(graph.events()[event].kind)? + surcharge)
        };
        let mut prices: Vec<_> = (0..graph.events().len()).map(price).collect();
        let ruled_out = comparison.decisions.never_insert.iter().filter_map(|id| graph.resolve(id));
        let avoided = (0..graph.events().len()).filter(|&event| graph.events()[event].avoid);
        for event in ruled_out.chain(avoided).chain(comparison.unexplored.ones()) {
            prices[event] = None;
        }
        let needs = graph.is_ripped().then(|| Needs::new(graph, |event| prices[event].is_some()));
        let lowest_price = prices.iter().flatten().copied().min().unwrap_or(0);
        Self {
            graph,
            positions: Positions::new(graph),
            prices,
            lowest_price,
            needs,
            known: FxHashMap::default(),
        }
    }

    /// Bounds the memory in use. Every position is void afterwards.
    pub fn tidy(&mut self) {
        if self.positions.len() > MOST_POSITIONS {
            self.positions = Positions::new(self.graph);
            self.known.clear();
        }
    }

    /// Up to `most` bridges to an event that is not available, cheapest first.
    pub fn to(&mut self, from: Position, target: EventIx, most: usize) -> &[Rc<Bridge<'g>>] {
        let key = (from, target, most);
        if !self.known.contains_key(&key) {
            let bridges = match self.needs {
                Some(_) => self.simulate(from, target, most),
                None => self.follow_edges(from, target, most),
            };
            self.known.insert(key, bridges.into_iter().map(Rc::new).collect());
        }
        &self.known[&key]
    }

    /// Dijkstra's search over events. An event costs the same by whichever edge it is reached, so
    /// the first way to it is the best.
    fn follow_edges(&mut self, from: Position, target: EventIx, most: usize) -> Vec<Bridge<'g>> {
        let (graph, mut trail) = (self.graph, Trail::default());
        let mut seen = fixedbitset::FixedBitSet::with_capacity(self.prices.len());
        let mut queue = BinaryHeap::from([Reverse((0, None::<usize>))]);
        let mut ends: Vec<(Cost, TrailEnd)> = Vec::new();
        while let Some(Reverse((cost, last))) = queue.pop() {
            // Once there are enough bridges, only a way that could still beat the dearest counts.
            let bound = match ends.get(most - 1) {
                Some((dearest, _)) => Some(dearest - self.lowest_price),
                None => ends.first().map(|(cheapest, _)| cheapest + SLACK),
            };
            if bound.is_some_and(|bound| cost >= bound) {
                break;
            }
            let start = self.positions.walker(from).edges();
            let next = last.map_or(start, |at| graph.follows(trail.event(at)));
            for event in next.difference(&seen) {
                let Some(cost) = self.prices[event].map(|price| cost + price) else { continue };
                let step = trail.push(last, (event, graph.events()[event].value.as_deref()));
                if graph.follows(event)[target] {
                    ends.push((cost, step));
                } else {
                    queue.push(Reverse((cost, step)));
                }
            }
            seen.union_with(next);
            ends.sort_unstable();
            ends.truncate(most);
        }
        let bridge = |(cost, last)| {
            let steps = trail.steps(last);
            let mut end = from;
            for &(event, value) in &steps {
                end = self.positions.after(end, event, value);
            }
            Bridge { cost, steps, end }
        };
        ends.into_iter().map(bridge).collect()
    }

    /// Dijkstra's search over simulated states, by the steps that serve a need.
    fn simulate(&mut self, from: Position, target: EventIx, most: usize) -> Vec<Bridge<'g>> {
        let Self { positions, prices, needs: Some(needs), .. } = self else { return Vec::new() };
        let (mut trail, mut visited) = (Trail::default(), FxHashSet::default());
        let mut queue = BinaryHeap::from([Reverse((0, None, from))]);
        let mut bridges: Vec<Bridge> = Vec::new();
        while let Some(Reverse((cost, last, at))) = queue.pop() {
            let is_too_dear = bridges.first().is_some_and(|best| cost > best.cost + SLACK);
            if is_too_dear || bridges.len() == most || visited.len() == MOST_VISITS {
                break;
            }
            if positions.walker(at).check(target).is_ok() {
                bridges.push(Bridge { cost, steps: trail.steps(last), end: at });
                continue;
            }
            if !visited.insert(at) {
                continue;
            }
            for (event, value) in needs.useful(positions.walker(at), target) {
                let end = positions.after(at, event, value);
                let cost = cost
                    + prices[event].unwrap_or(0)
                    + cost_if_unobserved(positions.walker(at), event)
                    + cost_if_unobserved(positions.walker(end), target);
                queue.push(Reverse((cost, trail.push(last, (event, value)), end)));
            }
        }
        bridges
    }
}

/// What it costs more if the model only infers that an event is available here.
fn cost_if_unobserved(walker: &Walker, event: EventIx) -> Cost {
    let is_inferred = walker.check(event).is_ok() && !walker.edges()[event];
    if is_inferred { cost::UNOBSERVED } else { 0 }
}
