//! The arguments of every command on two versions of an app.

use std::path::PathBuf;

use luthier_repair::Method;
use luthier_workflow::{Comparing, ModelPair};

/// `OLD NEW`, and how to compare them.
#[derive(clap::Args)]
pub struct ModelArgs {
    /// The model of the version that the tests were written for
    old: PathBuf,
    /// The model of the new version
    new: PathBuf,
    #[command(flatten)]
    compare: CompareArgs,
}

/// How to compare two models.
#[derive(clap::Args)]
pub struct CompareArgs {
    /// Use the method of Memon's paper on test repair: the graph alone, matching by id or label,
    /// four transformations
    #[arg(long)]
    classic: bool,
    /// Your renames and other decisions [default: luthier-decisions.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    decisions: Option<PathBuf>,
}

impl From<ModelArgs> for ModelPair {
    fn from(ModelArgs { old, new, compare }: ModelArgs) -> Self {
        Self { old, new, comparing: compare.into() }
    }
}

impl From<CompareArgs> for Comparing {
    fn from(CompareArgs { classic, decisions }: CompareArgs) -> Self {
        Self { method: if classic { Method::Classic } else { Method::Faithful }, decisions }
    }
}
