//! Waits until what a test expects holds.
//!
//! The app only reads, and all judging is done here. What cannot be read whole never holds.

mod chooser;
mod collections;
mod contrast;
mod displays;
mod numbers;
mod offers;
mod outside;
mod pictures;
mod probe;
mod properties;
mod query;
mod texts;
mod widget;

use std::time::Duration;

use luthier_model::expectation::{Subject, validate};
use luthier_model::{Address, Expectation};

use crate::App;
use crate::session::{Session, StepError};
pub(crate) use chooser::Chooser;
pub use contrast::{Contrast, Shortfall};
pub use offers::Offer;
pub use outside::Output;
pub use pictures::PictureChange;
pub use query::{Aspect, Entries, Portion, Query};

fn unmet(why: impl ToString) -> StepError {
    StepError::Unmet(why.to_string())
}

impl<A: App> Session<A> {
    /// Gives the text to capture.
    pub async fn expect(
        &mut self,
        expectation: &Expectation,
        timeout: Duration,
        idle: impl FnMut(),
    ) -> Result<String, StepError> {
        let about = |why: &str| format!("{expectation}: {why}");
        // What was filled in may have made it one that checks nothing.
        if !expectation.details().is_empty() {
            validate(expectation).map_err(|why| unmet(about(&why)))?;
        }
        let attempt = async |session: &mut Self| match session.check(expectation).await {
            Err(StepError::Differs(shortfall)) if shortfall.is_final() => Ok(Err(shortfall)),
            other => other.map(Ok),
        };
        let waited = |why: &str| format!("{} (waited {} s)", about(why), timeout.as_secs_f64());
        let text = match self.persist(timeout, idle, attempt).await {
            Ok(Ok(text)) => text,
            Ok(Err(shortfall)) => return Err(reworded(StepError::Differs(shortfall), about)),
            Err(error) => return Err(reworded(error, waited)),
        };
        match self.mistyping(expectation) {
            Some(meant) => Err(unmet(about(&format!(
                "the app has shown nothing of that name; did you mean \"{meant}\"?"
            )))),
            None => Ok(text),
        }
    }

    /// The same when the app has ended, which leaves its files, its output and every absence.
    pub fn expect_after_exit(&self, expectation: &Expectation) -> Result<String, StepError> {
        let (plain, details) = expectation.unpack();
        let checked = match plain.subject() {
            Subject::Gui if plain.shown == Some(false) => Ok(String::new()),
            Subject::Gui | Subject::Clipboard => Err(unmet("the app has exited")),
            subject => validate(expectation).map_err(unmet).and_then(|()| match subject {
                Subject::File => outside::check_file(&self.app, &plain, &details),
                _ => outside::check_output(&self.app, &plain, &details),
            }),
        };
        checked.map_err(|error| reworded(error, |why| format!("{expectation}: {why}")))
    }

    /// What was meant, if an expectation holds only because its target is mistyped.
    fn mistyping(&self, expectation: &Expectation) -> Option<String> {
        let address = Address::of_widget_or_window(&expectation.target).ok()?;
        let is_absent =
            expectation.shown == Some(false) && self.screen.locate_expected(expectation).is_err();
        if is_absent { self.screen.near_miss(&address) } else { None }
    }

    async fn check(&mut self, expectation: &Expectation) -> Result<String, StepError> {
        let (plain, details) = expectation.unpack();
        match plain.subject() {
            Subject::Gui => widget::check(self, expectation).await,
            Subject::Clipboard => outside::check_clipboard(&mut self.app, &plain, &details).await,
            Subject::Output => outside::check_output(&self.app, &plain, &details),
            Subject::File => outside::check_file(&self.app, &plain, &details),
        }
    }
}

fn reworded(error: StepError, words: impl Fn(&str) -> String) -> StepError {
    match error {
        StepError::Unmet(why) => StepError::Unmet(words(&why)),
        StepError::Differs(mut shortfall) => {
            shortfall.why = words(&shortfall.why);
            StepError::Differs(shortfall)
        }
        other => other,
    }
}
