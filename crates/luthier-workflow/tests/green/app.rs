//! An app in memory that is made from a list of features. Each is a button in the main window or
//! in a dialog, or an item in a menu, and says in the status bar and in a journal that it worked.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::{
    App, Contents, Fault, Halt, Image, LaunchError, Launcher, Node, Role, Snapshot,
};
use luthier_model::{Action, Traits};

/// What a step takes, on the paused clock by which a budget runs out.
const STEP: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Main,
    Menu,
    Dialog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    DoesNothing,
    Crashes,
    ErrorInTheStatusBar,
    ErrorWindow { modal: bool },
    PrintsATrace,
    Disabled,
}

#[derive(Clone, Debug)]
pub struct Feature {
    pub caption: String,
    pub home: Home,
    /// What it does, which its code shows.
    pub work: String,
    pub defect: Option<Defect>,
}

pub struct Release {
    pub features: Vec<Feature>,
    /// The work that all its launches have done.
    pub journal: Rc<RefCell<Vec<String>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Frame,
    Status,
    Menu,
    Opener,
    Dialog,
    Done,
    ErrorWindow,
    ErrorText,
    Feature(usize),
}

#[derive(Default)]
pub struct Running {
    features: Vec<Feature>,
    journal: Rc<RefCell<Vec<String>>>,
    status: String,
    is_menu_open: bool,
    is_dialog_open: bool,
    /// Whether it is modal, if it is open.
    error_window: Option<bool>,
    has_exited: bool,
    faults: Vec<Fault>,
    output: String,
    shown: Vec<(Part, Node)>,
}

impl Launcher for Release {
    type App = Running;

    async fn launch(&self, _: &str) -> Result<Running, LaunchError> {
        let (features, journal) = (self.features.clone(), Rc::clone(&self.journal));
        Ok(Running { features, journal, status: "Ready".into(), ..Running::default() })
    }

    fn has_memory_to_spare(&self) -> bool {
        true
    }
}

fn identity(part: Part) -> u32 {
    use Part::*;
    let fixed = [Frame, Status, Menu, Opener, Dialog, Done, ErrorWindow, ErrorText];
    match part {
        Feature(number) => 100 + number as u32,
        _ => 1 + fixed.iter().position(|other| *other == part).unwrap() as u32,
    }
}

impl Running {
    fn add(&mut self, part: Part, parent: Option<usize>, role: Role, caption: &str) -> usize {
        let actions = match role {
            Role::Label => vec![],
            Role::Frame | Role::Dialog => vec![Action::Close],
            _ => vec![Action::Click],
        };
        let (identity, caption) = (identity(part), caption.to_owned());
        self.shown
            .push((part, Node { role, parent, identity, caption, actions, ..Node::default() }));
        self.shown.len() - 1
    }

    fn add_features(&mut self, home: Home, parent: usize, role: Role) {
        for (number, feature) in self.features.clone().into_iter().enumerate() {
            if feature.home == home {
                let node = self.add(Part::Feature(number), Some(parent), role, &feature.caption);
                self.shown[node].1.disabled = feature.defect == Some(Defect::Disabled);
            }
        }
    }

    fn add_dialog(&mut self, part: Part, title: &str, modal: bool) -> usize {
        for (_, window) in self.shown.iter_mut().filter(|(_, node)| modal && node.parent.is_none())
        {
            window.blocker.get_or_insert(identity(part));
        }
        let dialog = self.add(part, None, Role::Dialog, title);
        self.shown[dialog].1.modal = modal;
        dialog
    }

    fn draw(&mut self) {
        self.shown.clear();
        let frame = self.add(Part::Frame, None, Role::Frame, "App");
        let menu = self.add(Part::Menu, Some(frame), Role::Menu, "Tools");
        self.shown[menu].1.open = self.is_menu_open;
        self.add_features(Home::Menu, menu, Role::MenuItem);
        self.add_features(Home::Main, frame, Role::Button);
        self.add(Part::Opener, Some(frame), Role::Button, "Setup");
        self.add(Part::Status, Some(frame), Role::Label, &self.status.clone());
        if self.is_dialog_open {
            let dialog = self.add_dialog(Part::Dialog, "Setup", true);
            self.add_features(Home::Dialog, dialog, Role::Button);
            self.add(Part::Done, Some(dialog), Role::Button, "Done");
        }
        if let Some(modal) = self.error_window {
            let window = self.add_dialog(Part::ErrorWindow, "Sorry", modal);
            self.add(Part::ErrorText, Some(window), Role::Label, "Try again later");
        }
    }

    fn work(&mut self, feature: Feature) {
        match feature.defect {
            None => {
                self.status = format!("Did {}", feature.work);
                self.journal.borrow_mut().push(feature.work);
            }
            Some(Defect::DoesNothing | Defect::Disabled) => {}
            Some(Defect::Crashes) => {
                self.faults.push(Fault { class: "a.Oops".into(), ..Fault::default() })
            }
            Some(Defect::ErrorInTheStatusBar) => self.status = format!("Cannot {}", feature.work),
            Some(Defect::ErrorWindow { modal }) => self.error_window = Some(modal),
            Some(Defect::PrintsATrace) => {
                self.status = format!("Did {}", feature.work);
                self.output += "a.DiskException: full\n\tat a.B.c(B.java:1)\n";
            }
        }
    }
}

impl App for Running {
    async fn settle(&mut self) -> Result<(), Halt> {
        tokio::time::sleep(STEP).await;
        if self.has_exited { Err(Halt::Exited(Some(0))) } else { Ok(()) }
    }

    async fn snapshot(&mut self, _: Contents) -> Result<Snapshot, Halt> {
        self.draw();
        let nodes = self.shown.iter().map(|(_, node)| node.clone()).collect();
        Ok(Snapshot { nodes, ..Snapshot::default() })
    }

    async fn perform(
        &mut self,
        node: usize,
        _: &Action,
        _: Option<&str>,
    ) -> Result<Result<(), String>, Halt> {
        let part = self.shown[node].0;
        self.is_menu_open = part == Part::Menu;
        match part {
            Part::Frame => self.has_exited = true,
            Part::Opener => self.is_dialog_open = true,
            Part::Dialog | Part::Done => self.is_dialog_open = false,
            Part::ErrorWindow => self.error_window = None,
            Part::Feature(number) => self.work(self.features[number].clone()),
            Part::Menu | Part::Status | Part::ErrorText => {}
        }
        Ok(Ok(()))
    }

    async fn dismiss_menus(&mut self) -> Result<(), Halt> {
        self.is_menu_open = false;
        Ok(())
    }

    async fn choices(&mut self, _: usize) -> Result<Vec<String>, Halt> {
        Ok(Vec::new())
    }

    async fn traits(&mut self, node: usize) -> Result<Traits, Halt> {
        let Part::Feature(number) = self.shown[node].0 else { return Ok(Traits::default()) };
        let (handlers, code) =
            (vec!["App$$Lambda".into()], vec![self.features[number].work.clone()]);
        Ok(Traits { handlers, code, ..Traits::default() })
    }

    fn mark_started(&mut self) {}

    fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.faults)
    }

    fn log(&self) -> String {
        String::new()
    }

    fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    fn picture(&self, _: [i32; 4]) -> Option<Image> {
        None
    }

    async fn close(self) {}
}
