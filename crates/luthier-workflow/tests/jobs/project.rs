//! A temporary folder for a job's files, and the way to run a job and hear what came of it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use luthier_drive::{Options, Stop};
use luthier_memory_app::{MemoryApp, Ripped};
use luthier_model::{FileError, Graph, Suite, Test};
use luthier_repair::Method;
use luthier_workflow::{
    Bench, Comparing, Conclusion, Done, Failure, Listener, ModelPair, Profile, Stream, rip,
};
use tempfile::TempDir;

pub const OLD: &str = "old.json";
pub const NEW: &str = "new.json";
pub const SUITE: &str = "suite.jsonl";
pub const DECISIONS: &str = "decisions.toml";

pub struct Project(TempDir);

impl Project {
    /// With a decisions file that is empty.
    pub fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write(DECISIONS, "");
        project
    }

    /// With the app's model as [`OLD`], and the tests as [`SUITE`].
    pub async fn of(app: &MemoryApp, tests: &[Test]) -> Self {
        let project = Self::new();
        project.rip(app, OLD).await;
        project.write_suite(tests);
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|e| panic!("{name}: {e}"))
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn write_suite(&self, tests: &[Test]) {
        Suite::save(&self.path(SUITE), tests).unwrap();
    }

    pub fn suite(&self, name: &str) -> Vec<Test> {
        Suite::load(&self.path(name)).unwrap().tests
    }

    pub fn model(&self, name: &str) -> Ripped {
        Ripped(Graph::load(&self.path(name)).unwrap().model().clone())
    }

    pub fn comparing(&self) -> Comparing {
        Comparing { method: Method::Faithful, decisions: Some(self.path(DECISIONS)) }
    }

    pub fn models(&self, old: &str, new: &str) -> ModelPair {
        ModelPair { old: self.path(old), new: self.path(new), comparing: self.comparing() }
    }

    /// Rips the app to its end.
    pub async fn rip(&self, app: &MemoryApp, name: &str) {
        self.rip_from(None, app, name).await;
    }

    pub async fn rip_from(&self, earlier: Option<&str>, app: &MemoryApp, name: &str) {
        let (output, from) = (self.path(name), earlier.map(|model| self.path(model)));
        let job = rip::Job { output, follow: None, budget: None, merge: None, from };
        let stream = Stream::default();
        rip::run(&job, || Ok(bench(app, &stream)), &stream).await.unwrap();
        assert!(!self.model(name).0.incomplete);
    }
}

pub fn bench(app: &MemoryApp, stream: &Stream) -> Bench<MemoryApp> {
    Bench::new(app.clone(), Options::default(), Profile::default(), Stop::default(), stream.clone())
}

/// Runs a job, and returns how it ended and what `extract` takes from its conclusion.
pub async fn hear<T: 'static>(
    job: impl AsyncFnOnce(&Stream) -> Result<Done, Failure>,
    extract: fn(Conclusion) -> T,
) -> Result<(Done, T), Failure> {
    let heard = Rc::default();
    let done =
        job(&Stream::default().with(Extractor { extract, heard: Rc::clone(&heard) })).await?;
    Ok((done, heard.take().expect("a job that is done has concluded")))
}

struct Extractor<T> {
    extract: fn(Conclusion) -> T,
    heard: Rc<RefCell<Option<T>>>,
}

impl<T> Listener for Extractor<T> {
    fn conclude(&mut self, conclusion: Conclusion) -> Result<(), FileError> {
        let earlier = self.heard.replace(Some((self.extract)(conclusion)));
        assert!(earlier.is_none(), "a job concludes only once");
        Ok(())
    }
}

pub fn events(test: &Test) -> Vec<&str> {
    test.steps.iter().map(|step| step.event.as_str()).collect()
}
