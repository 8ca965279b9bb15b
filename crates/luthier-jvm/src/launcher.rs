//! Starts apps: each in a fresh JVM and home, on a display that no other live app uses.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use luthier_drive::{CodeCoverage, LaunchError, Launcher, Stop, Tracing};
use luthier_model::HomeFiles;

use crate::app::{FreshStart, JvmApp, Launch};
use crate::archive::{self, Archives};
use crate::footprint::JvmInventory;
use crate::invocation::Invocation;
use crate::jacoco::JacocoData;
use crate::platform::{self, Display, Sandbox, Scratch};
use crate::process_tree::ProcessTree;
use crate::protocol::Channels;
use crate::run_folder::{CHANNELS, RunFolder};
use crate::warm::Recipe;
use crate::{Settings, hooks};

/// What one live app has to itself. The next app reuses it.
pub(crate) struct Seat {
    /// Counted from 1, and never more than the apps that were alive at once.
    pub worker: usize,
    pub display: Display,
    /// What the hooks of the current launch left running.
    pub leftovers: Vec<ProcessTree>,
}

pub(crate) struct Shared {
    pub settings: Settings,
    /// How long the event thread may stay silent.
    pub freeze_timeout: Cell<Duration>,
    /// What an app that starts now tells of its code.
    pub tracing: Cell<Tracing>,
    /// The release at hand, by which footprints are worked out.
    pub inventory: RefCell<Option<Rc<JvmInventory>>>,
    pub free_seats: RefCell<Vec<Seat>>,
    /// Timers and threads that were found never to finish, so that no launch waits for them again.
    pub endless_work: RefCell<BTreeSet<String>>,
    /// Those of them that a step set off, and that may yet prove to be no more than long jobs.
    pub long_jobs: RefCell<BTreeSet<String>>,
    /// The names of the buttons that were found to show only during a job.
    pub passing_controls: RefCell<BTreeSet<String>>,
    pub failed_hook: RefCell<Option<LaunchError>>,
    /// Whether launches are tuned. It ends if the app's Java turns out to refuse that.
    pub is_tuned: Cell<bool>,
    pub archives: RefCell<Archives>,
    pub coverage: RefCell<JacocoData>,
    /// How the app's JVM was started, for each initial state and worker.
    pub recipes: RefCell<HashMap<(String, usize), Recipe>>,
    /// Warm JVMs whose apps have been stopped.
    pub resting: RefCell<Vec<JvmApp>>,
    // Last, as the folders of the seats and the apps are in it.
    scratch: Scratch,
}

pub struct JvmLauncher {
    shared: Rc<Shared>,
    sandbox: Option<Sandbox>,
    seats_made: Cell<usize>,
}

pub fn has_a_sandbox() -> bool {
    Sandbox::EXISTS
}

/// Whether each app can have a display of its own on this machine.
pub fn has_private_displays() -> bool {
    Display::can_be_private()
}

impl JvmLauncher {
    /// Fails if the settings ask for a sandbox and none can be had.
    pub fn new(settings: Settings) -> Result<Self, LaunchError> {
        let sandbox = settings.sandbox.then(Sandbox::find).transpose().map_err(|why| {
            LaunchError::new(format!(
                "no sandbox can be had: {why}\n\
                 To run the app with access to your files and the network, add --no-sandbox."
            ))
        })?;
        let shared = Shared {
            freeze_timeout: Cell::new(settings.freeze_timeout),
            is_tuned: Cell::new(settings.tuned),
            archives: RefCell::new(Archives::new(&settings)),
            settings,
            tracing: Cell::default(),
            inventory: RefCell::default(),
            free_seats: RefCell::default(),
            endless_work: RefCell::default(),
            long_jobs: RefCell::default(),
            passing_controls: RefCell::default(),
            failed_hook: RefCell::default(),
            coverage: RefCell::default(),
            recipes: RefCell::default(),
            resting: RefCell::default(),
            scratch: Scratch::create().map_err(|why| LaunchError::new(why.to_string()))?,
        };
        Ok(Self { shared: Rc::new(shared), sandbox, seats_made: Cell::new(0) })
    }

    /// What the sandbox should keep from the app, and cannot on this system.
    pub fn sandbox_weakness(&self) -> Option<&'static str> {
        self.sandbox.as_ref().filter(|_| !self.shared.settings.network)?.weakness()
    }

    /// Whether a fresh JVM may start beside those that rest, which would be dear to warm up again.
    /// An app that can reach a server or a lock file may bear only as many JVMs as there are jobs.
    fn has_room_for_a_seat(&self) -> bool {
        self.favours_warm_processes()
            && self.sandbox.is_some()
            && self.seats_made.get() < self.shared.settings.max_apps
            && self.has_memory_to_spare()
    }

    async fn take_seat(&self, warm: bool) -> Result<Seat, LaunchError> {
        let settings = &self.shared.settings;
        let is_full =
            self.shared.free_seats.borrow().is_empty() && (warm || !self.has_room_for_a_seat());
        let resting = is_full.then(|| self.shared.resting.borrow_mut().pop()).flatten();
        if let Some(app) = resting {
            app.release().await;
        }
        let free = self.shared.free_seats.borrow_mut().pop();
        let worker = match free {
            Some(seat) if seat.display.is_alive() => return Ok(seat),
            Some(seat) => seat.worker,
            None => {
                self.seats_made.set(self.seats_made.get() + 1);
                self.seats_made.get()
            }
        };
        let (scratch, manager) = (&self.shared.scratch, settings.window_manager.as_deref());
        let display = match settings.is_on_the_users_display() {
            true => Display::of_the_user(scratch),
            false => Display::start(scratch, settings.screen, manager, settings.sandbox).await,
        };
        let display =
            display.map_err(|why| LaunchError::new(format!("cannot get a display: {why}")))?;
        if settings.tray {
            display.provide_a_tray().map_err(|why| {
                LaunchError::new(format!(
                    "cannot give the display a system tray: {why}\n\
                     To do without one, write `tray = false` in [display] of luthier.toml."
                ))
            })?;
        }
        Ok(Seat { worker, display, leftovers: Vec::new() })
    }

    async fn run_before_launch(&self, seat: &mut Seat) -> Result<(), LaunchError> {
        if let Some(error) = self.shared.failed_hook.borrow().clone() {
            return Err(error);
        }
        let settings = &self.shared.settings;
        let hook = settings.before_launch.as_deref();
        seat.leftovers.extend(hooks::run("before_launch", hook, settings, seat.worker).await?);
        Ok(())
    }

    async fn start(
        &self,
        state: &str,
        files: &HomeFiles,
        warm: bool,
    ) -> Result<JvmApp, LaunchError> {
        let mut seat = self.take_seat(warm).await?;
        self.run_before_launch(&mut seat).await?;
        self.spawn(state, files, seat, warm)
            .map_err(|e| LaunchError::new(format!("cannot start the app: {e}")))
    }

    /// A JVM can be warm only once a fresh one has shown how it is started.
    fn spawn(
        &self,
        name: &str,
        files: &HomeFiles,
        seat: Seat,
        warm: bool,
    ) -> std::io::Result<JvmApp> {
        let settings = &self.shared.settings;
        let state = &settings.states.get(name).cloned().unwrap_or_default();
        let scratch = &self.shared.scratch;
        let folder = RunFolder::create(scratch, state, &seat.display)?;
        folder.add(files)?;
        let channels = Channels::create(&folder.join(CHANNELS))?;
        let inside = self.sandbox.as_ref().map_or(folder.path(), Sandbox::run_folder);
        let supervised = || match &self.sandbox {
            Some(sandbox) => sandbox.supervised(settings, scratch, folder.path(), &seat.display),
            None => platform::supervised(),
        };
        let (mut command, mut fresh_start) = (supervised()?, FreshStart::default());
        let (display, worker) = (&seat.display, seat.worker);
        let recipes = self.shared.recipes.borrow();
        let recipe = recipes.get(&(name.to_owned(), worker)).filter(|_| warm);
        let is_tuned = self.shared.is_tuned.get() && recipe.is_none();
        let sharing = is_tuned.then(|| self.shared.archives.borrow_mut().for_next_launch());
        if let Some(recipe) = recipe {
            recipe.apply(&mut command, inside, display)?;
            folder.add_folders(&recipe.folders)?;
        } else {
            let (sharing, tracing) = (sharing.as_ref(), self.shared.tracing.get());
            let invocation = Invocation {
                settings,
                state,
                folder: inside,
                display,
                worker,
                sharing,
                tracing,
                gives_a_recipe: warm,
            };
            invocation.apply(&mut command);
            fresh_start = FreshStart::of(invocation, files, supervised()?)?;
        }
        let began = SystemTime::now();
        let tree = ProcessTree::spawn(&mut command)?;
        let (inside, state) = (inside.display().to_string(), name.to_owned());
        let (is_warm, gives_a_recipe) = (recipe.is_some(), warm && recipe.is_none());
        let launch = Launch {
            state,
            inside,
            began,
            is_warm,
            gives_a_recipe,
            sharing,
            fresh_start,
            seat,
            folder,
        };
        Ok(JvmApp::new(Rc::clone(&self.shared), tree, channels, launch))
    }
}

impl Launcher for JvmLauncher {
    type App = JvmApp;

    async fn launch(&self, state: &str) -> Result<JvmApp, LaunchError> {
        self.launch_with(state, &HomeFiles::new()).await
    }

    async fn launch_with(&self, state: &str, files: &HomeFiles) -> Result<JvmApp, LaunchError> {
        self.start(state, files, false).await
    }

    async fn launch_warm(&self, state: &str) -> Result<JvmApp, LaunchError> {
        let fits = |app: &mut JvmApp| app.launch.state == state;
        let resting = self.shared.resting.borrow_mut().extract_if(.., fits).next();
        let Some(mut app) = resting else {
            return self.start(state, &HomeFiles::new(), true).await;
        };
        self.run_before_launch(&mut app.launch.seat).await?;
        app.restart().await;
        Ok(app)
    }

    /// A connection that an app has left open would stay so, and hold its locks on the server. With
    /// no sandbox to rule that out, the agent refuses a second start once the app has used a socket.
    fn favours_warm_processes(&self) -> bool {
        let settings = &self.shared.settings;
        let has_hooks = settings.before_launch.is_some() || settings.after_launch.is_some();
        let is_alone = !settings.network && !has_hooks;
        is_alone
            && settings.tuned
            && settings.jacoco.is_none()
            && !settings.is_on_the_users_display()
    }

    async fn end_warm_processes(&self) {
        self.shared.recipes.take();
        for app in self.shared.resting.take() {
            app.release().await;
        }
    }

    fn set_freeze_timeout(&self, timeout: Duration) {
        self.shared.freeze_timeout.set(timeout);
    }

    fn set_tracing(&self, tracing: Tracing) {
        self.shared.tracing.set(tracing);
    }

    fn can_keep_footprints(&self) -> bool {
        true
    }

    fn take_code_coverage(&self) -> CodeCoverage {
        self.shared.coverage.take().into_coverage()
    }

    /// Ends the displays. Fails if an `after_launch` command did.
    async fn shut_down(self, interrupt: &Stop) -> Result<(), LaunchError> {
        let mut making = self.shared.archives.borrow_mut().take_unfinished();
        interrupt.unless_requested(archive::finish(&mut making)).await;
        making.shutdown().await;
        self.end_warm_processes().await;
        for seat in self.shared.free_seats.take() {
            seat.display.close().await;
        }
        self.shared.failed_hook.take().map_or(Ok(()), Err)
    }

    fn has_memory_to_spare(&self) -> bool {
        platform::has_memory_to_spare()
    }
}
