//! Turns what a person or another tool's tests do in the app into a suite.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use luthier_drive::{Image, Launcher, Observed, Recording, TestResult};
use luthier_model::{Address, DEFAULT_STATE, FileError, Graph, Test, files};

use crate::bench::pictures;
use crate::ripped::require_ripped;
use crate::{Bench, Conclusion, Done, Failure, Stream, java};

const LOG_LINES: usize = 20;

pub struct Job {
    pub output: PathBuf,
    /// Replace that file if it exists.
    pub force: bool,
    /// The name of a person's test, if it is not the file's.
    pub name: Option<String>,
    pub state: String,
    /// A model that is to get the events and edges that it lacks.
    pub extend: Option<PathBuf>,
}

/// Who operates the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Person,
    /// The GUI tests that the launched command runs.
    TestRun,
}

pub struct Summary<'a> {
    pub job: &'a Job,
    pub operator: Operator,
    /// With none, no file was written.
    pub tests: &'a [Test],
    pub has_a_password: bool,
    pub extension: Option<Extension>,
}

/// What the model gained.
#[derive(Clone, Copy)]
pub struct Extension {
    pub events: usize,
    pub edges: usize,
}

impl Summary<'_> {
    pub(crate) fn has_findings(&self) -> bool {
        self.tests.is_empty()
    }
}

pub async fn run<L: Launcher<App: Observed>>(
    job: &Job,
    start: impl FnOnce() -> Result<(Bench<L>, Operator), Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    if job.output.is_file() && !job.force {
        let message = "exists; name another file with -o, or add --force to replace it";
        return Err(FileError::new(&job.output, message).into());
    }
    java::check_name(&job.output)?;
    let model = job.extend.as_deref().map(load_ripped).transpose()?;
    let (bench, operator) = start()?;
    bench.check_state(&job.state).map_err(Failure::Usage)?;
    files::check_output(&job.output, &bench.inputs_and(job.extend.as_deref()))?;

    let on_start = || {
        stream.note(match operator {
            Operator::TestRun => "recording until the command ends",
            Operator::Person => {
                "recording; Ctrl+Shift+E expects what is under the pointer, \
                 and again for another kind of expectation; \
                 close the app, or press Ctrl-C here, to finish"
            }
        })
    };
    let on_line = |line| stream.note(format_args!("  {line}"));
    let picture_folder = bench.options.picture_folder.clone();
    let Recording { tests, has_a_password, log, pictures: images, .. } =
        bench.record(&job.state, operator == Operator::TestRun, on_start, on_line).await?;
    let mut tests: Vec<Test> =
        tests.into_iter().map(|(method, test)| job.finished(test, method, operator)).collect();
    tests.retain(|test| !test.steps.is_empty() || test.expectations().next().is_some());

    job.save_pictures(&mut tests, &images, &picture_folder, stream)?;

    let mut summary = Summary { job, operator, tests: &tests, has_a_password, extension: None };
    if tests.is_empty() {
        if operator == Operator::TestRun {
            let lines: Vec<&str> = log.lines().collect();
            lines[lines.len().saturating_sub(LOG_LINES)..].iter().for_each(|l| stream.note(l));
        }
        stream.note("nothing was done in a window, so no test was written");
        return stream.conclude(Conclusion::Record(&summary));
    }
    java::save(&job.output, tests.iter().cloned())?;
    if let (Some(graph), Some(path)) = (model, &job.extend) {
        summary.extension = Some(extend(graph, path, &tests)?);
    }
    stream.conclude(Conclusion::Record(&summary))
}

impl Job {
    /// Gives each picture a name that no file has yet.
    fn save_pictures(
        &self,
        tests: &mut [Test],
        images: &[Image],
        folder: &Path,
        stream: &Stream,
    ) -> Result<(), FileError> {
        let stem = self.output.file_stem().unwrap_or_default().to_string_lossy();
        let all = tests.iter_mut().flat_map(|test| {
            test.at_start.iter_mut().chain(test.steps.iter_mut().flat_map(|step| &mut step.then))
        });
        let of_pictures = all.filter(|expectation| expectation.details().picture.is_some());
        for (expectation, image) in of_pictures.zip(images) {
            let file = pictures::save_for(expectation, image, folder, &stem)?;
            stream.note(format_args!("wrote {}", file.display()));
        }
        Ok(())
    }

    /// `method` is empty for what a person did.
    fn finished(&self, mut test: Test, method: String, operator: Operator) -> Test {
        let file_name = || self.output.file_stem().unwrap_or_default().to_string_lossy().into();
        test.name = match method.is_empty() {
            true => self.name.clone().unwrap_or_else(file_name),
            false => method,
        };
        test.state = (self.state != DEFAULT_STATE).then(|| self.state.clone());
        if operator == Operator::Person {
            // Closing the app is how a person says that the test is over.
            test.steps.pop_if(|step| step.event == "main @close");
        }
        test
    }
}

fn load_ripped(path: &Path) -> Result<Graph, FileError> {
    let graph = Graph::load(path)?;
    require_ripped(&graph, path, "it cannot be extended")?;
    Ok(graph)
}

fn extend(graph: Graph, path: &Path, tests: &[Test]) -> Result<Extension, FileError> {
    let invalid = |why| FileError::new(path, why);
    let events = tests.iter().flat_map(|test| &test.steps).map(|step| &step.event);
    let lacking: IndexSet<&String> = events.filter(|id| graph.resolve(id).is_none()).collect();
    let mut model = graph.into_model();
    for address in lacking.iter().filter_map(|id| id.parse::<Address>().ok()) {
        model.add_event(&address);
    }
    let graph = model.linked().and_then(Graph::new).map_err(invalid)?;
    let passed = TestResult::default();
    let (model, edges) = luthier_drive::refine(&graph, tests.iter().map(|test| (test, &passed)));
    model.linked().map_err(invalid)?.save(path)?;
    Ok(Extension { events: lacking.len(), edges })
}
