//! Puts the results of a sharded replay together.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use luthier_drive::TestResult;
use luthier_model::text::count;
use luthier_model::{FileError, digest, files};

use super::{Results, Run, Shard, results_file};
use crate::traces::Allowance;
use crate::{Conclusion, Done, Failure, Stream};

pub struct Job {
    /// The results file of each shard.
    pub shards: Vec<PathBuf>,
    pub output: Option<PathBuf>,
}

/// What a single run would have given.
pub struct Summary {
    pub shards: usize,
    pub run: Run,
    pub results: Vec<TestResult>,
}

impl Summary {
    pub(crate) fn has_findings(&self) -> bool {
        self.results.iter().any(TestResult::is_a_finding)
    }
}

pub fn run(job: &Job, stream: &Stream) -> Result<Done, Failure> {
    let inputs: Vec<&Path> = job.shards.iter().map(PathBuf::as_path).collect();
    stream.prepare(&inputs)?;
    let summary = merged(&inputs, stream)?;
    if let Some(file) = &job.output {
        files::check_output(file, &inputs)?;
        results_file::save(file, &summary.run, &summary.results)?;
    }
    stream.conclude(Conclusion::Merge(&summary))
}

fn merged(files: &[&Path], stream: &Stream) -> Result<Summary, Failure> {
    let mut shards: Vec<(&Path, Run)> = Vec::new();
    let (mut by_position, mut allowance) = (BTreeMap::new(), Allowance::default());
    for &file in files {
        let Results { run, mut tests } = Results::load(file)?;
        tests.iter_mut().for_each(|result| allowance.fit(result));
        check_fit(&run, tests.len(), &shards).map_err(|why| FileError::new(file, why))?;
        by_position.extend(tests.into_iter().map(|result| (run.tests[&result.name], result)));
        if files.len() > 1 {
            run.warn_if_settings_are_unknown(file, stream);
        }
        shards.push((file, run));
    }
    let Some((_, first)) = shards.first() else {
        return Err(Failure::Usage("no results are named".into()));
    };
    let of = first.shard.of;
    let is_missing = |index: &u16| shards.iter().all(|(_, run)| run.shard.index != *index);
    let missing: Vec<String> = (1..=of).filter(is_missing).map(|i| format!("{i}/{of}")).collect();
    if !missing.is_empty() {
        let (how_many, which) = (count(missing.len(), "shard"), missing.join(", "));
        return Err(Failure::Usage(format!("the results of {how_many} are missing: {which}")));
    }
    let run = Run {
        shard: Shard::WHOLE,
        split: digest::of_json(&vec![Shard::WHOLE.index; by_position.len()]),
        tests: by_position.iter().map(|(&at, result)| (result.name.clone(), at)).collect(),
        ..first.clone()
    };
    Ok(Summary { shards: files.len(), run, results: by_position.into_values().collect() })
}

/// Whether a shard with so many results is complete, and a further part of the `earlier` ones' run.
fn check_fit(run: &Run, results: usize, earlier: &[(&Path, Run)]) -> Result<(), String> {
    for (file, other) in earlier {
        if let Some(what) = other.difference(run) {
            return Err(format!("does not go with {}: it has results {what}", file.display()));
        }
    }
    let Shard { index, of } = run.shard;
    if let Some((file, _)) = earlier.iter().find(|(_, other)| other.shard.index == index) {
        return Err(format!("is shard {index}/{of}, and so is {}", file.display()));
    }
    if results < run.tests.len() {
        let all = count(run.tests.len(), "test");
        return Err(format!(
            "has results for {results} of {all}; run shard {index}/{of} again with --resume"
        ));
    }
    Ok(())
}
