//! The state of one launch, and what a handler can do with it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::Fault;
use tokio::time::Instant;

use crate::widget::{Handler, Widget};

/// Why the app answers no more.
#[derive(Clone, Copy)]
pub(crate) enum End {
    Exited(i32),
    Frozen,
    Killed,
}

pub(crate) struct Timer {
    pub due: Instant,
    pub handler: Handler,
}

/// A method that names a widget panics if no open window has it. The front window comes first.
#[derive(Default)]
pub struct Gui {
    /// It stands for a launch in a process that has run the app before.
    pub is_warm: bool,
    /// From back to front.
    pub(crate) windows: Vec<Widget>,
    /// The identity of the widget that was last operated.
    pub(crate) source: u32,
    pub(crate) timers: Vec<Timer>,
    pub(crate) end: Option<End>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) output: String,
    pub(crate) written_files: Vec<String>,
    pub(crate) code_that_ran: BTreeSet<String>,
    flags: BTreeSet<String>,
    last_identity: u32,
    launch: usize,
    journal: Rc<RefCell<Vec<String>>>,
}

/// Widgets and windows.
impl Gui {
    pub(crate) fn new(launch: usize, journal: Rc<RefCell<Vec<String>>>) -> Self {
        Self { launch, journal, ..Self::default() }
    }

    pub(crate) fn find(&mut self, fits: impl Fn(&Widget) -> bool) -> Option<&mut Widget> {
        self.windows.iter_mut().rev().find_map(|window| window.find(&fits))
    }

    #[track_caller]
    fn widget(&mut self, name: &str) -> &mut Widget {
        match self.find(|widget| widget.name == name) {
            Some(widget) => widget,
            None => panic!("no open window has a widget that was declared as {name:?}"),
        }
    }

    /// Puts a piece of the app's [code](crate::MemoryApp::with_code) into the launch's footprint.
    pub fn run(&mut self, piece: &str) {
        self.code_that_ran.insert(piece.into());
    }

    pub fn enable(&mut self, name: &str) {
        self.set_enabled(name, true);
    }

    pub fn disable(&mut self, name: &str) {
        self.set_enabled(name, false);
    }

    pub fn set_enabled(&mut self, name: &str, is_enabled: bool) {
        self.widget(name).node.disabled = !is_enabled;
    }

    pub fn set_visible(&mut self, name: &str, is_visible: bool) {
        self.widget(name).is_hidden = !is_visible;
    }

    /// The text of a field, the selected row of a list, or the caption of anything else.
    pub fn text(&mut self, name: &str) -> String {
        self.widget(name).text().to_owned()
    }

    /// Sets the text of a field, or the caption of anything else.
    pub fn set_text(&mut self, name: &str, text: &str) {
        let widget = self.widget(name);
        if widget.is_text_field() {
            widget.node.value = text.into();
        } else {
            widget.node.caption = text.into();
        }
    }

    pub fn is_selected(&mut self, name: &str) -> bool {
        self.widget(name).node.selected
    }

    pub fn set_selected(&mut self, name: &str, is_selected: bool) {
        self.widget(name).node.selected = is_selected;
    }

    pub fn add_row(&mut self, name: &str, row: &str) {
        self.widget(name).rows.push(row.into());
    }

    /// Shows a window in front. A modeless one that is open already is only raised.
    pub fn open(&mut self, mut window: Widget) {
        let is_the_same = |open: &Widget| !open.node.modal && open.name == window.name;
        if let Some(position) = self.windows.iter().position(is_the_same) {
            window = self.windows.remove(position);
        } else {
            window.for_each(&mut |widget| {
                self.last_identity += 1;
                widget.node.identity = self.last_identity;
            });
        }
        self.windows.push(window);
    }

    /// Closes the window of the widget whose handler this is.
    pub fn close(&mut self) {
        self.windows.retain(|window| !window.is_or_holds(self.source));
    }
}

/// State that does not show.
impl Gui {
    pub fn set_flag(&mut self, flag: &str) {
        self.set_flag_to(flag, true);
    }

    pub fn set_flag_to(&mut self, flag: &str, is_set: bool) {
        self.flags.remove(flag);
        self.flags.extend(is_set.then(|| flag.to_owned()));
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    /// Which launch of the app this is, counted from 1.
    pub fn launch_number(&self) -> usize {
        self.launch
    }

    /// Runs a handler later. Settling does not wait for it.
    pub fn after(&mut self, delay: Duration, handler: impl Fn(&mut Gui) + 'static) {
        self.timers.push(Timer { due: Instant::now() + delay, handler: Rc::new(handler) });
    }

    /// Adds a line to the journal, which outlives the launch.
    pub fn note(&mut self, line: &str) {
        self.journal.borrow_mut().push(line.into());
    }
}

/// What the world outside the GUI sees.
impl Gui {
    pub fn exit(&mut self, status: i32) {
        self.end = Some(End::Exited(status));
    }

    /// The event thread never answers again.
    pub fn freeze(&mut self) {
        self.end = Some(End::Frozen);
    }

    /// Something outside ends the app's process.
    pub fn get_killed(&mut self) {
        self.end = Some(End::Killed);
    }

    /// Leaves an exception uncaught, such as `java.io.IOException: disk full`.
    pub fn throw(&mut self, exception: &str) {
        let class = exception.split(':').next().unwrap_or_default().to_owned();
        self.faults.push(Fault { thread: EVENT_THREAD.into(), class, trace: trace_of(exception) });
    }

    /// Prints the stack trace of an exception that was caught.
    pub fn print_trace(&mut self, exception: &str) {
        self.output += &trace_of(exception);
    }

    pub fn print(&mut self, line: &str) {
        self.output += line;
        self.output.push('\n');
    }

    /// Writes a document, such as `~/ledger.csv`.
    pub fn write_file(&mut self, path: &str) {
        self.written_files.push(path.into());
    }
}

pub(crate) const EVENT_THREAD: &str = "AWT-EventQueue-0";

/// A stack trace from a handler on the event thread.
pub(crate) fn trace_of(headline: &str) -> String {
    format!(
        "{headline}\n\tat app.Main.handle(Main.java:1)\n\
         \tat java.awt.EventDispatchThread.run(EventDispatchThread.java:90)\n"
    )
}
