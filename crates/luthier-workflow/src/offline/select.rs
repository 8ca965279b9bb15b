//! Writes a suite of the tests that touch what changed.

use std::path::PathBuf;

use luthier_drive::RipLog;
use luthier_model::{Suite, Test, files};

use crate::generate::overwriting;
use crate::{Conclusion, Done, Failure, ModelPair, Stream};

pub struct Job {
    pub models: ModelPair,
    pub suite: PathBuf,
    pub output: PathBuf,
    /// Replace that file even if it holds tests that were written or recorded.
    pub force: bool,
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub selected: Vec<&'a Test>,
    pub total: usize,
}

pub fn run(job: &Job, stream: &Stream) -> Result<Done, Failure> {
    let versions = job.models.load(stream)?;
    let suite = Suite::load(&job.suite)?;
    files::check_output(&job.output, &job.models.inputs(suite.files()))?;
    if !job.force {
        overwriting::check(&job.output, &suite.tests)?;
    }
    let log_of = |model| {
        RipLog::load(model).unwrap_or_else(|why| {
            stream.warn(format_args!("changes of the code alone select no test: {why}"));
            None
        })
    };
    let logs = log_of(&job.models.old).and_then(|old| Some((old, log_of(&job.models.new)?)));
    let with_changed_code = logs.map(|(old, new)| old.events_that_met_changes(&new));
    let selected = versions.compare().select(&suite.tests, &with_changed_code.unwrap_or_default());
    Suite::save(&job.output, selected.iter().copied())?;
    stream.conclude(Conclusion::Select(&Summary { job, selected, total: suite.tests.len() }))
}
