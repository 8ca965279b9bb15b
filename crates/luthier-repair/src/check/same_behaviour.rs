//! Tests that the new model forbids only because its rip drew other conclusions.
//!
//! A rip tries an event in a few states and guesses what made the difference. Two rips of the same
//! behaviour may try other states, or guess otherwise. That is no change in the app, and a repair
//! for it would break a test that runs.

use std::collections::{HashMap, HashSet};

use luthier_model::{Effect, Event, Graph, Knowledge, Test, Walker};

use crate::{Comparison, Method};

/// A release seldom takes this many switchers from an event and gives it as many others.
const FEWEST_STRAYS: usize = 3;

/// For each event, those that enable or disable it and that the `other` model has too.
fn switchers<'g>(graph: &'g Graph, other: &Graph) -> HashMap<&'g str, HashSet<&'g str>> {
    let mut switchers = HashMap::<_, HashSet<_>>::new();
    for event in graph.events().iter().filter(|event| other.find(&event.id).is_some()) {
        for id in event.effects().flat_map(|effect| effect.enables.iter().chain(&effect.disables)) {
            switchers.entry(id.as_str()).or_default().insert(event.id.as_str());
        }
    }
    switchers
}

/// The events that the app switches on a timer. Each rip blames the steps that it happened to make.
fn restless(old: &Graph, new: &Graph) -> HashSet<String> {
    let new_switchers = switchers(new, old);
    let mut restless = HashSet::new();
    for (id, before) in switchers(old, new) {
        if let Some(after) = new_switchers.get(id)
            && before.difference(after).count() >= FEWEST_STRAYS
            && after.difference(&before).count() >= FEWEST_STRAYS
        {
            restless.insert(id.to_owned());
        }
    }
    restless
}

/// The events that matter to a test, each with whether it is available when its window opens.
type Concerns<'g> = HashMap<&'g str, bool>;

/// Whether the effect `now` shows nothing that `then` did not. A rip cannot see an event put another
/// back as it was at first, unless it tries that after a change.
fn is_within(now: &Effect, then: &Effect, concerns: &Concerns) -> bool {
    // `may_go_unseen` is told whether an event is available at first.
    let agree = |now: &[String], then: &[String], may_go_unseen: fn(bool) -> bool| {
        let at_first = |id: &String| concerns.get(id.as_str()).copied();
        now.iter().all(|id| at_first(id).is_none() || then.contains(id))
            && then.iter().all(|id| at_first(id).is_none_or(may_go_unseen) || now.contains(id))
    };
    let opens_now = now.opens.iter().map(|opened| (&opened.window, opened.modal));
    let opened_then = then.opens.iter().map(|opened| (&opened.window, opened.modal));
    opens_now.eq(opened_then)
        && (&now.closes, &now.menu, now.exits) == (&then.closes, &then.menu, then.exits)
        && agree(&now.enables, &then.enables, |is_available| is_available)
        && agree(&now.disables, &then.disables, |is_available| !is_available)
        && agree(&now.selects, &then.selects, |_| false)
}

impl Comparison<'_> {
    /// Whether the old model allows a test, and the new rip saw its events do nothing new.
    pub(crate) fn behaves_alike(&self, test: &Test) -> bool {
        if self.method != Method::Faithful {
            return false;
        }
        let (old, new) = (self.old.model(), self.new.model());
        let (Some(old_launch), Some(new_launch)) =
            (old.launches.get(test.state()), new.launches.get(test.state()))
        else {
            return false;
        };
        let Some(pairs) = self.old_and_new_events(test) else { return false };
        let restless = self.restless.get_or_init(|| restless(self.old, self.new));
        let steady = pairs.iter().filter(|(was, _)| !restless.contains(&was.id));
        let concerns = steady.map(|(was, _)| (&*was.id, !was.hidden && !was.disabled)).collect();
        let is_a_step = |id: &String| pairs.iter().any(|(_, is)| is.id == *id);
        is_within(new_launch, old_launch, &concerns)
            && !new.removed_edges.iter().any(|edge| is_a_step(&edge.to))
            && pairs.iter().all(|(was, is)| self.does_nothing_new(was, is, &concerns))
    }

    /// Each step's event in both models. `None` unless the old model allows the test, and the new
    /// rip could perform every step.
    fn old_and_new_events(&self, test: &Test) -> Option<Vec<(&Event, &Event)>> {
        let mut walker = Walker::start(self.old, test.state(), Knowledge::State)?;
        let mut pairs = Vec::new();
        for step in &test.steps {
            let located = self.locate_step(step);
            let (was, is) = (located.old?, located.new?);
            if walker.check(was).is_err() || !self.ever_enabled[is] || self.unexplored[is] {
                return None;
            }
            walker.perform(was, step.value());
            pairs.push((&self.old.events()[was], &self.new.events()[is]));
        }
        Some(pairs)
    }

    fn does_nothing_new(&self, was: &Event, is: &Event, concerns: &Concerns) -> bool {
        let at_first = |event: &Event| (event.hidden, event.disabled, event.selected);
        // Such as a field that must now be filled in.
        let mut needs = is.cases.iter().flat_map(|case| &case.condition.after);
        (&was.id, &was.menu, &was.tab) == (&is.id, &is.menu, &is.tab)
            && (at_first(was) == at_first(is) || !concerns.contains_key(was.id.as_str()))
            && is.effects().all(|now| was.effects().any(|then| is_within(now, then, concerns)))
            && needs.all(|id| self.old.find(id).is_some())
    }
}
