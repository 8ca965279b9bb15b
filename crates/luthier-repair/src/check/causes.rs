//! The checker: whether a test is legal in the new model, and if not, which changes broke it.

use std::fmt;

use luthier_model::{EventIx, Expectation, Knowledge, Obstacle, Test, Walker};

use crate::Comparison;
use crate::repair::expectations::is_about_sight;

/// A reason why tests are unusable. Tests that one change broke have equal values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    StateGone(String),
    Deleted(String),
    /// The new rip did not reach this event, or did not look behind it.
    Unknown(String),
    /// Neither model has this event.
    Unheard(String),
    Renamed {
        old: String,
        new: String,
    },
    EdgeDeleted {
        from: String,
        to: String,
    },
    /// The event is in the new model, but cannot be performed at this point.
    Unavailable {
        event: String,
        why: String,
    },
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StateGone(state) => write!(f, "the new model has no initial state \"{state}\""),
            Self::Deleted(event) => write!(f, "\"{event}\" was deleted"),
            Self::Unknown(event) => write!(f, "the new rip did not explore \"{event}\""),
            Self::Unheard(event) => write!(f, "\"{event}\" is in neither model"),
            Self::Renamed { old, new } => write!(f, "\"{old}\" is now \"{new}\""),
            Self::EdgeDeleted { from, to } => write!(f, "\"{to}\" no longer follows \"{from}\""),
            Self::Unavailable { event, why } => write!(f, "\"{event}\" {why}"),
        }
    }
}

/// A change, and where a test runs into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Counted from 0.
    pub step: usize,
    pub change: Change,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.change {
            Change::StateGone(_) => self.change.fmt(f),
            _ => write!(f, "step {}: {}", self.step + 1, self.change),
        }
    }
}

impl Comparison<'_> {
    /// Whether `test` is legal in the new model exactly as written, as far as a model can tell.
    pub fn is_usable(&self, test: &Test) -> bool {
        (self.is_legal(test) || self.behaves_alike(test))
            && self.stale_targets(test).next().is_none()
            || self.is_witnessed(test) && self.is_untouched_beyond_the_model(test)
    }

    /// Whether a test is usable only because the two rips give no reason to think otherwise.
    pub fn has_the_benefit_of_the_doubt(&self, test: &Test) -> bool {
        !self.is_legal(test) && self.behaves_alike(test)
    }

    /// Whether a test needs what the release removed, so that no replay could pass.
    pub fn is_surely_broken(&self, test: &Test) -> bool {
        let is_gone =
            |cause: &Cause| matches!(cause.change, Change::Deleted(_) | Change::StateGone(_));
        self.causes(test).iter().any(is_gone)
    }

    /// The changes that broke an unusable test, in words.
    pub fn what_broke(&self, test: &Test) -> String {
        self.causes(test).iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    }

    pub(crate) fn is_legal(&self, test: &Test) -> bool {
        let Some(mut walker) = Walker::start(self.new, test.state(), self.knowledge()) else {
            return false;
        };
        test.steps.iter().all(|step| {
            let is_possible = |&event: &EventIx| match walker.check(event) {
                // An open submenu leaves the other items of its menu within reach.
                Err(Obstacle::MenuClosed(_)) => walker.shows(event) && walker.is_enabled(event),
                other => other.is_ok(),
            };
            let event = self.new.resolve(&step.event).filter(is_possible);
            event.map(|event| walker.perform(event, step.value())).is_some()
        })
    }

    /// The expectations whose widgets now go by another name.
    pub(crate) fn stale_targets(&self, test: &Test) -> impl Iterator<Item = Cause> {
        let after_steps = test.steps.iter().map(|step| &step.then).enumerate();
        let lists = [(0, &test.at_start)].into_iter().chain(after_steps);
        let targets = lists.flat_map(|(step, list)| list.iter().map(move |e| (step, e)));
        // A short address may still fit a widget that is now out of sight in another tab.
        let is_stale = |expectation: &Expectation| match self.new.resolve(&expectation.target) {
            Some(new) if is_about_sight(expectation) => {
                self.old.resolve(&expectation.target).is_some_and(|old| {
                    self.old.events()[old].tab != self.new.events()[new].tab
                        && !self.keeps_its_id(old, new)
                })
            }
            found => found.is_none(),
        };
        targets.filter(move |(_, one)| is_stale(one)).filter_map(
            |(step, Expectation { target: old, .. })| {
                Some(Cause {
                    step,
                    change: Change::Renamed { old: old.clone(), new: self.renamed(old)? },
                })
            },
        )
    }

    /// The changes that broke an unusable test, in the order of its steps.
    pub(crate) fn causes(&self, test: &Test) -> Vec<Cause> {
        let located = self.locate(&test.steps);
        let Some(mut walker) = Walker::start(self.new, test.state(), self.knowledge()) else {
            return vec![Cause { step: 0, change: Change::StateGone(test.state().to_owned()) }];
        };
        let simulates = self.new.is_ripped() && self.knowledge() == Knowledge::State;
        let mut causes = Vec::new();
        // After a break the graph can judge the next pair, but a simulation has lost its state.
        let mut on_track = true;
        for (ix, (step, here)) in test.steps.iter().zip(&located).enumerate() {
            let mut blame = |change| causes.push(Cause { step: ix, change });
            let Some(event) = here.new else {
                blame(match here.old {
                    Some(old) if self.diff.unknown[old] => Change::Unknown(step.event.clone()),
                    Some(_) => Change::Deleted(step.event.clone()),
                    None => Change::Unheard(step.event.clone()),
                });
                on_track = false;
                continue;
            };
            let id = &self.new.events()[event].id;
            if let Some(old) = here.old.filter(|&old| !self.keeps_its_id(old, event)) {
                blame(Change::Renamed { old: self.old.events()[old].id.clone(), new: id.clone() });
            }
            if let (true, Err(obstacle)) = (on_track, walker.check(event)) {
                let previous = located[..ix].last();
                blame(match previous.and_then(|step| step.new).filter(|&e| self.unexplored[e]) {
                    Some(unexplored) => Change::Unknown(self.new.events()[unexplored].id.clone()),
                    None => self.explain(
                        event,
                        previous.and_then(|step| step.old).zip(here.old),
                        obstacle,
                    ),
                });
                on_track = false;
            }
            on_track |= !simulates;
            walker.perform(event, step.value());
        }
        causes.extend(self.stale_targets(test));
        causes.sort_by_key(|cause| cause.step);
        let is_news =
            |cause: &Cause| matches!(cause.change, Change::Renamed { .. } | Change::Deleted(_));
        if self.is_witnessed(test) && self.translation(test).is_some() && causes.iter().any(is_news)
        {
            causes.retain(is_news);
        }
        causes
    }

    /// `edge` is the pair of old events that ends in this step.
    fn explain(&self, event: EventIx, edge: Option<(EventIx, EventIx)>, why: Obstacle) -> Change {
        let id = |event: EventIx| &self.new.events()[event].id;
        let why = match (why, edge) {
            (Obstacle::NoEdge { .. }, Some((from, to))) if self.diff.followers_lost(from)[to] => {
                let [from, to] = [from, to].map(|event| self.old.events()[event].id.clone());
                return Change::EdgeDeleted { from, to };
            }
            (Obstacle::NoEdge { after: Some(last) }, _) => {
                format!("does not follow \"{}\"", id(last))
            }
            (Obstacle::NoEdge { after: None }, _) => "is not available at the start".to_owned(),
            (Obstacle::Exited, _) => "comes after the app has exited".to_owned(),
            (Obstacle::WindowClosed(name), _) => format!("is in \"{name}\", which is not open"),
            (Obstacle::BehindModal(name), _) => format!("is behind the dialog \"{name}\""),
            (Obstacle::MenuClosed(name), _) => format!("is in the closed menu \"{name}\""),
            (Obstacle::MenuOpen(name), _) => format!("is outside the open menu \"{name}\""),
            (Obstacle::TabNotSelected(tab), _) => format!("needs the tab \"{}\"", id(tab)),
            (Obstacle::Disabled, _) => "is disabled or hidden".to_owned(),
        };
        Change::Unavailable { event: id(event).clone(), why }
    }
}
