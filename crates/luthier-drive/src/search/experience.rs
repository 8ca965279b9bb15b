//! What the launches of a search have taught, and how promising each event is in the light of it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use luthier_model::{Model, Step};
use serde::{Deserialize, Serialize};

use super::legs::{Mark, mark};
use crate::rip::{Id, View};
use crate::values::Values;

/// The worth of an event that was never performed, where that of a dull one tends to nothing.
const UNTRIED: f64 = 30.0;

/// How much of its worth an event passes to one that brings it.
const PASSED_ON: f64 = 0.3;
const MOST_PROMISE: f64 = 60.0;

/// After it has ended so many launches, an event is in the way of the search.
const STRIKES: u32 = 3;
const MOST_EPISODES: usize = 200;

#[derive(Clone, Debug, Default)]
struct Record {
    times: u32,
    /// From 0 to 1, how much its latest tries have gained.
    gain: f64,
    strikes: u32,
    is_slow: bool,
    /// The events that were enabled after it, and not before.
    brings: IndexSet<Id>,
}

/// Steps that changed what the app holds or offers, and are worth making again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Episode {
    pub steps: Rc<[Step]>,
    /// The events that were enabled after it, and not before.
    pub brought: Rc<[Id]>,
}

/// What one launch adds to the experience.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Lesson {
    Tried {
        event: Id,
        situation: u64,
        has_gained: bool,
        is_slow: bool,
        brought: Vec<Id>,
    },
    Ended {
        event: Id,
        has_exited: bool,
    },
    /// By the form's key. `None` if no values were found.
    Completed {
        form: String,
        values: Option<Values>,
    },
    Episode(Episode),
    /// The app's fields that decide whether an event is enabled, and those that it writes.
    Code {
        event: Id,
        reads: Vec<String>,
        writes: Vec<String>,
    },
}

#[derive(Clone, Default)]
pub struct Experience {
    /// Reaching one of these is no gain.
    pub claimed: HashSet<Mark>,
    /// The events to enable, if that is all that counts as a gain. Each is under its mark.
    pub goals: IndexMap<Mark, Id>,
    episodes: IndexMap<u64, Episode>,
    /// For each form, the values that it has accepted, and how often none were found.
    pub forms: HashMap<String, (Option<Values>, usize)>,
    /// What a model says that each field takes.
    pub model_values: Values,
    pub reads: IndexMap<Id, Vec<String>>,
    writes: HashMap<Id, Vec<String>>,
    records: HashMap<Id, Record>,
    /// How often each event was tried in each situation.
    situations: HashMap<u64, u32>,
}

impl Experience {
    /// With `has_tried_all`, what the rip performed is not new to this search either.
    pub fn of(model: &Model, has_tried_all: bool) -> Self {
        let mut experience = Self::default();
        let mut by_window = HashMap::<&str, Vec<Id>>::new();
        for event in &model.events {
            let window = event.window.as_deref().unwrap_or_default();
            by_window.entry(window).or_default().push(event.id.as_str().into());
        }
        for event in &model.events {
            let record = experience.records.entry(event.id.as_str().into()).or_default();
            for effect in event.effects() {
                record.brings.extend(effect.enables.iter().map(|id| id.as_str().into()));
                let opened = effect.opens.iter().filter_map(|it| by_window.get(it.window.as_str()));
                record.brings.extend(opened.flatten().cloned());
            }
            // It would cut a walk short, and so waits until there is little else to do.
            if event.effect.exits || event.effect.fault.is_some() {
                (record.times, record.strikes) = (1, STRIKES - 1);
            }
            if has_tried_all {
                let acts = event.signs.as_ref().is_some_and(|signs| !signs.changes.is_empty());
                let enables = event.effects().any(|effect| !effect.enables.is_empty());
                (record.times, record.gain) = (1, if acts || enables { 0.7 } else { 0.0 });
                let always_ends = event.effects().all(|it| it.exits || it.fault.is_some());
                record.strikes = if always_ends || event.avoid { STRIKES } else { 0 };
            }
            experience.model_values.extend(event.value.clone().map(|it| (event.id.clone(), it)));
        }
        for way in model.ways.values() {
            let last =
                way.steps.last().and_then(|last| experience.records.get(last.event.as_str()));
            let brought = last.into_iter().flat_map(|record| record.brings.clone()).collect();
            experience
                .learn(&Lesson::Episode(Episode { steps: way.steps.clone().into(), brought }));
        }
        experience
    }

    pub fn learn(&mut self, lesson: &Lesson) {
        match lesson {
            Lesson::Tried { event, situation, has_gained, is_slow, brought } => {
                let record = self.records.entry(event.clone()).or_default();
                record.times += 1;
                record.gain = 0.6 * record.gain + if *has_gained { 0.4 } else { 0.0 };
                record.is_slow = *is_slow;
                record.brings.extend(brought.iter().cloned());
                *self.situations.entry(mark((event, situation))).or_default() += 1;
            }
            Lesson::Ended { event, has_exited } => {
                let record = self.records.entry(event.clone()).or_default();
                // One that has mostly done no harm failed for the state that it met.
                record.strikes +=
                    if *has_exited { STRIKES } else { 1 + u32::from(record.times <= 1) };
            }
            Lesson::Completed { form, values } => {
                let (accepted, failures) = self.forms.entry(form.clone()).or_default();
                *failures += usize::from(values.is_none());
                *accepted = accepted.take().or(values.clone());
            }
            Lesson::Episode(episode) => {
                let events = Vec::from_iter(episode.steps.iter().map(|step| &step.event));
                if self.episodes.len() < MOST_EPISODES || !episode.brought.is_empty() {
                    self.episodes.entry(mark(events)).or_insert_with(|| episode.clone());
                }
            }
            Lesson::Code { event, reads, writes } => {
                self.reads.insert(event.clone(), reads.clone());
                self.writes.insert(event.clone(), writes.clone());
            }
        }
    }

    pub fn is_a_gain(&self, mark: &Mark) -> bool {
        !self.claimed.contains(mark) && (self.goals.is_empty() || self.goals.contains_key(mark))
    }

    pub fn has_read_the_code_of(&self, event: &str) -> bool {
        self.writes.contains_key(event)
    }

    /// The app's fields that keep the open goals disabled.
    pub fn wanted_fields(&self) -> HashSet<&str> {
        let open = self.goals.iter().filter(|(mark, _)| !self.claimed.contains(mark));
        open.filter_map(|(_, goal)| self.reads.get(goal)).flatten().map(String::as_str).collect()
    }

    /// What performing an event may gain by itself.
    fn worth(&self, event: &str, wanted_fields: &HashSet<&str>) -> f64 {
        let writes = self.writes.get(event).map_or(&[][..], Vec::as_slice);
        let may_enable = writes.iter().any(|field| wanted_fields.contains(field.as_str()));
        let own = match self.records.get(event) {
            Some(record) if record.strikes >= STRIKES => 0.0,
            Some(record) if record.times > 0 => {
                (1.0 + 10.0 * record.gain)
                    / f64::from(record.times).sqrt()
                    / f64::from(1 + 3 * record.strikes)
            }
            _ => UNTRIED,
        };
        if may_enable { 5.0 * own } else { own }
    }

    /// What the events that it brings may gain, and those that they bring in turn.
    fn promise(
        &self,
        event: &str,
        view: &View,
        wanted_fields: &HashSet<&str>,
        depth: usize,
    ) -> f64 {
        let brought = self.records.get(event).into_iter().flat_map(|record| &record.brings);
        let of_one = |id: &Id| {
            let further =
                if depth > 0 { self.promise(id, view, wanted_fields, depth - 1) } else { 0.0 };
            PASSED_ON * self.worth(id, wanted_fields) + further / 2.0
        };
        brought.filter(|id| !view.is_enabled(id)).map(of_one).sum::<f64>().min(MOST_PROMISE)
    }

    /// Each episode, with what the events may gain that it would bring now.
    pub fn episodes(&self, view: &View, wanted_fields: &HashSet<&str>) -> Vec<(&Episode, f64)> {
        let worth = |episode: &Episode| {
            let brought = episode.brought.iter().filter(|id| !view.is_enabled(id));
            1.0 + brought.map(|id| 1.0 + self.worth(id, wanted_fields)).sum::<f64>()
        };
        self.episodes.values().map(|episode| (episode, worth(episode))).collect()
    }

    /// How often to choose an event, beside others.
    pub fn weight(
        &self,
        event: &Id,
        situation: u64,
        view: &View,
        wanted_fields: &HashSet<&str>,
    ) -> f64 {
        let record = self.records.get(event);
        if record.is_some_and(|record| record.strikes >= STRIKES) {
            return 0.0;
        }
        let here = self.situations.get(&mark((event, &situation))).copied().unwrap_or(0);
        let own = self.worth(event, wanted_fields) * 3.0 / f64::from(1 + 2 * here);
        // What it once brought may not come again, so that wears off too.
        let promise = self.promise(event, view, wanted_fields, 1) / f64::from(1 + here / 2);
        (own + promise) / if record.is_some_and(|record| record.is_slow) { 8.0 } else { 1.0 }
    }
}
