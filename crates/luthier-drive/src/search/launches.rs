//! Starts the apps of a search, no more at once than there are jobs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use luthier_model::{DEFAULT_STATE, HomeFiles, Test};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

use super::bounds::Bounds;
use super::pilot::Pilot;
use crate::replay::with_started_app;
use crate::session::Session;
use crate::warm_launches::{Process, WarmLaunches};
use crate::{App, Inheritance, LaunchError, Launcher, Live, Options, RipOptions, Stop};

pub struct Launches<'a, L> {
    launcher: &'a L,
    options: Options,
    /// What the user has said to leave alone, and to type.
    pub rules: &'a RipOptions,
    /// Perform only events that a model would have, and no other gesture.
    pub keeps_to_the_offered: bool,
    /// What an earlier rip's searches found, and where this one's are written down.
    pub inheritance: Option<&'a Inheritance>,
    /// Warm processes do for a search whose finds are tried again before they count.
    pub(crate) warm: Rc<WarmLaunches>,
    pub(super) bounds: Rc<Bounds>,
    stop: &'a Stop,
    cores: Semaphore,
    pub count: Cell<usize>,
    /// The first launch that failed. None is made after it.
    pub failure: RefCell<Option<LaunchError>>,
}

pub fn test_in(state: &str) -> Test {
    Test { state: (state != DEFAULT_STATE).then(|| state.to_owned()), ..Test::default() }
}

impl<'a, L: Launcher> Launches<'a, L> {
    pub fn new(launcher: &'a L, options: &Options, rules: &'a RipOptions, stop: &'a Stop) -> Self {
        // A search chooses among what is available, and so has nothing to wait for.
        let options = Options { block_timeout: Duration::ZERO, ..options.clone() };
        let cores = Semaphore::new(options.jobs.min(options.max_apps));
        let (warm, bounds, count, failure) = Default::default();
        Self {
            launcher,
            options,
            rules,
            keeps_to_the_offered: false,
            inheritance: None,
            warm,
            bounds,
            stop,
            cores,
            count,
            failure,
        }
    }

    pub fn jobs(&self) -> usize {
        self.options.jobs
    }

    pub fn has_stopped(&self) -> bool {
        self.stop.is_requested() || self.failure.borrow().is_some()
    }

    /// Does `work` in a fresh app. There is no result if the search has stopped.
    pub(super) async fn in_a_fresh_app<T>(
        &self,
        state: &str,
        work: impl AsyncFnOnce(&mut Pilot<'_, '_, L::App>) -> T,
    ) -> Option<T> {
        self.launch(state, work, async |_| ()).await.map(|(result, ())| result)
    }

    /// The same, unless an earlier rip did it for the same `purpose` and would do the same again.
    pub(super) async fn unless_inherited<T: Serialize + DeserializeOwned>(
        &self,
        state: &str,
        purpose: impl Serialize,
        work: impl AsyncFnOnce(&mut Pilot<'_, '_, L::App>) -> T,
    ) -> Option<T> {
        let Some(inheritance) = self.inheritance.filter(|_| !self.has_stopped()) else {
            return self.in_a_fresh_app(state, work).await;
        };
        let purpose = (state, purpose, self.rules.written_rules());
        if let Some(result) = inheritance.search(&purpose) {
            return Some(result);
        }
        let (result, footprint) = self.launch(state, work, App::footprint).await?;
        inheritance.keep_search(&purpose, &result, footprint);
        Some(result)
    }

    async fn launch<T, End>(
        &self,
        state: &str,
        work: impl AsyncFnOnce(&mut Pilot<'_, '_, L::App>) -> T,
        before_closing: impl AsyncFnOnce(&mut L::App) -> End,
    ) -> Option<(T, End)> {
        let _core = self.cores.acquire().await;
        if self.has_stopped() {
            return None;
        }
        self.count.set(self.count.get() + 1);
        let fly = async |app: &mut Live<'_, L::App>| {
            let mut pilot = Pilot::new(app, self.rules, &self.bounds).await;
            pilot.keeps_to_the_offered = self.keeps_to_the_offered;
            work(&mut pilot).await
        };
        let mut slot = None::<Session<L::App>>;
        let all = async {
            let (options, start) = (&self.options, (state, &HomeFiles::new()));
            let mut process = Process::Warm;
            loop {
                let app = self.warm.launch(self.launcher, start, process).await?;
                let session = slot.insert(Session::new(app, options));
                if self.warm.start(session, start, options).await? {
                    return Ok(with_started_app(session, options, test_in(state), fly).await);
                }
                if let Some(unlike) = slot.take() {
                    unlike.app.close().await;
                }
                process = Process::Fresh;
            }
        };
        // Boxed, as the compiler has a limit to how deeply futures nest.
        let ended = Box::pin(self.stop.unless_requested(all)).await.transpose();
        let result = ended.unwrap_or_else(|error| {
            self.failure.borrow_mut().get_or_insert(error);
            None
        });
        let mut app = slot?.app;
        let Some(result) = result else {
            app.close().await;
            return None;
        };
        let end = before_closing(&mut app).await;
        self.warm.close(app).await;
        Some((result, end))
    }
}
