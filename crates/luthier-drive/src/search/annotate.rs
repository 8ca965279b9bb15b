//! Gives a test expectations of what its last step does in two runs alike, and a name to match.

use std::time::Duration;

use luthier_model::{Instruction, Step, Test};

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

/// Each expectation is checked as a replay would, in the app that has just performed the step.
pub async fn annotate(test: &mut Test, session: &mut Session<impl App>, sights: Sights<'_>) {
    let Some(last) = test.steps.last_mut() else { return };
    let mut kept: Vec<Outcome> = Vec::new();
    if last.exits != Some(true) {
        last.exits = Some(false);
        let comparison = Comparison::new(sights.before, sights.after, sights.other_run);
        let written = session.app.take_written_files();
        let mut outcomes = comparison.outcomes(last);
        outcomes
            .splice(0..0, written.iter().filter_map(|path| outcome::written_file(path)).take(2));
        let contents = std::mem::replace(&mut session.contents, Contents::FirstRows);
        for candidates in [outcomes, comparison.stillness()] {
            if !kept.is_empty() || session.look().await.is_err() {
                break;
            }
            for outcome in candidates {
                if session.expect(&outcome.expectation, Duration::ZERO, || ()).await.is_ok() {
                    kept.push(outcome);
                }
            }
        }
        session.contents = contents;
    }
    test.name = outcome::name(last, kept.first().map(|outcome| &*outcome.words));
    last.then = kept.into_iter().map(|outcome| outcome.expectation).collect();
}

/// What showed before the last step, if all could be performed.
async fn perform_all(app: &mut Live<'_, impl App>, steps: &[Step]) -> Option<Sight> {
    let (last, earlier) = steps.split_last()?;
    for step in earlier {
        app.follow(Instruction::Perform(step.clone())).await.ok()?;
    }
    let before = app.look(Extent::All).await.ok()?;
    app.session_mut().app.take_written_files();
    app.follow(Instruction::Perform(last.clone())).await.ok()?;
    app.finish().await.ok()?;
    Some(before)
}

/// Runs a test twice. There is no result if it does not pass, or if a stop is requested.
pub async fn with_expectations(
    launcher: &impl Launcher,
    options: &Options,
    test: &Test,
    stop: &Stop,
) -> Result<Option<Test>, LaunchError> {
    let blank = || Test { state: test.state.clone(), ..Test::default() };
    let first_run = with_live_app(launcher, options, blank(), stop, async |app| {
        perform_all(app, &test.steps).await?;
        app.look(Extent::All).await.ok()
    });
    let Some(other_run) = first_run.await?.flatten() else { return Ok(None) };
    let second_run = with_live_app(launcher, options, blank(), stop, async |app| {
        let before = perform_all(app, &test.steps).await?;
        let after = app.look(Extent::All).await.ok()?;
        let mut test = test.clone();
        if let Some(last) = test.steps.last_mut().filter(|_| app.has_exited()) {
            last.exits = Some(true);
        }
        let sights = Sights { before: &before, after: &after, other_run: &other_run };
        annotate(&mut test, app.session_mut(), sights).await;
        Some(test)
    });
    Ok(second_run.await?.flatten())
}
