//! The inputs that all jobs on two versions of an app share.

use std::path::{Path, PathBuf};

use luthier_model::{FileError, Graph, digest};
use luthier_repair::{Comparison, Decisions, Method};

use crate::Stream;

const DEFAULT_DECISIONS: &str = "luthier-decisions.toml";

/// The files of two models, and how to compare them.
pub struct ModelPair {
    pub old: PathBuf,
    pub new: PathBuf,
    pub comparing: Comparing,
}

/// How to compare two models.
pub struct Comparing {
    pub method: Method,
    /// `None` for the usual file, which need not exist.
    pub decisions: Option<PathBuf>,
}

/// Two models, and the user's decisions about them.
pub(crate) struct Versions {
    pub old: Graph,
    pub new: Graph,
    pub decisions: Decisions,
    pub method: Method,
}

impl ModelPair {
    pub(crate) fn load(&self, stream: &Stream) -> Result<Versions, FileError> {
        let decisions = self.comparing.load_decisions()?;
        let (old, new) = (Graph::load(&self.old)?, Graph::load(&self.new)?);
        if let (Some(first), Some(second)) = (&old.model().environment, &new.model().environment)
            && first != second
        {
            let (old, new) = (self.old.display(), self.new.display());
            stream.warn(format_args!("{old} was ripped with {first}, and {new} with {second}"));
        }
        Ok(self.comparing.versions(old, new, decisions, stream))
    }

    /// The files that an output must not replace: these and the suite's.
    pub(crate) fn inputs<'a>(&'a self, suite: impl Iterator<Item = &'a Path>) -> Vec<&'a Path> {
        [&self.old, &self.new, self.comparing.decisions_path()].into_iter().chain(suite).collect()
    }
}

impl Comparing {
    /// What tells another command to compare in the same way.
    pub fn as_arguments(&self) -> Vec<String> {
        let classic = (self.method == Method::Classic).then(|| "--classic".to_owned());
        let decisions =
            self.decisions.as_ref().map(|file| format!("--decisions={}", file.display()));
        classic.into_iter().chain(decisions).collect()
    }

    pub(crate) fn decisions_path(&self) -> &Path {
        self.decisions.as_deref().unwrap_or(Path::new(DEFAULT_DECISIONS))
    }

    pub(crate) fn load_decisions(&self) -> Result<Decisions, FileError> {
        if self.decisions.is_none() && !self.decisions_path().exists() {
            return Ok(Decisions::default());
        }
        Decisions::load(self.decisions_path())
    }

    /// Puts the inputs together, and warns of decisions that do not fit the models.
    pub(crate) fn versions(
        &self,
        old: Graph,
        new: Graph,
        mut decisions: Decisions,
        stream: &Stream,
    ) -> Versions {
        decisions.narrow_to(|| digest_of(&old));
        for slip in decisions.likely_slips(&old, &new) {
            stream.warn(format_args!("{}: {slip}", self.decisions_path().display()));
        }
        Versions { old, new, decisions, method: self.method }
    }
}

/// A decisions file knows by this digest which model something was accepted against.
pub(crate) fn digest_of(old: &Graph) -> String {
    digest::of_json(&old.events())
}

impl Versions {
    pub fn compare(&self) -> Comparison<'_> {
        Comparison::new(&self.old, &self.new, &self.decisions, self.method)
    }
}
