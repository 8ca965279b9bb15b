//! Says what the app shows at its start, or after some steps of a test.

use std::path::PathBuf;

use luthier_drive::{Extent, Failed, Launcher, Sight, Stop};
use luthier_model::{FileError, Instruction, Line, Test, files};

use super::{Handle, Setback, suites};
use crate::replay::Choice;
use crate::{Bench, Failure};

pub struct Job {
    pub state: Option<String>,
    /// A suite, and what chooses one of its tests.
    pub test: Option<(PathBuf, Choice)>,
    /// After how many of that test's steps to look. With none, after all.
    pub step: Option<usize>,
    /// What to do after those.
    pub more: Vec<Instruction>,
    pub extent: Extent,
    pub screenshot: Option<PathBuf>,
}

pub struct Summary {
    pub sight: Sight,
    /// What kept the steps from their end. The sight is then of that moment.
    pub failure: Option<Failed>,
}

pub async fn run<L: Launcher>(job: &Job, bench: Bench<L>) -> Result<Summary, Failure> {
    let looked = async {
        let (start, mut way) = job.way(&bench)?;
        way.extend(job.more.iter().cloned());
        if let Some(file) = &job.screenshot {
            files::check_output(
                file,
                &bench.inputs_and(job.test.iter().map(|(suite, _)| &**suite)),
            )?;
        }
        bench.open(start, &Stop::default(), async |app| job.look(app, way).await).await?
    };
    let summary = looked.await;
    bench.finish().await?;
    summary
}

impl Job {
    /// How to start the app, and the lines of the test up to the step.
    fn way<L: Launcher>(&self, bench: &Bench<L>) -> Result<(Test, Vec<Instruction>), Failure> {
        let Some((suite, choice)) = &self.test else {
            return Ok((Test { state: self.state.clone(), ..Test::default() }, Vec::new()));
        };
        let tests = suites::list(bench, suite, choice)?;
        let [suites::Listed { test, .. }] = &tests[..] else {
            let (count, first) = (tests.len(), &tests[0].test.name);
            let message = format!("has {count} such tests; choose one, as with --name \"{first}\"");
            return Err(FileError::new(suite, message).into());
        };
        let steps = self.step.unwrap_or(test.steps.len());
        if steps > test.steps.len() {
            let (name, last) = (&test.name, test.steps.len());
            return Err(Failure::Usage(format!(
                "\"{name}\" has no step {steps}; its last is {last}"
            )));
        }
        // What is expected after the last step may be the very reason to look, so it is left out.
        let mut left = steps;
        let lines = test.lines().into_iter().map(|(_, line)| line).take_while(|line| {
            let is_before_the_end = left > 0;
            left -= usize::from(is_before_the_end && matches!(line, Line::Step(_)));
            is_before_the_end
        });
        let start = Test { state: test.state.clone(), ..Test::default() };
        let start = start.with_files(test.settings().files).map_err(Failure::Usage)?;
        Ok((start, lines.map(Instruction::from).collect()))
    }

    async fn look<L: Launcher>(
        &self,
        app: &mut Handle<'_, '_, L>,
        way: Vec<Instruction>,
    ) -> Result<Summary, Failure> {
        let mut failure = None;
        for instruction in way {
            match app.follow(instruction).await {
                Ok(_) => continue,
                Err(Setback::Usage(why)) => return Err(Failure::Usage(why)),
                Err(Setback::Failed(why)) => failure = Some(why),
            }
            break;
        }
        let sight = match app.app.look(self.extent).await {
            Ok(sight) => sight,
            Err(why) => {
                failure.get_or_insert(why);
                app.app.last_sight(self.extent)
            }
        };
        if let Some(file) = &self.screenshot {
            let none =
                || FileError::new(file, "the app has no window, or one of them shows a secret");
            let png = app.last_picture().await.ok_or_else(none)?;
            files::write_atomically(file, |out| out.write_all(&png))?;
        }
        Ok(Summary { sight, failure })
    }
}
