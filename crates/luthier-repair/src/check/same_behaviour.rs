//! Tests that the new model forbids only because its rip drew other conclusions.
//!
//! A rip tries an event in a few states and guesses what made the difference. Two rips of the same
//! behaviour may try other states, or guess otherwise. That is no change in the app, and a repair
//! for it would break a test that runs.

use std::collections::{HashMap, HashSet};

use luthier_model::{Effect, Event, Graph, Knowledge, Test, Walker};

use crate::diff::outline::effects;
use crate::{Comparison, Method};

/// A release seldom takes this many switchers from an event and gives it as many others.
const FEWEST_STRAYS: usize = 3;

/// For each event, those that enable or disable it and that the `other` model has too.
fn switchers<'g>(graph: &'g Graph, other: &Graph) -> HashMap<&'g str, HashSet<&'g str>> {
    let mut switchers = HashMap::<_, HashSet<_>>::new();
    for event in graph.events().iter().filter(|event| other.find(&event.id).is_some()) {
        for id in effects(event).flat_map(|effect| effect.enables.iter().chain(&effect.disables)) {
            switchers.entry(id.as_str()).or_default().insert(event.id.as_str());
        }
    }
    switchers
}

/// The events that the app switches on a timer. Each rip blames the steps that it happened to make.
pub(crate) fn restless<'g>(old: &'g Graph, new: &'g Graph) -> HashSet<&'g str> {
    let (before, after) = (switchers(old, new), switchers(new, old));
    let is_restless = |id: &&str| {
        let strays = |a: &HashSet<_>, b| a.difference(b).count() >= FEWEST_STRAYS;
        after.get(id).is_some_and(|after| strays(&before[id], after) && strays(after, &before[id]))
    };
    before.keys().copied().filter(is_restless).collect()
}

/// The events that matter to a test, each with whether it is available when its window opens.
type Concerns<'g> = HashMap<&'g str, bool>;

/// Whether the effect `now` shows nothing that `then` did not. A rip cannot see an event put another
/// back as it was at first, unless it tries that after a change.
fn is_within(now: &Effect, then: &Effect, concerns: &Concerns) -> bool {
    let agree = |now: &[String], then: &[String], unseen: Option<bool>| {
        let at_first = |id: &String| concerns.get(id.as_str()).copied();
        now.iter().all(|id| at_first(id).is_none() || then.contains(id))
            && then
                .iter()
                .all(|id| at_first(id).is_none_or(|on| Some(on) == unseen) || now.contains(id))
    };
    let [opens, opened] = [now, then].map(|e| e.opens.iter().map(|one| (&one.window, one.modal)));
    opens.eq(opened)
        && (&now.closes, &now.menu, now.exits) == (&then.closes, &then.menu, then.exits)
        && agree(&now.enables, &then.enables, Some(true))
        && agree(&now.disables, &then.disables, Some(false))
        && agree(&now.selects, &then.selects, None)
}

impl Comparison<'_> {
    /// Whether the old model allows a test, and the new rip saw its events do nothing new.
    pub(crate) fn behaves_alike(&self, test: &Test) -> bool {
        let [old, new] = [self.old, self.new].map(|graph| graph.model());
        let launches = old.launches.get(test.state()).zip(new.launches.get(test.state()));
        let walker = || Walker::start(self.old, test.state(), Knowledge::State);
        let launches = launches.filter(|_| self.method == Method::Faithful);
        let Some(((before, after), mut walker)) = launches.and_then(|both| Some((both, walker()?)))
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
        let steady = pairs.iter().filter(|(was, _)| !self.restless.contains(was.id.as_str()));
        let concerns = steady.map(|(was, _)| (&*was.id, !was.hidden && !was.disabled)).collect();
        is_within(after, before, &concerns)
            && !new.removed_edges.iter().any(|edge| pairs.iter().any(|(_, is)| is.id == edge.to))
            && pairs.iter().all(|(was, is)| self.does_nothing_new(was, is, &concerns))
    }

    fn does_nothing_new(&self, was: &Event, is: &Event, concerns: &Concerns) -> bool {
        let at_first = |event: &Event| (event.hidden, event.disabled, event.selected);
        // Such as a field that must now be filled in.
        let mut needs = is.cases.iter().flat_map(|case| &case.condition.after);
        (&was.id, &was.menu, &was.tab) == (&is.id, &is.menu, &is.tab)
            && (at_first(was) == at_first(is) || !concerns.contains_key(was.id.as_str()))
            && effects(is).all(|now| effects(was).any(|then| is_within(now, then, concerns)))
            && needs.all(|id| self.old.find(id).is_some())
    }
}
