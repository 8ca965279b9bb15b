//! Runs tests side by side. A test holds one of the `jobs` cores only while it has work to do, so
//! a suite with many blocked tests waits out their timeouts together.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use luthier_model::Test;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::session::Session;
use crate::{App, LaunchError, Launcher, Options, Stop, TestResult};

/// Memory can come free without any test ending.
const MEMORY_RECHECK: Duration = Duration::from_secs(1);

/// Replays `tests`, each on a fresh app, and gives each result with its test's position as it
/// comes. A stop, or a launch that fails, ends the tests that are running and starts no more.
pub async fn replay<L: Launcher>(
    launcher: &L,
    options: &Options,
    tests: &[Test],
    stop: &Stop,
    mut on_result: impl FnMut(usize, TestResult),
) -> Result<(), LaunchError> {
    let cores = Semaphore::new(options.jobs);
    let abort = Stop::default();
    let mut failure = None;
    let mut waiting = tests.iter().enumerate().peekable();
    let mut running = FuturesUnordered::new();
    loop {
        let more = waiting.peek().is_some() && !abort.is_requested();
        if !more && running.is_empty() {
            return failure.map_or(Ok(()), Err);
        }
        let has_room = running.len() < options.max_apps
            && (running.len() < options.jobs || launcher.has_memory_to_spare());
        tokio::select! {
            biased;
            () = stop.requested(), if !abort.is_requested() => abort.request(),
            Some((position, ended)) = running.next() => match ended {
                Some(Ok(result)) => on_result(position, result),
                Some(Err(error)) => {
                    failure.get_or_insert(error);
                    abort.request();
                }
                None => {}
            },
            Ok(core) = cores.acquire(), if more && has_room => {
                if let Some((position, test)) = waiting.next() {
                    let run = run(launcher, options, test, &abort, core);
                    running.push(async move { (position, run.await) });
                }
            }
            () = tokio::time::sleep(MEMORY_RECHECK), if more && !has_room => {}
        }
    }
}

/// `None` if it was aborted.
async fn run<L: Launcher>(
    launcher: &L,
    options: &Options,
    test: &Test,
    abort: &Stop,
    core: SemaphorePermit<'_>,
) -> Option<Result<TestResult, LaunchError>> {
    let mut session = match abort.unless_requested(launcher.launch(test.state())).await? {
        Ok(app) => Session::new(app, options),
        Err(error) => return Some(Err(error)),
    };
    let mut core = Some(core);
    let work = async {
        session.start(test.state(), options).await?;
        Ok(crate::replay::run(&mut session, test, options, || core = None).await)
    };
    let ended = abort.unless_requested(work).await;
    session.app.close().await;
    ended
}
