//! `luthier accept`

use std::path::{Path, PathBuf};

use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{FileError, files};
use serde::Deserialize;
use serde_json::json;

use super::smoke::FINDINGS;
use crate::baselines::{grouped, lock, proposal_path};
use crate::config::Config;
use crate::exit::{Done, Failure};
use crate::known::{DEFAULT_KNOWN, Known};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A baseline for which a replay proposed changes, or the folder that `smoke` wrote
    #[arg(value_name = "BASELINE|DIR")]
    what: PathBuf,
    /// Only list what would be accepted
    #[arg(long)]
    dry_run: bool,
    /// The file that the findings are added to
    #[arg(long, value_name = "FILE", default_value = DEFAULT_KNOWN)]
    known: PathBuf,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let (accepted, file) = if args.what.is_dir() {
        (findings(&args.what.join(FINDINGS), &args)?, args.known.clone())
    } else if args.what.ends_with(FINDINGS) {
        (findings(&args.what, &args)?, args.known.clone())
    } else {
        let is_proposal = args.what.extension().is_some_and(|end| end == "new");
        let file = if is_proposal { args.what.with_extension("") } else { args.what.clone() };
        (baseline(&file, &args)?, file)
    };
    accepted.iter().for_each(|item| output.line(item));
    let verb = if args.dry_run { "would accept" } else { "accepted" };
    output.line(format_args!("{verb} {} into {}", count(accepted.len(), "item"), file.display()));
    output.json(|| json!({ "accepted": accepted, "dry_run": args.dry_run }));
    Ok(Done::NothingToReport)
}

fn findings(file: &Path, args: &Args) -> Result<Vec<String>, FileError> {
    #[derive(Deserialize)]
    struct Findings {
        findings: Vec<Finding>,
    }
    #[derive(Deserialize)]
    struct Finding {
        cause: String,
    }
    let Findings { findings } = files::read_json(file, "expected what `luthier smoke` wrote")?;
    let known =
        if args.known.exists() { Known::load(Some(&args.known))? } else { Known::default() };
    let causes = findings.iter().map(|finding| finding.cause.as_str());
    let causes: Vec<&str> = causes.filter(|cause| !known.has(cause)).collect();
    if !args.dry_run && !causes.is_empty() {
        Known::append(&args.known, &causes)?;
    }
    Ok(causes.into_iter().map(str::to_owned).collect())
}

fn baseline(file: &Path, args: &Args) -> Result<Vec<String>, Failure> {
    let _lock = lock(file)?;
    let (old, proposal) = (Baseline::load(file)?, proposal_path(file));
    if !proposal.exists() {
        let message = "has no changes to accept; a replay that finds some writes them beside it";
        return Err(FileError::new(file, message).into());
    }
    let masks = Config::load(None)?.oracles.masks;
    let mut new = Baseline::load(&proposal)?;
    let changes = grouped(old.differences_to(&new, &masks));
    if !args.dry_run {
        // Tests may have been saved since the proposal was made.
        new.keep_the_rest_of(&old);
        new.compacted(&masks).save(file)?;
        std::fs::remove_file(&proposal)
            .map_err(|error| FileError::new(&proposal, format!("cannot be removed: {error}")))?;
    }
    Ok(changes)
}
