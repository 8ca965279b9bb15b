//! One launch, as the ripper and the replayer see it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::{App, Contents, Fault, Halt, Image, Options, Snapshot};
use luthier_model::footprint::{Footprint, Inventory, Untraced};
use luthier_model::{Action, Traits};
use tokio::time::{Instant, sleep};

use crate::code::{Code, Release};
use crate::gui::{EVENT_THREAD, End, trace_of};
use crate::input::Reaction;
use crate::{Gui, Widget};

/// How long a frozen app is silent before that is noticed.
const FREEZE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Running {
    gui: Gui,
    settling_time: Duration,
    code: Code,
    /// The identity of each node of the latest snapshot.
    shown: Vec<u32>,
    /// What the last widget holds, if it refused its value.
    kept: Option<String>,
    /// How many bytes of the output have been taken.
    output_taken: usize,
    alive: Rc<Cell<usize>>,
}

impl Running {
    pub(crate) fn new(
        gui: Gui,
        settling_time: Duration,
        code: Code,
        alive: Rc<Cell<usize>>,
    ) -> Self {
        Self { gui, settling_time, code, shown: Vec::new(), kept: None, output_taken: 0, alive }
    }

    fn widget(&mut self, node: usize) -> Option<&mut Widget> {
        let identity = self.shown[node];
        self.gui.find(|widget| widget.node.identity == identity)
    }

    fn fire_timers(&mut self) {
        let now = Instant::now();
        let mut due: Vec<_> = self.gui.timers.extract_if(.., |timer| timer.due <= now).collect();
        due.sort_by_key(|timer| timer.due);
        for timer in due {
            (timer.handler)(&mut self.gui);
        }
    }
}

impl App for Running {
    async fn settle(&mut self) -> Result<(), Halt> {
        // Other launches get their turn even if this takes no time.
        tokio::task::yield_now().await;
        if !self.settling_time.is_zero() {
            sleep(self.settling_time).await;
        }
        self.fire_timers();
        match self.gui.end {
            None => Ok(()),
            Some(End::Exited(status)) => Err(Halt::Exited(Some(status))),
            Some(End::Killed) => Err(Halt::Exited(None)),
            Some(End::Frozen) => {
                sleep(FREEZE_TIMEOUT).await;
                let threads = trace_of(&format!("\"{EVENT_THREAD}\" WAITING"));
                Err(Halt::Frozen { silence: FREEZE_TIMEOUT, threads })
            }
        }
    }

    async fn snapshot(&mut self, contents: Contents) -> Result<Snapshot, Halt> {
        let nodes = self.gui.nodes(contents);
        self.shown = nodes.iter().map(|node| node.identity).collect();
        Ok(Snapshot { nodes, ..Snapshot::default() })
    }

    /// Each widget offers only its usual action.
    async fn perform(
        &mut self,
        node: usize,
        _: &Action,
        value: Option<&str>,
    ) -> Result<Result<(), String>, Halt> {
        let reaction = self.gui.operate(self.shown[node], value);
        self.kept = match &reaction {
            Ok(Reaction::Kept(text)) => Some(text.clone()),
            _ => None,
        };
        Ok(reaction.map(drop))
    }

    async fn read_back(&mut self) -> Result<Option<String>, Halt> {
        Ok(self.kept.clone())
    }

    async fn dismiss_menus(&mut self) -> Result<(), Halt> {
        self.gui.close_menus();
        Ok(())
    }

    async fn choices(&mut self, node: usize) -> Result<Vec<String>, Halt> {
        Ok(self.widget(node).map(|widget| widget.rows.clone()).unwrap_or_default())
    }

    async fn traits(&mut self, node: usize) -> Result<Traits, Halt> {
        Ok(self.widget(node).map(|widget| widget.traits.clone()).unwrap_or_default())
    }

    fn mark_started(&mut self) {}

    fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.gui.faults)
    }

    fn log(&self) -> String {
        self.gui.output.clone()
    }

    fn take_output(&mut self) -> String {
        let start = std::mem::replace(&mut self.output_taken, self.gui.output.len());
        self.gui.output[start..].to_owned()
    }

    fn take_written_files(&mut self) -> Vec<String> {
        std::mem::take(&mut self.gui.written_files)
    }

    async fn picture(&mut self, _: [i32; 4]) -> Option<Image> {
        None
    }

    fn was_killed(&self) -> bool {
        matches!(self.gui.end, Some(End::Killed))
    }

    async fn close(self) {
        self.alive.set(self.alive.get() - 1);
    }

    fn is_warm(&self) -> bool {
        self.gui.is_warm
    }

    async fn footprint(&mut self) -> Footprint {
        self.code.footprint(&self.gui.code_that_ran)
    }

    async fn close_with_inventory(mut self, _: &Options) -> Result<Rc<dyn Inventory>, Untraced> {
        let (code, start) = (self.code.clone(), self.footprint().await);
        self.close().await;
        Ok(Rc::new(Release { code, start: start? }))
    }
}
