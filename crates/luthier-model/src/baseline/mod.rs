//! The GUI's states during each test on a good version, against which later runs are compared.
//!
//! One state is stored whole, and each other as its change from the one before. Equal changes are
//! stored once, so the file grows with what the tests do and not with the size of the GUI.

mod masks;
mod oracle;
mod state;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::files::{self, FileError};
use crate::model::is_default;
use crate::{Environment, Step, Test};
pub use masks::{Mask, Masks};
pub use oracle::{Mismatch, Oracle};
use state::Change;
pub use state::{Difference, GuiState, Properties, SHOWN, TITLE};

/// The GUI's states during each test of a suite.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    format: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub environment: Option<Environment>,
    /// A repair brought it over from the release before, and it has not been accepted since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried: bool,
    /// What differed between two runs on the good version.
    pub masks: BTreeSet<Mask>,
    first: GuiState,
    changes: IndexSet<Change>,
    tests: BTreeMap<String, Trace>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Trace {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    state: Option<String>,
    steps: Vec<Step>,
    /// For the start and each step, a position in `changes`, or `null` if nothing is expected.
    changes: Vec<Option<usize>>,
}

/// The state at the start of a test and after each step, where one is expected.
pub type States = Vec<Option<GuiState>>;

impl Baseline {
    pub fn new(environment: Option<Environment>) -> Self {
        Self {
            format: files::FORMAT,
            environment,
            carried: false,
            masks: BTreeSet::new(),
            first: GuiState::default(),
            changes: IndexSet::new(),
            tests: BTreeMap::new(),
        }
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        let expected = "expected a baseline, as `luthier replay --save-baseline` writes";
        let baseline: Self = files::read_json(path, expected)?;
        files::check_format(path, baseline.format)?;
        for (name, trace) in &baseline.tests {
            let dangles = trace.changes.iter().flatten().any(|&ix| ix >= baseline.changes.len());
            if dangles || trace.changes.len() > trace.steps.len() + 1 {
                let message = format!("the `changes` of \"{name}\" are damaged; save it again");
                return Err(FileError::new(path, message));
            }
        }
        Ok(baseline)
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        files::write_json(path, self)
    }

    /// The tests that it has states for.
    pub fn tests(&self) -> impl Iterator<Item = Test> {
        self.tests.iter().map(|(name, Trace { state, steps, .. })| Test {
            name: name.clone(),
            state: state.clone(),
            steps: steps.clone(),
            ..Test::default()
        })
    }

    /// Adds a test, or replaces it.
    pub fn insert(&mut self, test: &Test, states: &[Option<GuiState>]) {
        if self.changes.is_empty() {
            self.first = states.iter().flatten().next().cloned().unwrap_or_default();
        }
        let mut before = &self.first;
        let mut changes = Vec::new();
        for state in states {
            changes.push(state.as_ref().map(|state| {
                let change = std::mem::replace(&mut before, state).change_to(state);
                self.changes.insert_full(change).0
            }));
        }
        let steps = test.steps.iter().map(Step::bare).collect();
        self.tests.insert(test.name.clone(), Trace { state: test.state.clone(), steps, changes });
    }

    fn trace(&self, test: &Test) -> Option<&Trace> {
        self.tests.get(&test.name).filter(|trace| {
            (&trace.state, trace.steps.len()) == (&test.state, test.steps.len())
                && trace.steps.iter().zip(&test.steps).all(|(a, b)| a.acts_like(b))
        })
    }

    /// Whether it has this test, with these very steps.
    pub fn has(&self, test: &Test) -> bool {
        self.trace(test).is_some()
    }

    pub fn states(&self, test: &Test) -> Option<States> {
        let mut state = self.first.clone();
        let states = self.trace(test)?.changes.iter().map(|&change| {
            state.apply(&self.changes[change?]);
            Some(state.clone())
        });
        Some(states.collect())
    }

    /// The same, in a fixed order and without what is masked or no longer used.
    pub fn compacted(&self) -> Self {
        let mut compact = Self::new(self.environment.clone());
        let masks = Masks::new(&self.masks);
        for test in self.tests() {
            let mut states = self.states(&test).unwrap_or_default();
            states.iter_mut().flatten().for_each(|state| masks.erase(state));
            compact.insert(&test, &states);
        }
        Self { carried: self.carried, masks: self.masks.clone(), ..compact }
    }

    /// What differs in the tests that both have, each with the name of its test.
    pub fn differences_to(&self, other: &Self, users: &[Mask]) -> Vec<(String, Difference)> {
        let masks = Masks::new(self.masks.iter().chain(&other.masks).chain(users));
        let mut found = IndexSet::new();
        for test in self.tests() {
            let Some((ours, theirs)) = self.states(&test).zip(other.states(&test)) else {
                continue;
            };
            for (a, b) in ours.iter().zip(&theirs).filter_map(|(a, b)| a.as_ref().zip(b.as_ref())) {
                let shown = masks.differences(a, b).into_iter();
                found.extend(shown.map(|difference| (test.name.clone(), difference)));
            }
        }
        found.into_iter().collect()
    }

    /// Masks what a second run of a test shows to be unstable. Where the two runs open different
    /// windows, nothing more is expected of the test, and the number of that step is returned.
    pub fn stabilise(&mut self, test: &Test, second: &[GuiState]) -> Option<usize> {
        let mut states = self.states(test)?;
        let parts = |(a, b): (&Option<GuiState>, &GuiState)| {
            a.as_ref().is_some_and(|a| !a.windows().eq(b.windows()))
        };
        let parting = states.iter().zip(second).position(parts);
        let parting = parting.or((second.len() < states.len()).then_some(second.len()));
        states.truncate(parting.unwrap_or(usize::MAX));
        self.insert(test, &states);
        self.mask_what_differs(test, second);
        parting
    }

    /// `other` is a run of the test, or of its beginning, on the same version.
    pub fn mask_what_differs(&mut self, test: &Test, other: &[GuiState]) {
        let states = self.states(test).unwrap_or_default();
        let pairs = states.iter().zip(other).filter_map(|(a, b)| Some((a.as_ref()?, b)));
        for (first, second) in pairs.take_while(|(a, b)| a.windows().eq(b.windows())) {
            self.masks.extend(first.differences(second).into_iter().map(|difference| {
                let Difference { widget, property, .. } = difference;
                Mask { widget, property: Some(property).filter(|name| name != SHOWN) }
            }));
        }
    }
}
