//! Reasons backwards from an event to the events that bring it nearer.
//!
//! A ripped model has far too many states to search blindly. But it says why an event is out of
//! reach and which events change that, and only those are worth inserting.

use luthier_model::{Condition, Effect, EventIx, Graph, Obstacle, Walker};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Insertion;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need<'g> {
    Perform(EventIx),
    Open(&'g str),
    Close(&'g str),
    Menu(&'g str),
    Enable(EventIx),
    Disable(EventIx),
}

/// One way in which an event meets a need.
#[derive(Clone, Copy)]
struct Means<'g> {
    event: EventIx,
    condition: Option<&'g Condition>,
    effect: &'g Effect,
}

pub(super) struct Needs<'g> {
    graph: &'g Graph,
    means: FxHashMap<Need<'g>, Vec<Means<'g>>>,
}

impl<'g> Needs<'g> {
    pub fn new(graph: &'g Graph, may_insert: impl Fn(EventIx) -> bool) -> Self {
        let mut means = FxHashMap::<_, Vec<_>>::default();
        for (event, stored) in graph.events().iter().enumerate().filter(|&(e, _)| may_insert(e)) {
            let cases = stored.cases.iter().map(|case| (Some(&case.condition), &case.effect));
            for (condition, effect) in [(None, &stored.effect)].into_iter().chain(cases) {
                if effect.exits || effect.fault.is_some() {
                    continue;
                }
                let events = |ids: &'g [String]| ids.iter().filter_map(|id| graph.find(id));
                let met = (effect.opens.iter().map(|opened| Need::Open(&opened.window)))
                    .chain(effect.closes.iter().map(|window| Need::Close(window)))
                    .chain(effect.menu.as_deref().map(Need::Menu))
                    .chain(events(&effect.enables).map(Need::Enable))
                    .chain(events(&effect.disables).map(Need::Disable))
                    .chain([Need::Perform(event)]);
                for need in met {
                    means.entry(need).or_default().push(Means { event, condition, effect });
                }
            }
        }
        Self { graph, means }
    }

    /// The steps, available now, that may bring `target` nearer.
    pub fn useful(&self, walker: &Walker<'g>, target: EventIx) -> Vec<Insertion<'g>> {
        let (mut useful, mut pending) = (Vec::new(), Vec::new());
        let (mut followed_up, mut examined) = (FxHashSet::default(), FxHashSet::default());
        self.add_needs_of_event(walker, target, &mut pending);
        while let Some(need) = pending.pop() {
            let Some(means) = self.means.get(&need) else { continue };
            if !followed_up.insert(need) {
                continue;
            }
            for &Means { event, condition, effect } in means {
                let special = condition.and_then(|condition| condition.cue());
                let value = special.or(self.graph.events()[event].value.as_deref());
                let applies = std::ptr::eq(walker.effect(event, value), effect);
                if !applies && let Some(condition) = condition {
                    self.add_needs_of_case(walker, condition, &mut pending);
                }
                if walker.check(event).is_ok() {
                    useful.extend(applies.then_some((event, value)));
                } else if examined.insert(event) {
                    self.add_needs_of_event(walker, event, &mut pending);
                }
            }
        }
        useful.sort_unstable();
        useful.dedup();
        useful
    }

    /// What it takes to make an event available.
    fn add_needs_of_event(&self, walker: &Walker<'g>, event: EventIx, needs: &mut Vec<Need<'g>>) {
        let Err(obstacle) = walker.check(event) else { return };
        let stored = &self.graph.events()[event];
        let starts_enabled = !stored.disabled && !stored.hidden;
        needs.extend(match obstacle {
            Obstacle::WindowClosed(window) => Some(Need::Open(window)),
            Obstacle::BehindModal(window) => Some(Need::Close(window)),
            Obstacle::MenuClosed(menu) => Some(Need::Menu(menu)),
            Obstacle::TabNotSelected(tab) => Some(Need::Perform(tab)),
            // Its window can be closed and opened afresh.
            Obstacle::Disabled if starts_enabled => stored.window.as_deref().map(Need::Close),
            _ => None,
        });
        let comes_with_window = starts_enabled && matches!(obstacle, Obstacle::WindowClosed(_));
        if !walker.is_enabled(event) && !comes_with_window {
            needs.push(Need::Enable(event));
        }
    }

    /// What it takes to make a condition hold.
    fn add_needs_of_case(
        &self,
        walker: &Walker,
        condition: &'g Condition,
        needs: &mut Vec<Need<'g>>,
    ) {
        let events = |ids: &'g [String]| ids.iter().filter_map(|id| self.graph.find(id));
        needs.extend(events(&condition.after).map(Need::Perform));
        needs
            .extend(condition.holds.keys().filter_map(|id| self.graph.find(id)).map(Need::Perform));
        needs.extend(events(condition.opened_by.as_slice()).map(Need::Perform));
        needs.extend(
            events(&condition.enabled).filter(|&e| !walker.is_enabled(e)).map(Need::Enable),
        );
        needs.extend(
            events(&condition.disabled).filter(|&e| walker.is_enabled(e)).map(Need::Disable),
        );
    }
}
