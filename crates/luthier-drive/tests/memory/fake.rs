//! An app in memory: a stack of windows with buttons, drawn from a few flags.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use luthier_drive::{
    App, Contents, Fault, Halt, Image, LaunchError, Launcher, Node, Role, Snapshot,
};
use luthier_model::{Action, Traits};

/// The main window comes first in `windows`, and each further one is a modal dialog.
#[derive(Clone, Default)]
pub struct State {
    pub windows: Vec<&'static str>,
    pub flags: BTreeSet<&'static str>,
    pub halt: Option<Halt>,
    pub faults: Vec<Fault>,
}

impl State {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    pub fn set(&mut self, flag: &'static str) {
        self.flags.insert(flag);
    }

    pub fn open(&mut self, window: &'static str) {
        self.windows.push(window);
    }

    pub fn close(&mut self) {
        self.windows.pop();
        if self.windows.is_empty() {
            self.halt = Some(Halt::Exited(Some(0)));
        }
    }
}

/// The caption of each button of a window, and whether it is enabled.
pub type Draw = fn(&str, &State) -> Vec<(&'static str, bool)>;
pub type Click = fn(&str, &mut State);

pub struct Fake {
    draw: Draw,
    click: Click,
    pub launches: Cell<usize>,
    pub alive: Rc<Cell<usize>>,
    pub most_alive: Cell<usize>,
}

impl Fake {
    pub fn new(draw: Draw, click: Click) -> Self {
        Self { draw, click, launches: 0.into(), alive: Rc::default(), most_alive: 0.into() }
    }
}

pub struct Running {
    draw: Draw,
    click: Click,
    state: State,
    shown: Vec<Node>,
    alive: Rc<Cell<usize>>,
}

impl Launcher for Fake {
    type App = Running;

    async fn launch(&self, _: &str) -> Result<Running, LaunchError> {
        self.launches.set(self.launches.get() + 1);
        self.alive.set(self.alive.get() + 1);
        self.most_alive.set(self.most_alive.get().max(self.alive.get()));
        let state = State { windows: vec!["App"], ..State::default() };
        let alive = Rc::clone(&self.alive);
        Ok(Running { draw: self.draw, click: self.click, state, shown: Vec::new(), alive })
    }

    fn has_memory_to_spare(&self) -> bool {
        true
    }
}

/// The same for each window of one name at one depth, and for the button at each place in it.
fn identity(depth: usize, window: &str) -> u32 {
    100 * (10 * window.bytes().map(u32::from).sum::<u32>() + depth as u32)
}

impl App for Running {
    async fn settle(&mut self) -> Result<(), Halt> {
        tokio::task::yield_now().await;
        self.state.halt.clone().map_or(Ok(()), Err)
    }

    async fn snapshot(&mut self, _: Contents) -> Result<Snapshot, Halt> {
        let (windows, mut nodes) = (&self.state.windows, Vec::new());
        for (depth, &window) in windows.iter().enumerate() {
            let (parent, own) = (Some(nodes.len()), identity(depth, window));
            nodes.push(Node {
                role: if depth == 0 { Role::Frame } else { Role::Dialog },
                identity: own,
                caption: window.into(),
                actions: vec![Action::Close],
                modal: depth > 0,
                blocker: windows.get(depth + 1).map(|front| identity(depth + 1, front)),
                ..Node::default()
            });
            let buttons = (own + 1..).zip((self.draw)(window, &self.state));
            nodes.extend(buttons.map(|(identity, (caption, enabled))| Node {
                role: Role::Button,
                parent,
                identity,
                caption: caption.into(),
                actions: vec![Action::Click],
                disabled: !enabled,
                ..Node::default()
            }));
        }
        self.shown.clone_from(&nodes);
        Ok(Snapshot { nodes, ..Snapshot::default() })
    }

    async fn perform(
        &mut self,
        node: usize,
        action: &Action,
        _: Option<&str>,
    ) -> Result<Result<(), String>, Halt> {
        match action {
            Action::Close => self.state.close(),
            _ => (self.click)(&self.shown[node].caption, &mut self.state),
        }
        Ok(Ok(()))
    }

    async fn dismiss_menus(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    async fn choices(&mut self, _: usize) -> Result<Vec<String>, Halt> {
        Ok(Vec::new())
    }

    async fn traits(&mut self, _: usize) -> Result<Traits, Halt> {
        Ok(Traits::default())
    }

    fn mark_started(&mut self) {}

    fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.state.faults)
    }

    fn log(&self) -> String {
        String::new()
    }

    fn picture(&self, _: [i32; 4]) -> Option<Image> {
        None
    }

    async fn close(self) {
        self.alive.set(self.alive.get() - 1);
    }
}
