//! The arguments and files that every command on two versions of an app shares.

use std::path::{Path, PathBuf};

use luthier_model::Graph;
use luthier_repair::{Comparison, Decisions, Method};

use crate::exit::Failure;
use crate::{digest, output};

const DEFAULT_DECISIONS: &str = "luthier-decisions.toml";

/// `OLD NEW`, and how to compare them.
#[derive(clap::Args)]
pub struct VersionArgs {
    /// The model of the version that the tests were written for
    pub old: PathBuf,
    /// The model of the new version
    pub new: PathBuf,
    #[command(flatten)]
    pub compare: CompareArgs,
}

/// How to compare two models.
#[derive(clap::Args)]
pub struct CompareArgs {
    /// Use the paper's method: the graph alone, matching by id or label, four transformations
    #[arg(long)]
    classic: bool,
    /// Your renames and other decisions [default: luthier-decisions.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    decisions: Option<PathBuf>,
}

/// Two models, and the user's decisions about them.
pub struct Versions {
    pub old: Graph,
    pub new: Graph,
    pub decisions: Decisions,
    pub method: Method,
}

impl VersionArgs {
    pub fn load(&self) -> Result<Versions, Failure> {
        let decisions = self.compare.load_decisions()?;
        let (old, new) = (Graph::load(&self.old)?, Graph::load(&self.new)?);
        let environments = old.model().environment.as_ref().zip(new.model().environment.as_ref());
        if let Some((first, second)) = environments.filter(|(first, second)| first != second) {
            let (old, new) = (self.old.display(), self.new.display());
            output::note(format_args!(
                "warning: {old} was ripped with {first}, and {new} with {second}"
            ));
        }
        Ok(self.compare.versions(old, new, decisions))
    }

    /// The files that an output must not replace: these and the suite.
    pub fn inputs<'a>(&'a self, suite: impl Iterator<Item = &'a Path>) -> Vec<&'a Path> {
        [&self.old, &self.new, self.compare.decisions_path()].into_iter().chain(suite).collect()
    }
}

impl CompareArgs {
    pub fn decisions_path(&self) -> &Path {
        self.decisions.as_deref().unwrap_or(Path::new(DEFAULT_DECISIONS))
    }

    pub fn load_decisions(&self) -> Result<Decisions, Failure> {
        if self.decisions.is_none() && !self.decisions_path().exists() {
            return Ok(Decisions::default());
        }
        Ok(Decisions::load(self.decisions_path())?)
    }

    /// Puts the inputs together, and warns of decisions that do not fit the models.
    pub fn versions(&self, old: Graph, new: Graph, mut decisions: Decisions) -> Versions {
        decisions.narrow_to(|| digest_of(&old));
        for slip in decisions.likely_slips(&old, &new) {
            output::note(format_args!("warning: {}: {slip}", self.decisions_path().display()));
        }
        let method = if self.classic { Method::Classic } else { Method::Faithful };
        Versions { old, new, decisions, method }
    }
}

/// By which a decisions file knows the model that something was accepted against.
pub fn digest_of(old: &Graph) -> String {
    digest::of_json(&old.events())
}

impl Versions {
    pub fn compare(&self) -> Comparison<'_> {
        Comparison::new(&self.old, &self.new, &self.decisions, self.method)
    }
}
