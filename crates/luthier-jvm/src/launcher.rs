//! Starts apps: each in a fresh JVM and home, on a display that no other live app uses.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use luthier_drive::{LaunchError, Launcher};

use crate::app::JvmApp;
use crate::archive::Archive;
use crate::channel::Channels;
use crate::command::Invocation;
use crate::linux::{self, Display, Sandbox};
use crate::process::ProcessTree;
use crate::run_folder::{CHANNELS, RunFolder};
use crate::{InitialState, Settings, hooks};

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
    pub free_seats: RefCell<Vec<Seat>>,
    /// Timers and threads that were found never to finish, so that no launch waits for them again.
    pub endless_work: RefCell<BTreeSet<String>>,
    pub failed_hook: RefCell<Option<LaunchError>>,
    pub archive: RefCell<Archive>,
}

pub struct JvmLauncher {
    shared: Rc<Shared>,
    sandbox: Option<Sandbox>,
    seats: Cell<usize>,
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
            settings,
            free_seats: RefCell::default(),
            endless_work: RefCell::default(),
            failed_hook: RefCell::default(),
            archive: RefCell::default(),
        };
        Ok(Self { shared: Rc::new(shared), sandbox, seats: Cell::new(0) })
    }

    /// Ends the displays. Fails if an `after_launch` command did.
    pub async fn shut_down(self) -> Result<(), LaunchError> {
        let mut making = self.shared.archive.borrow_mut().abandon();
        making.shutdown().await;
        for seat in self.shared.free_seats.take() {
            seat.display.close().await;
        }
        self.shared.failed_hook.take().map_or(Ok(()), Err)
    }

    async fn seat(&self) -> Result<Seat, LaunchError> {
        let settings = &self.shared.settings;
        let free = self.shared.free_seats.borrow_mut().pop();
        let worker = match free {
            Some(seat) if seat.display.is_alive() => return Ok(seat),
            Some(seat) => seat.worker,
            None => self.seats.replace(self.seats.get() + 1) + 1,
        };
        let display = Display::start(settings.screen, settings.window_manager.as_deref())
            .await
            .map_err(|why| LaunchError::new(format!("cannot start a display: {why}")))?;
        Ok(Seat { worker, display, leftovers: Vec::new() })
    }

    fn spawn(&self, state: &InitialState, seat: Seat) -> std::io::Result<JvmApp> {
        let settings = &self.shared.settings;
        let folder = RunFolder::create(state, seat.display.authority())?;
        let channels = Channels::create(&folder.join(CHANNELS))?;
        let display = seat.display.number();
        let (mut command, inside) = match &self.sandbox {
            Some(sandbox) => {
                (sandbox.supervised(settings, folder.path(), display)?, Sandbox::folder())
            }
            None => (linux::supervised()?, folder.path()),
        };
        let archive = self.shared.archive.borrow().ready();
        let invocation =
            Invocation { settings, state, folder: inside, display, worker: seat.worker, archive };
        invocation.set_environment(command.args(invocation.argv()));
        let tree = ProcessTree::spawn(&mut command)?;
        let inside = inside.display().to_string();
        Ok(JvmApp::new(Rc::clone(&self.shared), tree, channels, seat, folder, inside))
    }
}

impl Launcher for JvmLauncher {
    type App = JvmApp;

    async fn launch(&self, state: &str) -> Result<JvmApp, LaunchError> {
        if let Some(error) = self.shared.failed_hook.borrow().clone() {
            return Err(error);
        }
        let settings = &self.shared.settings;
        let mut seat = self.seat().await?;
        let hook = settings.before_launch.as_deref();
        seat.leftovers.extend(hooks::run("before_launch", hook, settings, seat.worker).await?);
        let state = settings.states.get(state).cloned().unwrap_or_default();
        self.spawn(&state, seat).map_err(|e| LaunchError::new(format!("cannot start the app: {e}")))
    }

    fn has_memory_to_spare(&self) -> bool {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        let mut budgets = vec![(system.available_memory(), system.total_memory())];
        if let Some(container) = system.cgroup_limits() {
            let limit = container.total_memory;
            budgets.push((limit.saturating_sub(container.rss), limit));
        }
        budgets.into_iter().all(|(free, total)| free > (total / 4).max(1 << 30))
    }
}
