//! Makes a test go on to further targets, since a step costs a fiftieth of a launch.

use std::collections::HashSet;

use luthier_model::{Case, Event, EventIx, Graph};

use crate::reach::Reach;
use crate::route::Route;
use crate::{Generator, Target};

/// How many events in a row may cover nothing new, on the way to ones that do.
const LONGEST_DETOUR: usize = 2;

/// Whether what an event does hangs on the values in its form. The model knows that only for the
/// values that the rip gave, in a form that was new. A box that asks a question when it is ticked
/// may not ask when it is cleared.
fn depends_on_values(event: &Event) -> bool {
    let is_a_box_that_asks = event.ticked.is_some() && !event.effect.opens.is_empty();
    is_a_box_that_asks
        || event.cases.iter().any(|Case { condition, .. }| {
            !condition.after.is_empty()
                || !condition.holds.is_empty()
                || (condition.value.is_some() && event.value.is_none())
        })
}

/// Such events that a route has performed. Once their window has closed, also those that would open
/// it again, and its own.
fn spent_events(graph: &Graph, route: &Route) -> HashSet<EventIx> {
    let events = graph.events();
    let mut spent: HashSet<EventIx> = route.events().into_iter().collect();
    spent.retain(|&event| depends_on_values(&events[event]));
    let closed = spent.iter().filter(|&&event| !route.walker.has_the_window_of(event));
    let closed: HashSet<&String> = closed.flat_map(|&event| &events[event].window).collect();
    let comes_back = |event: &Event| {
        let opened = event.opened().map(|it| &it.window);
        opened.chain(&event.window).any(|window| closed.contains(window))
    };
    spent.extend((0..events.len()).filter(|&event| comes_back(&events[event])));
    spent
}

/// Whether a route is in a form again that it has spent, as its target may demand. The model cannot
/// say what follows from there.
pub(crate) fn has_come_back(graph: &Graph, route: &Route) -> bool {
    let performed = Vec::from_iter(route.events().into_iter().map(|ix| &graph.events()[ix]));
    performed.iter().enumerate().filter(|(_, event)| depends_on_values(event)).any(|(at, event)| {
        let mut opened_later = performed[at + 1..].iter().flat_map(|later| later.opened());
        opened_later.any(|opened| Some(&opened.window) == event.window.as_ref())
    })
}

impl<'g> Generator<'g> {
    pub(crate) fn tour(&mut self, mut route: Route<'g>) -> Route<'g> {
        let mut met: HashSet<Target> = self.targets.within(&route.events()).into_iter().collect();
        let (mut best, mut detour) = (route.clone(), 0);
        while detour <= LONGEST_DETOUR {
            let reach = Reach::after(self.graph, &route);
            let mut events: Vec<EventIx> = reach.events().collect();
            self.random.iter_mut().for_each(|random| random.shuffle(&mut events));
            let last = route.events().into_iter().rfind(|&event| self.targets.counts(event));
            let is_open = |target: Target| !self.is_covered(target) && !met.contains(&target);
            let gains = |way: &Vec<EventIx>| {
                let steps: Vec<EventIx> = last.iter().chain(way).copied().collect();
                self.targets.within(&steps).into_iter().any(is_open)
            };
            // Closing a dialog, or moving to an event with open targets, may lead on.
            let leads_on = |way: &Vec<EventIx>| {
                let end = way[way.len() - 1];
                self.graph.events()[end].kind == luthier_model::Kind::Closes && way.len() == 1
                    || self
                        .targets
                        .seconds(end)
                        .ones()
                        .any(|to| is_open(self.targets.join(end, to)))
            };
            let spent = spent_events(self.graph, &route);
            let ways = || {
                let ways = events.iter().filter_map(|&event| reach.way(event));
                ways.filter(|way| route.moves.len() + way.len() <= self.longest).filter(|way| {
                    way.iter().all(|it| !self.shunned.contains(it) && !spent.contains(it))
                })
            };
            let go = |way| Some(route.clone().along(self.graph, way)).filter(Route::can_go_on);
            let ends_an_interaction = |way: &Vec<EventIx>| self.targets.counts(way[way.len() - 1]);
            let gainful = ways().filter(ends_an_interaction).filter(gains).find_map(go);
            detour = if gainful.is_some() { 0 } else { detour + 1 };
            let Some(next) = gainful.or_else(|| ways().filter(leads_on).find_map(go)) else {
                break;
            };
            route = next;
            met.extend(self.targets.within(&route.events()));
            if detour == 0 {
                best = route.clone();
            }
        }
        best
    }
}
