//! Which changes broke a test, and at which of its steps.

use std::fmt;

use luthier_model::{EventIx, Knowledge, Obstacle, Test, Walker};

use crate::Comparison;
use crate::diff::comparison::Located;
use crate::diff::values::ValueChange;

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

    /// The changes that broke an unusable test, in the order of its steps.
    pub fn causes(&self, test: &Test) -> Vec<Cause> {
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
            let is_left_out = walker.passes_over(step, here.new);
            if is_left_out && here.new.is_none() {
                continue;
            }
            let Some(event) = here.new else {
                blame(match here.old {
                    Some(old) if self.diff.unknown[old] => Change::Unknown(step.event.clone()),
                    Some(_) => Change::Deleted(step.event.clone()),
                    None if self.sample_for(step).is_some() => Change::Unknown(step.event.clone()),
                    None => Change::Unheard(step.event.clone()),
                });
                on_track = false;
                continue;
            };
            let id = &self.new.events()[event].id;
            if let Some(old) = here.old.filter(|&old| !self.keeps_its_id(old, event)) {
                blame(Change::Renamed { old: self.old.events()[old].id.clone(), new: id.clone() });
            }
            if is_left_out {
                continue;
            }
            if on_track && let Err(obstacle) = walker.check(event) {
                blame(self.why_unavailable(event, here.old, located[..ix].last(), obstacle));
                on_track = false;
            }
            if !simulates {
                on_track = true;
            }
            walker.perform(event, step.cue());
        }
        causes.extend(self.stale_targets(test));
        causes.extend(self.renamed_values(test));
        if causes.is_empty() {
            causes.extend(self.parting_from_the_trail(test));
        }
        causes.sort_by_key(|cause| cause.step);
        // A person was seen to get past the model's obstacles, so those are not to blame.
        let is_of_the_release =
            |cause: &Cause| matches!(cause.change, Change::Renamed { .. } | Change::Deleted(_));
        if causes.iter().any(is_of_the_release) && self.recorded_translation(test).is_some() {
            causes.retain(is_of_the_release);
        }
        causes
    }

    /// The steps and expectations of a test whose row or column has another name now.
    pub fn renamed_values(&self, test: &Test) -> impl Iterator<Item = Cause> {
        self.value_changes(test).map(|ValueChange { step, event, before, now }| {
            let why = format!("has \"{}\" where it had \"{before}\"", now.value);
            Cause { step, change: Change::Unavailable { event: event.to_owned(), why } }
        })
    }

    /// Where the new rip had to take another step than the test's, which the model allows.
    fn parting_from_the_trail(&self, test: &Test) -> Option<Cause> {
        let mut passages = self.own_trail(test)?.steps.iter().peekable();
        let (position, step) = test.steps.iter().enumerate().find(|(_, step)| {
            let passage = passages.next_if(|passage| self.new.is_passage_of(passage, step));
            passage.is_none() && !step.is_optional()
        })?;
        let passage = passages.next()?;
        let why = format!("now needs \"{}\" first", passage.event);
        Some(Cause {
            step: position,
            change: Change::Unavailable { event: step.event.clone(), why },
        })
    }

    /// The change behind an obstacle to the new `event`, which was `old_event`.
    fn why_unavailable(
        &self,
        event: EventIx,
        old_event: Option<EventIx>,
        previous: Option<&Located>,
        obstacle: Obstacle,
    ) -> Change {
        let id = |event: EventIx| &self.new.events()[event].id;
        if let Some(previous) = previous.and_then(|step| step.new)
            && self.unexplored[previous]
        {
            return Change::Unknown(id(previous).clone());
        }
        let old_edge = previous.and_then(|step| step.old).zip(old_event);
        let why = match (obstacle, old_edge) {
            (Obstacle::NoEdge { .. }, Some((from, to))) if self.diff.followers_lost(from)[to] => {
                let old_id = |event: EventIx| self.old.events()[event].id.clone();
                return Change::EdgeDeleted { from: old_id(from), to: old_id(to) };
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
