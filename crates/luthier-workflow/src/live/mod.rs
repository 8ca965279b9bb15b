//! The one handle on a running app. The terminal, the Java client, MCP and the inspector are fronts
//! of it.

mod evidence;
pub mod look;
mod saving;
pub mod suites;

use std::path::PathBuf;

use luthier_drive::{Extent, Failed, Launcher, Live, Reaction, Sight, TestResult};
use luthier_drive::{Offer, PASSWORD, Variables};
use luthier_model::{Address, Instruction, SourceLine, Step};

use crate::Bench;
use crate::bench::pictures::{self, Proposals};
pub use evidence::explain;
use saving::file_name;
pub use saving::{save_test, within};

/// Why a request came to nothing.
#[derive(Debug)]
pub enum Setback {
    /// It could never be carried out, whatever the app does.
    Usage(String),
    Failed(Failed),
}

impl From<Failed> for Setback {
    fn from(failure: Failed) -> Self {
        Self::Failed(failure)
    }
}

/// It is had from [`Bench::open`].
pub struct Handle<'h, 'a, L: Launcher> {
    bench: &'h Bench<L>,
    app: &'h mut Live<'a, L::App>,
    /// For each line of the test so far, the call that it came from.
    sources: Vec<Option<SourceLine>>,
    has_run_code: bool,
    /// What the front was last told of the screen.
    told: Sight,
}

impl<'h, 'a, L: Launcher> Handle<'h, 'a, L> {
    pub(crate) fn new(bench: &'h Bench<L>, app: &'h mut Live<'a, L::App>) -> Self {
        Self { bench, app, sources: Vec::new(), has_run_code: false, told: Sight::default() }
    }

    /// For what needs none of the handle's checks, such as a picture to point at, or opening the
    /// menus on the way to a widget. A step that a user gives goes through the handle.
    pub fn app(&mut self) -> &mut Live<'a, L::App> {
        self.app
    }

    pub async fn look(&mut self, extent: Extent) -> Result<Sight, Setback> {
        let sight = self.app.look(extent).await?;
        self.told = self.app.last_sight(Extent::InReach);
        Ok(sight)
    }

    /// What has changed since the last look, or since this was last asked.
    pub async fn changes(&mut self) -> Result<Sight, Setback> {
        let before = std::mem::take(&mut self.told);
        Ok(self.look(Extent::InReach).await?.since(&before))
    }

    /// Performs a step, or waits for an expectation or a capture, as a replay does.
    pub async fn follow(&mut self, instruction: Instruction) -> Result<Reaction, Setback> {
        self.check(&instruction).map_err(Setback::Usage)?;
        let followed = self.app.follow(instruction).await;
        if let Err(failure) = &followed {
            self.propose_pictures(failure);
        }
        Ok(followed?)
    }

    /// The same for a call in a program. It opens the menus and tabs on the way by itself.
    pub async fn follow_call(
        &mut self,
        mut instruction: Instruction,
        source: Option<SourceLine>,
    ) -> Result<Reaction, Setback> {
        self.check(&instruction).map_err(Setback::Usage)?;
        if let Instruction::Perform(step) = instruction {
            let reached = self.app.reach(&step).await;
            self.note_source(source.clone().map(|line| SourceLine { is_on_the_way: true, ..line }));
            reached?;
            instruction = Instruction::Perform(self.app.in_its_usual_form(step));
        }
        let followed = self.follow(instruction).await;
        self.note_source(source);
        followed
    }

    /// Gives a source to the lines that the test has gained.
    fn note_source(&mut self, source: Option<SourceLine>) {
        let test = self.app.test();
        self.sources.resize(test.steps.len() + test.expectations().count(), source);
    }

    fn check(&self, instruction: &Instruction) -> Result<(), String> {
        let Instruction::Perform(step) = instruction else { return Ok(()) };
        let is_no_address = |why| format!("\"{}\" is not an address: {why}", step.event);
        step.event.parse::<Address>().map_err(is_no_address)?;
        self.bench.check_secrets(step)
    }

    /// The line for an expectation that was offered. Its picture, if it has one, is saved.
    pub fn adopt(&self, mut offer: Offer) -> Result<Instruction, Setback> {
        if let Some(image) = &offer.picture {
            let (folder, stem) = (
                &self.bench.options.picture_folder,
                file_name(&offer.expectation.target.replace(" > ", "-")),
            );
            pictures::save_for(&mut offer.expectation, image, folder, &stem)
                .map_err(|why| Setback::Usage(why.to_string()))?;
        }
        Ok(Instruction::Expect(offer.expectation.into(), None))
    }

    /// A step as a test may store it: with a placeholder for a password, and for each secret.
    pub fn without_secrets(&self, step: &Step) -> Step {
        let variables = &self.bench.profile.variables;
        let value = step.value().map(|text| variables.with_placeholders(text, str::to_owned));
        let is_bare = value.as_deref().is_some_and(|text| !Variables::names_a_secret(text));
        let value =
            if is_bare && self.app.is_secret(step) { Some(PASSWORD.to_owned()) } else { value };
        step.clone().with_value(value)
    }

    fn propose_pictures(&self, failure: &TestResult) {
        let folder = &self.bench.options.picture_folder;
        if let Err(why) = Proposals::default().note(self.app.test(), failure, folder) {
            self.bench.stream.warn(why);
        }
    }

    /// Runs a test's own code in the app's JVM.
    pub async fn call(&mut self, code: &str, class_path: &str) -> Result<String, Setback> {
        self.has_run_code = true;
        Ok(self.app.call(code, class_path).await?)
    }

    /// A PNG of the app's windows as they are now.
    pub async fn picture(&mut self) -> Result<Vec<u8>, Setback> {
        self.app.look(Extent::InReach).await?;
        let none = || Setback::Usage("the app has no window, or one of them shows a secret".into());
        self.app.picture().await.ok_or_else(none)
    }

    /// The same as they were when a step failed, if there is one to be had.
    pub async fn last_picture(&mut self) -> Option<Vec<u8>> {
        self.app.picture().await
    }

    pub fn home(&self) -> Option<PathBuf> {
        self.app.home()
    }

    /// Waits for what the last step has started, and fails if the app has crashed at any time.
    pub async fn finish(&mut self) -> Result<(), Setback> {
        Ok(self.app.finish().await?)
    }
}
