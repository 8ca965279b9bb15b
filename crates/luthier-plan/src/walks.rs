//! Seeded random walks, which find what no criterion asks for.

use luthier_model::{Graph, Test};

use crate::Plan;
use crate::route::Route;

/// Endless, unless the model offers nothing. A walk ends early only where it cannot go on.
pub struct Walks<'g> {
    graph: &'g Graph,
    length: usize,
    random: fastrand::Rng,
    count: usize,
}

impl<'g> Walks<'g> {
    pub fn new(graph: &'g Graph, length: usize, seed: u64) -> Self {
        Self { graph, length, random: fastrand::Rng::with_seed(seed), count: 0 }
    }

    fn step(&mut self, route: &Route<'g>) -> Option<Route<'g>> {
        let mut events = route.walker.available();
        events.retain(|&event| !self.graph.events()[event].avoid);
        self.random.shuffle(&mut events);
        let mut onward = events.iter().map(|&event| route.clone().along(self.graph, [event]));
        let is_last = route.moves.len() + 1 == self.length;
        onward.clone().find(|next| is_last || next.can_go_on()).or_else(|| onward.next())
    }
}

impl Iterator for Walks<'_> {
    type Item = Test;

    fn next(&mut self) -> Option<Test> {
        let graph = self.graph;
        let mut starts: Vec<Route> =
            graph.states().filter_map(|s| Route::start(graph, s)).collect();
        self.random.shuffle(&mut starts);
        let mut route = starts.iter().find_map(|start| self.step(start))?;
        while route.moves.len() < self.length && route.can_go_on() {
            let Some(next) = self.step(&route) else { break };
            route = next;
        }
        self.count += 1;
        Some(route.test(graph, format!("walk {}", self.count)))
    }
}

impl Plan for Walks<'_> {}
