//! Whether a suite or a model fits the app as it is configured.

use std::path::Path;

use luthier_model::text::suggestion;
use luthier_model::{Address, DEFAULT_STATE, Environment, FileError, Graph, Suite};

use super::Live;
use crate::output;

impl Live {
    /// The names of the initial states, the default one first.
    pub(super) fn states(&self) -> Vec<String> {
        let named = self.config.states.keys().filter(|&name| name != DEFAULT_STATE).cloned();
        std::iter::once(DEFAULT_STATE.to_owned()).chain(named).collect()
    }

    pub fn check_state(&self, state: &str) -> Result<(), String> {
        let states = self.states();
        if states.iter().any(|known| known == state) {
            return Ok(());
        }
        let hint = suggestion(state, states.iter().map(String::as_str));
        Err(format!("{} has no initial state \"{state}\"{hint}", self.config.path.display()))
    }

    /// Refuses a suite that could never run.
    pub fn check_suite(&self, suite: &Suite) -> Result<(), FileError> {
        for (position, test) in suite.tests.iter().enumerate() {
            let error = |why: String| suite.error(position, why);
            self.check_state(test.state()).map_err(error)?;
            for step in &test.steps {
                let parsed = step.event.parse::<Address>();
                parsed
                    .map_err(|why| error(format!("\"{}\" is not an address: {why}", step.event)))?;
            }
        }
        self.check_values(suite)
    }

    /// Refuses a suite that would type a secret's placeholder as it is written.
    pub fn check_values(&self, suite: &Suite) -> Result<(), FileError> {
        for (position, test) in suite.tests.iter().enumerate() {
            let mut values = test.steps.iter().filter_map(|step| step.value());
            if let Some(name) = values.find_map(|value| self.variables.undeclared(value)) {
                let file = self.config.path.display();
                return Err(suite.error(position, format!(
                    "uses ${{env:{name}}}; to let tests read that variable, add `secrets = [\"{name}\"]` to [app] in {file}"
                )));
            }
        }
        Ok(())
    }

    /// Refuses a model whose tests could not be started, and warns of other settings.
    pub fn check_model(&self, graph: &Graph, path: &Path) -> Result<(), FileError> {
        self.compare_environment(graph, path);
        graph
            .states()
            .try_for_each(|state| self.check_state(state))
            .map_err(|why| FileError::new(path, why))
    }

    pub fn compare_environment(&self, graph: &Graph, path: &Path) {
        self.compare_with(graph.model().environment.as_ref(), path);
    }

    /// Warns if the file at `path` was made in another environment.
    pub fn compare_with(&self, theirs: Option<&Environment>, path: &Path) {
        if let Some(theirs) = theirs.filter(|&theirs| *theirs != self.environment) {
            let (path, ours) = (path.display(), &self.environment);
            output::note(format_args!(
                "warning: {path} was made with {theirs}, and this run has {ours}"
            ));
        }
    }
}
