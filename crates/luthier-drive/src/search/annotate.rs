//! Gives a test expectations of what its steps do in two runs alike, and a name to match.

use std::time::Duration;

use luthier_model::{Expectation, Instruction, Step, Test};

use super::outcome::{self, Comparison, Outcome};
use crate::replay::Live;
use crate::screen::{Extent, Sight};
use crate::session::Session;
use crate::{App, Contents, LaunchError, Launcher, Options, Stop, with_live_app};

/// What showed before a step and after it, and after it in another run.
pub struct Sights<'s> {
    pub before: &'s Sight,
    pub after: &'s Sight,
    pub other_run: &'s Sight,
}

impl<'s> Sights<'s> {
    fn compared(&self) -> Comparison<'s> {
        Comparison::new(self.before, self.after, self.other_run)
    }
}

/// Checks each as a replay would, in the app that has just performed the step.
async fn those_that_hold(
    candidates: Vec<Outcome>,
    session: &mut Session<impl App>,
) -> Vec<Outcome> {
    let contents = std::mem::replace(&mut session.contents, Contents::FirstRows);
    let mut kept = Vec::new();
    if !candidates.is_empty() && session.look().await.is_ok() {
        for outcome in candidates {
            if session.expect(&outcome.expectation, Duration::ZERO, || ()).await.is_ok() {
                kept.push(outcome);
            }
        }
    }
    session.contents = contents;
    kept
}

fn expectations(outcomes: Vec<Outcome>) -> Vec<Expectation> {
    outcomes.into_iter().map(|outcome| outcome.expectation).collect()
}

/// Does the last step of a test, which the session has just performed.
pub async fn annotate(test: &mut Test, session: &mut Session<impl App>, sights: Sights<'_>) {
    let Some(last) = test.steps.last_mut() else { return };
    let mut kept = Vec::new();
    if last.exits != Some(true) {
        last.exits = Some(false);
        let comparison = sights.compared();
        let written = session.app.take_written_files();
        let files = written.iter().filter_map(|path| outcome::written_file(path)).take(2);
        kept = those_that_hold(files.chain(comparison.outcomes(last)).collect(), session).await;
        if kept.is_empty() {
            kept = those_that_hold(comparison.stillness(), session).await;
        }
    }
    test.name = outcome::name(last, kept.first().map(|outcome| &*outcome.words));
    last.then = expectations(kept);
}

/// What shows after the step, if it could be performed.
async fn perform(app: &mut Live<'_, impl App>, step: &Step, is_the_last: bool) -> Option<Sight> {
    app.session_mut().app.take_written_files();
    app.follow(Instruction::Perform(step.clone())).await.ok()?;
    if is_the_last {
        app.finish().await.ok()?;
    }
    app.look(Extent::All).await.ok()
}

/// Runs a test twice. There is no result if it does not pass, or if a stop is requested.
pub async fn with_expectations(
    launcher: &impl Launcher,
    options: &Options,
    test: &Test,
    stop: &Stop,
) -> Result<Option<Test>, LaunchError> {
    let blank = || Test { state: test.state.clone(), ..Test::default() };
    let is_the_last = |position: usize| position + 1 == test.steps.len();
    let first_run = with_live_app(launcher, options, blank(), stop, async |app| {
        let mut sights = Vec::new();
        for (position, step) in test.steps.iter().enumerate() {
            sights.push(perform(app, step, is_the_last(position)).await?);
        }
        Some(sights)
    });
    let Some(first_sights) = first_run.await?.flatten() else { return Ok(None) };
    let second_run = with_live_app(launcher, options, blank(), stop, async |app| {
        let mut test = test.clone();
        let mut before = app.look(Extent::All).await.ok()?;
        for (position, other_run) in first_sights.iter().enumerate() {
            let step = &mut test.steps[position];
            let after = perform(app, step, is_the_last(position)).await?;
            let sights = Sights { before: &before, after: &after, other_run };
            if is_the_last(position) {
                step.exits = app.has_exited().then_some(true).or(step.exits);
                annotate(&mut test, app.session_mut(), sights).await;
            } else if step.waits() {
                let candidates = sights.compared().outcomes_on_the_way(step);
                step.then = expectations(those_that_hold(candidates, app.session_mut()).await);
            }
            before = after;
        }
        Some(test)
    });
    Ok(second_run.await?.flatten())
}
