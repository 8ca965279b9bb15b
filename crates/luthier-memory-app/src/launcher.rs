//! The app as a test declares it, and what all its launches have done.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::{LaunchError, Launcher};
use luthier_model::DEFAULT_STATE;

use crate::code::Code;
use crate::widget::Handler;
use crate::{Gui, Running, Widget};

/// Each launch starts from a fresh copy of the declared window. A clone shares the journal and the
/// counts, so a test can give one to a job and ask the other.
#[derive(Clone)]
pub struct MemoryApp {
    first_window: Widget,
    /// For each initial state, what happens once the first window is open.
    states: BTreeMap<String, Handler>,
    settling_time: Duration,
    code: Code,
    has_warm_processes: bool,
    journal: Rc<RefCell<Vec<String>>>,
    launches: Rc<Cell<usize>>,
    alive: Rc<Cell<usize>>,
    most_alive: Rc<Cell<usize>>,
}

impl MemoryApp {
    pub fn new(first_window: Widget) -> Self {
        let app = Self {
            first_window,
            states: BTreeMap::new(),
            settling_time: Duration::ZERO,
            code: Code::default(),
            has_warm_processes: false,
            journal: Rc::default(),
            launches: Rc::default(),
            alive: Rc::default(),
            most_alive: Rc::default(),
        };
        app.on_start(|_| ())
    }

    /// Sets what happens as the app starts in its default state.
    pub fn on_start(self, handler: impl Fn(&mut Gui) + 'static) -> Self {
        self.with_state(DEFAULT_STATE, handler)
    }

    /// Adds an initial state, with what happens as the app starts in it.
    pub fn with_state(mut self, name: &str, handler: impl Fn(&mut Gui) + 'static) -> Self {
        self.states.insert(name.into(), Rc::new(handler));
        self
    }

    /// Makes each step take time, so that a budget can run out.
    pub fn with_settling_time(self, settling_time: Duration) -> Self {
        Self { settling_time, ..self }
    }

    /// Gives the app a piece of code that handlers can [run](Gui::run), and so footprints.
    pub fn with_code(mut self, piece: &str, version: &str) -> Self {
        self.code.0.insert(piece.into(), version.into());
        self
    }

    /// Each launch but the first is then [warm](Gui::is_warm), if it is asked to be.
    pub fn with_warm_processes(self) -> Self {
        Self { has_warm_processes: true, ..self }
    }

    /// What the handlers of all launches have noted since the last call.
    pub fn take_journal(&self) -> Vec<String> {
        self.journal.take()
    }

    pub fn launches(&self) -> usize {
        self.launches.get()
    }

    /// How many launches have not been closed.
    pub fn alive(&self) -> usize {
        self.alive.get()
    }

    /// The most launches that were alive at once.
    pub fn most_alive(&self) -> usize {
        self.most_alive.get()
    }

    fn start(&self, state: &str, is_warm: bool) -> Result<Running, LaunchError> {
        let unknown = || LaunchError::new(format!("the app has no state \"{state}\""));
        let start = self.states.get(state).ok_or_else(unknown)?;
        self.launches.set(self.launches() + 1);
        self.alive.set(self.alive() + 1);
        self.most_alive.set(self.most_alive().max(self.alive()));

        let mut gui = Gui::new(self.launches(), Rc::clone(&self.journal));
        gui.is_warm = is_warm;
        gui.open(self.first_window.clone());
        start(&mut gui);
        Ok(Running::new(gui, self.settling_time, self.code.clone(), Rc::clone(&self.alive)))
    }
}

impl Launcher for MemoryApp {
    type App = Running;

    async fn launch(&self, state: &str) -> Result<Running, LaunchError> {
        self.start(state, false)
    }

    async fn launch_warm(&self, state: &str) -> Result<Running, LaunchError> {
        self.start(state, self.has_warm_processes && self.launches() > 0)
    }

    fn favours_warm_processes(&self) -> bool {
        self.has_warm_processes
    }

    fn can_keep_footprints(&self) -> bool {
        !self.code.0.is_empty()
    }

    fn has_memory_to_spare(&self) -> bool {
        true
    }
}
