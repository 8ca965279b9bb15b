//! One launch of an app, driven by addresses. The block monitor is here.

use std::path::PathBuf;
use std::time::Duration;

use luthier_model::{Address, Step};
use tokio::time::{Instant, sleep};

use crate::expect::Shortfall;
use crate::screen::{Memory, Screen, Target, Unavailable, text};
use crate::{App, Contents, Fault, Halt, Haste, Image, LaunchError, Options, Role, Snapshot};

/// The pause between two looks at the screen starts short, and doubles up to the longest.
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// How long a window with nothing to operate, or an exception with no window, may be a splash.
const GRACE: Duration = Duration::from_secs(5);

/// How long an app that shows only a tray icon may take to show a window too.
const TRAY_GRACE: Duration = Duration::from_secs(1);

/// Why a step was not performed.
#[derive(Debug, thiserror::Error)]
pub enum StepError {
    #[error(transparent)]
    Blocked(#[from] Unavailable),
    /// What a test or an oracle expects does not hold.
    #[error("{0}")]
    Unmet(String),
    /// The same, with what was found instead.
    #[error("{}", .0.why)]
    Differs(Box<Shortfall>),
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error("uncaught {} in thread \"{}\"", .0.headline(), .0.thread)]
    Crashed(Fault),
}

pub struct Session<A> {
    pub app: A,
    /// The latest look at the GUI.
    pub screen: Screen,
    /// Thrown before the first step. They and their repeats are no test's fault.
    pub start_faults: Vec<Fault>,
    /// The app threw because it could open no browser, which is the display's fault.
    pub wanted_a_desktop: bool,
    /// How much of the widgets' contents each look reads.
    pub contents: Contents,
    /// Where the paths of expected pictures start.
    pub picture_folder: PathBuf,
    /// How far a step that does not wait for its job waits.
    pub haste: Haste,
    /// The last step was such a step.
    is_in_a_hurry: bool,
    /// The widget of the last step that was performed, by its full address.
    pub last_used: Option<Address>,
    memory: Memory,
}

impl<A: App> Session<A> {
    pub fn new(app: A, options: &Options) -> Self {
        let memory = Memory::new(options.window_names.clone());
        Self {
            app,
            screen: Screen::default(),
            start_faults: Vec::new(),
            wanted_a_desktop: false,
            contents: Contents::None,
            haste: Haste::AtOnce,
            is_in_a_hurry: false,
            last_used: None,
            picture_folder: options.picture_folder.clone(),
            memory,
        }
    }

    /// Waits until the app is ready, then performs the initial state's set-up steps.
    pub async fn start(&mut self, state: &str, options: &Options) -> Result<(), LaunchError> {
        let Err(message) = self.get_ready_and_set_up(state, options).await else { return Ok(()) };
        let screenshot = self.picture().await.and_then(|image| image.png());
        Err(LaunchError { message, log: self.app.log(), screenshot })
    }

    async fn get_ready_and_set_up(&mut self, state: &str, options: &Options) -> Result<(), String> {
        if let Err(why) = self.get_ready_in_time(options).await {
            let hint = self.app.hint_about_its_start();
            return Err(hint.map_or(why.clone(), |hint| format!("{why}\n{hint}")));
        }
        self.app.mark_started();
        for (number, step) in (1..).zip(options.setup.get(state).into_iter().flatten()) {
            if let Err(why) = self.set_up(step, options).await {
                let event = &step.event;
                return Err(format!(
                    "set-up step {number} of the state \"{state}\", {event}: {why}"
                ));
            }
        }
        self.finish_job().await.map_err(|why| format!("after its set-up: {why}"))?;
        self.start_faults.extend(self.app.take_faults());
        Ok(())
    }

    async fn get_ready_in_time(&mut self, options: &Options) -> Result<(), String> {
        let mut lacking = "it showed no window".to_owned();
        let ready = self.await_ready(options, &mut lacking);
        match tokio::time::timeout(options.start_timeout, ready).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(ours @ StepError::Halted(Halt::Broken(_)))) => Err(ours.to_string()),
            Ok(Err(why)) => Err(format!("the app did not start: {why}")),
            Err(_) => {
                let seconds = options.start_timeout.as_secs_f64();
                Err(format!("the app was not ready after {seconds} s: {lacking}"))
            }
        }
    }

    async fn set_up(&mut self, step: &Step, options: &Options) -> Result<(), StepError> {
        if step.is_optional() && !self.gets(step, || ()).await? {
            return Ok(());
        }
        let timeout = step.timeout.map_or(options.start_timeout, |own| own.duration());
        self.step(step, timeout, || ()).await
    }

    /// The app's windows, unless one of them shows a secret.
    pub async fn picture(&mut self) -> Option<Image> {
        self.app.picture(self.screen.extent().filter(|_| !self.screen.has_a_secret)?).await
    }

    async fn await_ready(
        &mut self,
        options: &Options,
        lacking: &mut String,
    ) -> Result<(), StepError> {
        let ready_sign = options.ready.as_ref();
        let mut grace_began = None;
        loop {
            // Until the app has started, the main window may be yet to come.
            self.forget(options);
            self.settle().await?;
            self.start_faults.extend(self.app.take_faults());
            let has_frame =
                self.screen.windows.iter().any(|w| !self.screen.nodes[w.node].actions.is_empty());
            let fatal_fault = self.start_faults.first().filter(|_| self.screen.windows.is_empty());
            // A start that seems to have failed, or a window with no controls, may yet come right.
            let is_in_the_tray = self.screen.windows.len() == 1 && self.screen.is_the_tray(0);
            if fatal_fault.is_some() || ((has_frame || is_in_the_tray) && ready_sign.is_none()) {
                grace_began.get_or_insert_with(Instant::now);
            } else {
                grace_began = None;
            }
            let grace = if is_in_the_tray { TRAY_GRACE } else { GRACE };
            if grace_began.is_some_and(|began| began.elapsed() > grace) {
                return fatal_fault.map_or(Ok(()), |fault| Err(StepError::Crashed(fault.clone())));
            }
            *lacking = match ready_sign.map(|address| (address, self.screen.resolve(address))) {
                Some((_, Ok(_))) => return Ok(()),
                Some((address, Err(why))) => format!("{address} is {why}"),
                None if self.has_controls() => return Ok(()),
                None => "it showed no window with anything to operate".to_owned(),
            };
            sleep(5 * FIRST_PAUSE).await;
        }
    }

    /// A splash screen may listen for a click, but it has neither controls nor a close box.
    fn has_controls(&self) -> bool {
        let screen = &self.screen;
        screen.widgets.iter().any(|widget| {
            let closable = !screen.nodes[screen.windows[widget.window].node].actions.is_empty();
            let role = screen.nodes[widget.node].role;
            closable || !matches!(role, Role::Custom | Role::Link | Role::Shortcut | Role::TrayIcon)
        })
    }

    pub async fn look(&mut self) -> Result<(), Halt> {
        let snapshot = self.app.snapshot(self.contents).await?;
        self.see(snapshot);
        Ok(())
    }

    pub fn see(&mut self, snapshot: Snapshot) {
        self.screen = Screen::new(snapshot, &mut self.memory);
    }

    /// Names the windows anew, as after a start.
    pub fn forget(&mut self, options: &Options) {
        self.memory = Memory::new(options.window_names.clone());
    }

    /// Waits for the GUI to finish reacting, and looks at it.
    pub async fn settle(&mut self) -> Result<(), Halt> {
        match self.is_in_a_hurry {
            true => self.app.hurry(Haste::AtOnce).await?,
            false => self.app.settle().await?,
        }
        self.look().await
    }

    /// Whether the last step did not wait for its job. Until the next step, settling does not either.
    pub fn is_in_a_hurry(&self) -> bool {
        self.is_in_a_hurry
    }

    /// Waits for that job after all.
    pub async fn finish_job(&mut self) -> Result<(), Halt> {
        if std::mem::take(&mut self.is_in_a_hurry) { self.settle().await } else { Ok(()) }
    }

    /// The first exception since the last call that the app did not also throw as it started.
    pub fn new_fault(&mut self) -> Option<Fault> {
        let is_new =
            |fault: &Fault| self.start_faults.iter().all(|old| old.origin() != fault.origin());
        let (excused, faults): (Vec<Fault>, Vec<Fault>) =
            self.app.take_faults().into_iter().partition(Fault::is_for_want_of_a_desktop);
        self.wanted_a_desktop |= !excused.is_empty();
        faults.into_iter().find(is_new)
    }

    /// What an address names, if the latest look shows it to be available.
    pub fn target(&self, written: &str) -> Result<Target, Unavailable> {
        let address: Address = (written.parse())
            .map_err(|error| Unavailable::Refused(format!("not an address: {error}")))?;
        self.screen.resolve(&address).map_err(|why| self.explain(why, &address))
    }

    /// Performs a step if the latest look shows its event to be available.
    pub async fn attempt(&mut self, step: &Step) -> Result<(), StepError> {
        let target = self.target(&step.event)?;
        let site = self.screen.drop_site(&target, step.value())?;
        let value = site.as_deref().or(step.value());
        let performed = self.app.perform(target.node, &target.action, value).await?;
        performed.map_err(Unavailable::Refused)?;
        self.last_used = self.screen.address_of(target.node);
        self.is_in_a_hurry = !step.waits();
        if self.is_in_a_hurry {
            self.app.hurry(self.haste).await?;
            return Ok(self.look().await?);
        }
        Ok(self.settle().await?)
    }

    /// A widget with no size has no address, but a test may well name it.
    fn explain(&self, why: Unavailable, address: &Address) -> Unavailable {
        let screen = &self.screen;
        let is_named = |node: &usize| {
            let mut names = screen.nodes[*node].sizeless.iter().map(|name| text::bare(name));
            names.any(|name| address.path.last().is_some_and(|last| text::bare(last) == name))
        };
        let mut holders = (0..screen.nodes.len()).filter(is_named);
        let is_sizeless =
            holders.any(|node| screen.windows[screen.window_of(node)].name == address.window);
        match why {
            Unavailable::Missing { .. } if is_sizeless => {
                Unavailable::Refused("missing: it has no size, so nobody could use it".into())
            }
            why => why,
        }
    }

    /// Performs a step as soon as its event is available.
    pub async fn step(
        &mut self,
        step: &Step,
        timeout: Duration,
        idle: impl FnMut(),
    ) -> Result<(), StepError> {
        self.persist(timeout, idle, async |session| session.attempt(step).await).await
    }

    /// The block monitor: tries again after each look at the screen, and gives up after `timeout`.
    /// Calls `idle` whenever it is clear that it is only waiting.
    pub async fn persist<T>(
        &mut self,
        timeout: Duration,
        mut idle: impl FnMut(),
        attempt: impl AsyncFn(&mut Self) -> Result<T, StepError>,
    ) -> Result<T, StepError> {
        let began = Instant::now();
        let mut pause = FIRST_PAUSE;
        loop {
            match attempt(self).await {
                Err(StepError::Blocked(_) | StepError::Unmet(_) | StepError::Differs(_))
                    if began.elapsed() < timeout => {}
                done => return done,
            }
            if pause > 4 * FIRST_PAUSE {
                idle();
            }
            sleep(pause.min(timeout.saturating_sub(began.elapsed()))).await;
            // What a job shows may be gone again within the longest pause.
            pause =
                (2 * pause).min(if self.is_in_a_hurry { 8 * FIRST_PAUSE } else { LONGEST_PAUSE });
            self.settle().await?;
            if let Some(fault) = self.new_fault() {
                return Err(StepError::Crashed(fault));
            }
        }
    }
}
