//! Sums up the observations of one event as an effect, and cases for where it does something else.

use luthier_model::{Case, Condition, Effect};

use super::effects::FirstLooks;
use super::samples::Sample;
use crate::rip::plan::Observation;

/// One part of a condition.
#[derive(Clone, Copy)]
enum Clause<'a> {
    Value(&'a str),
    NoWait,
    State(&'a str),
    OpenedBy(&'a str),
    Enabled(&'a str),
    Disabled(&'a str),
    After(&'a str),
    Holds(&'a str, &'a str),
}

/// What an event does where all the clauses hold. Of several rules that apply, the last counts.
struct Rule<'a> {
    clauses: Vec<Clause<'a>>,
    is_of_a_test: bool,
    effect: Effect,
}

impl<'a> Sample<'a> {
    /// Whether it came after the same events as `other`, but for one.
    fn lacks_one_of(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.seen.history.performed, &other.seen.history.performed);
        let shared = theirs.iter().filter(|id| own.contains(id));
        own.len() + 1 == theirs.len() && shared.eq(own) && self.opener() == other.opener()
    }

    fn meets(&self, clause: Clause) -> bool {
        let Observation { history, transition, .. } = self.seen;
        match clause {
            Clause::Value(value) => transition.step.value() == Some(value),
            Clause::NoWait => !transition.step.waits(),
            Clause::State(state) => history.state == state,
            Clause::OpenedBy(id) => self.opener() == Some(id),
            Clause::Enabled(id) => transition.before.is_enabled(id),
            Clause::Disabled(id) => !transition.before.is_enabled(id),
            Clause::After(id) => history.has_performed(id),
            Clause::Holds(id, value) => history.values.get(id).is_some_and(|held| held == value),
        }
    }

    /// Whether a walker that applied `effect` here would be right.
    fn bears_out(&self, effect: &Effect, looks: &FirstLooks) -> bool {
        let own = &self.effect;
        let within = |part: &[String], whole: &[String]| part.iter().all(|id| whole.contains(id));
        let holds_afterwards = self.seen.transition.after.as_ref().is_none_or(|after| {
            let unseen = |id: &str| !looks.is_in_sight(id, after);
            let is_selected = |id: &str| after.selected.contains(id);
            effect.enables.iter().all(|id| after.is_enabled(id) || unseen(id))
                && effect.disables.iter().all(|id| !after.is_enabled(id))
                && effect.selects.iter().all(|id| is_selected(id) || unseen(id))
        });
        (&own.closes, &own.opens, &own.menu) == (&effect.closes, &effect.opens, &effect.menu)
            && (own.exits, &own.fault) == (effect.exits, &effect.fault)
            && within(&own.enables, &effect.enables)
            && within(&own.disables, &effect.disables)
            && within(&own.selects, &effect.selects)
            && holds_afterwards
    }

    /// What is true here and might be the reason for a difference from `rivals`, likeliest first.
    fn clauses(&'a self, rivals: &[&'a Self], looks: &FirstLooks) -> Vec<Clause<'a>> {
        let Observation { history, transition, .. } = self.seen;
        let samples = || std::iter::once(self).chain(rivals.iter().copied());
        let changed = samples().flat_map(|s| s.effect.enables.iter().chain(&s.effect.disables));
        let shown = samples().flat_map(|sample| sample.seen.transition.before.events.keys());
        let ids = changed.map(String::as_str).chain(shown.map(|id| &**id));
        let mut clauses = Vec::from_iter(self.opener().map(Clause::OpenedBy));
        for id in ids.filter(|id| looks.is_lasting(id)) {
            let is_enabled = transition.before.is_enabled(id);
            clauses.push(if is_enabled { Clause::Enabled(id) } else { Clause::Disabled(id) });
        }
        clauses.push(Clause::State(&history.state));
        clauses.extend(history.performed.iter().rev().map(|id| Clause::After(id)));
        clauses.extend(history.values.iter().map(|(id, value)| Clause::Holds(id, value)));
        clauses
    }

    /// Few clauses that hold here and for none of the `rivals`, if the model can tell them apart.
    fn tell_from(
        &'a self,
        mut rivals: Vec<&'a Self>,
        usual_value: Option<&str>,
        looks: &FirstLooks,
    ) -> Option<Vec<Clause<'a>>> {
        let value = self.seen.transition.step.value().filter(|&value| Some(value) != usual_value);
        let mut chosen: Vec<Clause> = value.map(Clause::Value).into_iter().collect();
        if !self.seen.transition.step.waits() && self.seen.transition.step.value().is_none() {
            chosen.push(Clause::NoWait);
        }
        // Nobody knows which of a form's values could be another, so the case needs them all.
        chosen.extend(self.found_values.iter().map(|&(id, value)| Clause::Holds(id, value)));
        chosen
            .extend(self.opener().filter(|_| !self.found_values.is_empty()).map(Clause::OpenedBy));
        loop {
            rivals.retain(|rival| chosen.iter().all(|&clause| rival.meets(clause)));
            if rivals.is_empty() {
                return Some(chosen);
            }
            let rivals_left =
                |clause: &Clause| rivals.iter().filter(|rival| rival.meets(*clause)).count();
            let best = self.clauses(&rivals, looks).into_iter().min_by_key(rivals_left)?;
            if rivals_left(&best) == rivals.len() {
                return None;
            }
            chosen.push(best);
        }
    }
}

fn joined(a: &Effect, b: &Effect) -> Effect {
    let both = |a: &[String], b: &[String]| {
        a.iter().chain(b.iter().filter(|id| !a.contains(id))).cloned().collect()
    };
    Effect {
        enables: both(&a.enables, &b.enables),
        disables: both(&a.disables, &b.disables),
        selects: both(&a.selects, &b.selects),
        ..a.clone()
    }
}

/// The first sample gives the usual effect. One that no condition can set apart is left out.
pub fn summarise(samples: &[Sample], looks: &FirstLooks) -> (Effect, Vec<Case>) {
    let Some(first) = samples.first() else { return Default::default() };
    let usual_value = first.seen.transition.step.value();
    let mut rules =
        vec![Rule { clauses: Vec::new(), is_of_a_test: false, effect: first.effect.clone() }];
    let mut explained = vec![first];
    for (position, sample) in samples.iter().enumerate().skip(1) {
        let current = rule_for(&rules, sample);
        let wider = joined(&rules[current].effect, &sample.effect);
        let mut under_it = explained.iter().filter(|other| rule_for(&rules, other) == current);
        if sample.bears_out(&wider, looks) && under_it.all(|other| other.bears_out(&wider, looks)) {
            // The sample only shows more of what its rule says.
            rules[current].effect = wider;
        } else {
            // The probes that left out one field each come later, and show which fields matter.
            let narrower =
                samples[position + 1..].iter().filter(|later| later.lacks_one_of(sample));
            let others = explained.iter().copied().chain(narrower);
            let rivals = others.filter(|other| !other.bears_out(&sample.effect, looks)).collect();
            let Some(clauses) = sample.tell_from(rivals, usual_value, looks) else { continue };
            let is_of_a_test = sample.seen.is_of_a_test;
            rules.push(Rule { clauses, is_of_a_test, effect: sample.effect.clone() });
        }
        explained.push(sample);
    }
    // A rule with no clause always applies, and so hides all before it.
    let usual = rules.iter().rposition(|rule| rule.clauses.is_empty()).unwrap_or(0);
    let as_case = |rule: Rule| Case {
        condition: condition(&rule.clauses),
        only_in_tests: rule.is_of_a_test,
        effect: rule.effect,
    };
    let cases = rules.drain(usual + 1..).map(as_case).collect();
    (rules.swap_remove(usual).effect, cases)
}

/// The position of the last rule that applies to a sample. The first rule applies to all.
fn rule_for(rules: &[Rule], sample: &Sample) -> usize {
    let applies = |rule: &Rule| rule.clauses.iter().all(|&clause| sample.meets(clause));
    rules.iter().rposition(applies).unwrap_or(0)
}

fn condition(clauses: &[Clause]) -> Condition {
    let mut condition = Condition::default();
    for &clause in clauses {
        match clause {
            Clause::Value(value) => condition.value = Some(value.to_owned()),
            Clause::NoWait => condition.wait = Some(false),
            Clause::State(state) => condition.state = Some(state.to_owned()),
            Clause::OpenedBy(id) => condition.opened_by = Some(id.to_owned()),
            Clause::Enabled(id) => condition.enabled.push(id.to_owned()),
            Clause::Disabled(id) => condition.disabled.push(id.to_owned()),
            Clause::After(id) => condition.after.push(id.to_owned()),
            Clause::Holds(id, value) => {
                drop(condition.holds.insert(id.to_owned(), value.to_owned()))
            }
        }
    }
    condition
}
