//! Every path of a given length in the event-interaction graph, with the reaching steps put back.

use luthier_model::{EventIx, Graph, Names, Test};

use crate::reach::Reach;
use crate::route::Route;
use crate::routes::Routes;
use crate::{Plan, Target};

/// The continuations that have not all been written. They are listed at the first visit.
#[derive(Default)]
struct Branches(Option<Vec<(EventIx, Branches)>>);

/// With a seed each sequence is drawn at random from those that are left.
pub struct Sequences<'g> {
    graph: &'g Graph,
    routes: Routes<'g>,
    length: usize,
    longest: usize,
    random: Option<fastrand::Rng>,
    root: Branches,
    names: Names,
}

impl<'g> Sequences<'g> {
    /// `length` counts the events that act, close or exit, and `longest` all steps.
    pub fn new(graph: &'g Graph, length: usize, longest: usize, seed: Option<u64>) -> Self {
        let (routes, random) = (Routes::new(graph), seed.map(fastrand::Rng::with_seed));
        Self {
            graph,
            routes,
            length,
            longest,
            random,
            root: Branches::default(),
            names: Names::default(),
        }
    }

    /// Follows one branch to its end and removes it. `None` if it ends too early.
    fn draw(
        &mut self,
        branches: &mut Branches,
        before: Option<&Route<'g>>,
        left: usize,
    ) -> Option<(Route<'g>, String)> {
        let graph = self.graph;
        let reach = before.map(|route| Reach::after(graph, route));
        let open = branches.0.get_or_insert_with(|| {
            let events: Vec<EventIx> = match &reach {
                Some(reach) => reach.interactions(graph).collect(),
                None => {
                    graph.grouped().ones().filter(|&e| graph.events()[e].kind.interacts()).collect()
                }
            };
            events.into_iter().rev().map(|event| (event, Branches::default())).collect()
        });
        let last = open.len().checked_sub(1)?;
        let position = self.random.as_mut().map_or(last, |r| r.u64(..=last as u64) as usize);
        let (event, further) = &mut open[position];
        let route = match before.zip(reach) {
            Some((route, reach)) => reach.way(*event).map(|way| route.clone().along(graph, way)),
            None => self.routes.to(Target::Event(*event)),
        };
        let id = &graph.events()[*event].id;
        let drawn = match route.filter(|route| route.moves.len() <= self.longest) {
            Some(route) if left == 1 => Some((route, id.clone())),
            Some(route) if route.can_go_on() => {
                let rest = self.draw(further, Some(&route), left - 1);
                rest.map(|(route, name)| (route, format!("{id}, then {name}")))
            }
            _ => None,
        };
        if further.0.as_ref().is_none_or(Vec::is_empty) {
            open.swap_remove(position);
        }
        drawn
    }
}

impl Iterator for Sequences<'_> {
    type Item = Test;

    fn next(&mut self) -> Option<Test> {
        let (mut root, mut drawn) = (std::mem::take(&mut self.root), None);
        while drawn.is_none() && root.0.as_ref().is_none_or(|open| !open.is_empty()) {
            drawn = self.draw(&mut root, None, self.length);
        }
        self.root = root;
        drawn.map(|(route, name)| route.test(self.graph, self.names.claim(&name)))
    }
}

impl Plan for Sequences<'_> {}
