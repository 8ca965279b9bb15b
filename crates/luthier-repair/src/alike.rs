//! Tests that the new model forbids only because its rip drew other conclusions.
//!
//! A rip tries an event in a few states and guesses what made the difference. Two rips of the same
//! behaviour may try other states, or guess otherwise. That is no change in the app, and a repair
//! for it would break a test that runs.

use std::collections::HashSet;

use luthier_model::{Effect, Event, Knowledge, Test, Walker};

use crate::outline::effects;
use crate::{Comparison, Method};

/// The part of an effect that bears on a test with these events.
fn gist<'e>(effect: &'e Effect, ids: &HashSet<&str>) -> impl PartialEq + use<'e> {
    let changes = [&effect.enables, &effect.disables, &effect.selects]
        .map(|all| all.iter().filter(|id| ids.contains(id.as_str())).collect::<HashSet<_>>());
    let opens: Vec<_> = effect.opens.iter().map(|opened| (&opened.window, opened.modal)).collect();
    (changes, opens, &effect.closes, &effect.menu, effect.exits)
}

impl Comparison<'_> {
    /// Whether the old model allows a test, and the new rip saw its events do nothing new.
    pub(crate) fn behaves_alike(&self, test: &Test) -> bool {
        let [old, new] = [self.old, self.new].map(|graph| graph.model());
        let launches = old.launches.get(test.state()).zip(new.launches.get(test.state()));
        let walker = Walker::start(self.old, test.state(), Knowledge::State);
        let Some(((before, after), mut walker)) =
            launches.filter(|_| self.method == Method::Faithful).zip(walker)
        else {
            return false;
        };
        let mut pairs = Vec::new();
        for step in &test.steps {
            let located = self.locate_step(step);
            let Some((was, is)) = located.old.zip(located.new) else { return false };
            if walker.check(was).is_err() || !self.ever_enabled[is] || self.unexplored[is] {
                return false;
            }
            walker.perform(was, step.value());
            pairs.push((&old.events[was], &new.events[is]));
        }
        let ids: HashSet<&str> = pairs.iter().map(|(was, _)| was.id.as_str()).collect();
        gist(before, &ids) == gist(after, &ids)
            && !new.removed_edges.iter().any(|edge| ids.contains(edge.to.as_str()))
            && pairs.iter().all(|(was, is)| self.does_nothing_new(was, is, &ids))
    }

    fn does_nothing_new(&self, was: &Event, is: &Event, ids: &HashSet<&str>) -> bool {
        let seat = |e: &Event| (e.menu.clone(), e.tab.clone(), e.hidden, e.disabled, e.selected);
        let is_known = |now| effects(was).any(|then| gist(then, ids) == gist(now, ids));
        // Such as a field that must now be filled in.
        let mut needs = is.cases.iter().flat_map(|case| &case.condition.after);
        was.id == is.id
            && seat(was) == seat(is)
            && effects(is).all(is_known)
            && needs.all(|id| self.old.find(id).is_some())
    }
}
