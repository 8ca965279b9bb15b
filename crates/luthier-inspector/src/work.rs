//! The test at hand, and how far the running app has come in it.

use luthier_drive::{Failed, Outcome};
use luthier_model::{EditedLine, Instruction, Test};
use serde::Serialize;
use serde_json::{Value, json};

use crate::suite_files::Stored;

/// For a number of lines to go.
pub const ALL: usize = usize::MAX;

#[derive(Clone, Default)]
pub struct Work {
    /// There is none for a new test.
    pub stored: Option<Stored>,
    pub state: Option<String>,
    pub lines: Vec<EditedLine>,
    /// It has changes that are not saved.
    pub is_edited: bool,
    /// Why these can no longer go into the stored test.
    pub conflict: Option<String>,
    pub run: Run,
}

/// What belongs to one launch.
#[derive(Clone, Default)]
pub struct Run {
    pub phase: Phase,
    /// How many lines are done. What is recorded goes in there.
    pub done: usize,
    pub to_go: usize,
    /// While there is one, no line is followed.
    pub failure: Option<Failure>,
    /// A replay would have gone otherwise: the lines were edited, or one was tried again.
    pub has_strayed: bool,
    pub has_reached_the_end: bool,
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(tag = "is", content = "why", rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Starting,
    Ready,
    Busy,
    /// The app has exited as it may.
    Exited,
    Closed(String),
}

#[derive(Clone, Serialize)]
pub struct Failure {
    /// There is none if the app failed by itself.
    pub line: Option<usize>,
    pub result: Failed,
    pub nearest: Vec<String>,
}

impl Work {
    pub fn of(stored: Stored) -> Self {
        let (state, lines) = (stored.test.state.clone(), EditedLine::all_of(&stored.test));
        Self { stored: Some(stored), state, lines, ..Self::default() }
    }

    /// The same lines for a new launch, which is to follow so many of them.
    pub fn restarted(&self, to_go: usize) -> Self {
        Self { run: Run { to_go, ..Run::default() }, ..self.clone() }
    }

    /// A test with no lines, that starts the app as this one does.
    pub fn heading(&self, name: &str) -> Result<Test, String> {
        let files = self.stored.as_ref().map(|it| it.test.settings().files).unwrap_or_default();
        Test { name: name.to_owned(), state: self.state.clone(), ..Test::default() }
            .with_files(files)
    }

    pub fn as_a_test(&self, name: &str) -> Result<Test, String> {
        let mut test = self.heading(name)?;
        self.lines.iter().for_each(|line| test.push(line.instruction.clone()));
        Ok(test)
    }

    pub fn next_line(&self) -> Option<Instruction> {
        let is_due = self.run.to_go > 0 && self.run.failure.is_none();
        self.lines.get(self.run.done).filter(|_| is_due).map(|line| line.instruction.clone())
    }

    /// A quick second click waits its turn, but none gets between the lines of a run.
    pub fn takes_errands(&self) -> bool {
        matches!(self.run.phase, Phase::Ready | Phase::Busy) && self.next_line().is_none()
    }

    /// The line that failed, if it has yet to be done.
    pub fn line_to_mend(&self) -> Result<Instruction, String> {
        let Run { failure, done, .. } = &self.run;
        let line = failure.as_ref().and_then(|it| it.line).filter(|line| line == done);
        Ok(self.lines[line.ok_or("no line has failed")?].instruction.clone())
    }

    fn note_an_edit(&mut self) {
        self.is_edited = true;
        self.run.has_strayed = true;
        self.run.has_reached_the_end = false;
    }

    /// Adds a line that has just been done.
    pub fn record(&mut self, instruction: Instruction) {
        let Run { done, failure, .. } = &mut self.run;
        self.lines.insert(*done, EditedLine { origin: None, instruction });
        if let Some(line) =
            failure.as_mut().and_then(|it| it.line.as_mut()).filter(|line| **line >= *done)
        {
            *line += 1;
        }
        *done += 1;
        self.note_an_edit();
    }

    /// Puts a line in the place of the one that failed, so that the run goes on.
    pub fn mend(&mut self, instruction: Instruction) {
        self.lines[self.run.done].instruction = instruction;
        self.run.failure = None;
        self.note_an_edit();
    }

    pub fn remove(&mut self, position: usize) {
        self.lines.remove(position);
        let Run { done, failure, .. } = &mut self.run;
        *done -= usize::from(position < *done);
        failure.take_if(|it| it.line == Some(position));
        if let Some(line) =
            failure.as_mut().and_then(|it| it.line.as_mut()).filter(|line| **line > position)
        {
            *line -= 1;
        }
        self.note_an_edit();
    }

    /// How a replay of these lines would end, if this launch shows that.
    pub fn outcome(&self) -> Option<Outcome> {
        let Run { failure, has_strayed, has_reached_the_end, .. } = &self.run;
        let passed = (*has_reached_the_end && !has_strayed).then_some(Outcome::Passed);
        failure.as_ref().map(|it| it.result.outcome).or(passed)
    }

    pub fn for_the_page(&self) -> Value {
        let stored_lines =
            self.stored.as_ref().map(|it| EditedLine::all_of(&it.test)).unwrap_or_default();
        let line = |line: &EditedLine| {
            json!({
                "text": line.instruction.as_a_line().to_string(),
                "address": line.instruction.address(),
                "is_a_step": matches!(line.instruction, Instruction::Perform(_)),
                "place": line.origin.zip(self.stored.as_ref()).map(|(origin, it)| &it.places[origin]),
                "is_mended": line.origin.is_some_and(|origin| stored_lines[origin] != *line),
            })
        };
        let settings = self.stored.as_ref().map(|it| it.test.settings()).unwrap_or_default();
        json!({
            "name": self.stored.as_ref().map(|it| &it.test.name),
            "file": self.stored.as_ref().map(|it| &it.file),
            "state": self.state,
            "skip": settings.skip,
            "expected_failure": settings.expected_failure,
            "lines": Vec::from_iter(self.lines.iter().map(line)),
            "is_edited": self.is_edited,
            "conflict": self.conflict,
            "phase": self.run.phase,
            "done": self.run.done,
            "failure": self.run.failure,
            "has_reached_the_end": self.run.has_reached_the_end,
            "outcome": self.outcome(),
        })
    }
}
