//! An app that is made from a list of features. Each is a button in the main window or in a dialog,
//! or an item in a menu, and says in the status bar and in the journal that it worked.

use std::time::Duration;

use luthier_memory_app::{Gui, MemoryApp, Widget, button, dialog, frame, item, label, menu};

/// What a step takes, on the paused clock by which a budget runs out.
const STEP: Duration = Duration::from_millis(100);

/// The status bar, by the text that it starts with.
const STATUS: &str = "Ready";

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

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub caption: &'static str,
    pub home: Home,
    /// What it does, which its code shows.
    pub work: &'static str,
    pub defect: Option<Defect>,
}

impl Feature {
    fn widget(self) -> Widget {
        let plain = if self.home == Home::Menu { item(self.caption) } else { button(self.caption) };
        let widget = plain.with_code(self.work).does(move |gui| self.run(gui));
        if self.defect == Some(Defect::Disabled) { widget.disabled() } else { widget }
    }

    fn run(self, gui: &mut Gui) {
        let work = self.work;
        match self.defect {
            None => {
                gui.set_text(STATUS, &format!("Did {work}"));
                gui.note(work);
            }
            Some(Defect::DoesNothing | Defect::Disabled) => {}
            Some(Defect::Crashes) => gui.throw("a.Oops"),
            Some(Defect::ErrorInTheStatusBar) => gui.set_text(STATUS, &format!("Cannot {work}")),
            Some(Defect::ErrorWindow { modal }) => {
                let window = dialog("Sorry", [label("Try again later")]);
                gui.open(if modal { window } else { window.modeless() });
            }
            Some(Defect::PrintsATrace) => {
                gui.set_text(STATUS, &format!("Did {work}"));
                gui.print("a.DiskException: full\n\tat a.B.c(B.java:1)");
            }
        }
    }
}

pub fn app_with(features: &[Feature]) -> MemoryApp {
    let widgets_in = |home| {
        features.iter().filter(move |feature| feature.home == home).map(|feature| feature.widget())
    };
    let setup = dialog("Setup", widgets_in(Home::Dialog).chain([button("Done").does(Gui::close)]));
    let mut widgets = vec![menu("Tools", widgets_in(Home::Menu))];
    widgets.extend(widgets_in(Home::Main));
    widgets.extend([button("Setup").opens(setup), label(STATUS)]);
    MemoryApp::new(frame("App", widgets)).with_settling_time(STEP)
}
