//! A running app, as the agent protocol presents it.

mod ending;
mod exchange;
mod footprints;
mod pictures;
mod recording;
mod starting;

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::MAIN_SEPARATOR;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use luthier_drive::{
    App, Area, Constants, Contents, Enabling, Entries, Fault, Halt, Haste, Hit, Image, Input,
    Options, Output, Query, Remains, Snapshot, Tracing, Variables,
};
use luthier_model::footprint::{Footprint, Inventory, Untraced};
use luthier_model::{Action, Traits};

use crate::archive::Sharing;
use crate::documents::{self, Documents};
use crate::launcher::{Seat, Shared};
use crate::platform;
use crate::process_tree::ProcessTree;
use crate::protocol::{Channels, request};
use crate::run_folder::{self, HOME, RunFolder};
pub(crate) use starting::FreshStart;

/// A job that is still at work so long after a test's last step is taken to be endless.
const LONGEST_JOB: Duration = Duration::from_secs(10);

/// What one JVM was given.
pub(crate) struct Launch {
    pub state: String,
    /// The run folder's path as the app sees it.
    pub inside: String,
    pub began: SystemTime,
    pub is_warm: bool,
    /// It is fresh only because no warm JVM could be started like it yet.
    pub gives_a_recipe: bool,
    /// `None` for a launch that is warm or not tuned.
    pub sharing: Option<Sharing>,
    pub fresh_start: FreshStart,
    pub seat: Seat,
    // After the seat, so that it is removed when nothing writes to it any more.
    pub folder: RunFolder,
}

impl Launch {
    fn recipe_key(&self) -> (String, usize) {
        (self.state.clone(), self.seat.worker)
    }
}

pub struct JvmApp {
    shared: Rc<Shared>,
    tree: ProcessTree,
    channels: Channels,
    /// The slots of the live JVMs that have shown a window. The newest is the one addressed.
    jvms: Vec<usize>,
    /// The JVMs that have yet to be given the user's drivers.
    newcomers: Vec<usize>,
    faults: Vec<Fault>,
    documents: Documents,
    inputs: VecDeque<Input>,
    /// The end of the app, in a JVM that goes on.
    halt: Option<Halt>,
    started: bool,
    /// The agent is stuck with the app, and would answer no request.
    has_frozen: bool,
    awaits_a_picture: bool,
    /// What the current step allows, which counts if it is more than the freeze timeout.
    allowed_silence: Duration,
    /// For the log: how many requests of each kind were made, and how long they took.
    request_costs: BTreeMap<&'static str, (usize, Duration)>,
    /// For a footprint: every text of its snapshots.
    shown: HashSet<String>,
    /// For the same: a step or an expectation had a secret in it.
    has_used_a_secret: Cell<bool>,
    // After the tree, which is ended first.
    pub(crate) launch: Launch,
}

/// A reply, or the reason for a refusal.
type Answer<T> = Result<T, String>;

impl JvmApp {
    pub(crate) fn new(
        shared: Rc<Shared>,
        tree: ProcessTree,
        channels: Channels,
        launch: Launch,
    ) -> Self {
        Self {
            shared,
            tree,
            channels,
            jvms: Vec::new(),
            newcomers: Vec::new(),
            faults: Vec::new(),
            documents: Documents::default(),
            inputs: VecDeque::new(),
            halt: None,
            started: false,
            has_frozen: false,
            awaits_a_picture: false,
            allowed_silence: Duration::ZERO,
            request_costs: BTreeMap::new(),
            shown: HashSet::new(),
            has_used_a_secret: Cell::new(false),
            launch,
        }
    }

    /// Returns the further work that the agent gave up on.
    async fn settle_ignoring(&mut self, known: &BTreeSet<String>) -> Result<Vec<String>, Halt> {
        let endless_work = known.iter().cloned().collect();
        let unfinished = self.ask(&request::Settle { endless_work }).await?;
        for work in &unfinished {
            if self.shared.endless_work.borrow_mut().insert(work.clone()) {
                tracing::debug!(work, "no longer waiting for this work after each step");
                let may_end = self.started && !work.ends_with("/repeats");
                if may_end {
                    self.shared.long_jobs.borrow_mut().insert(work.clone());
                }
            }
        }
        self.halt.clone().map_or(Ok(unfinished), Err)
    }

    fn longest_silence(&self) -> Duration {
        self.shared.freeze_timeout.get().max(self.allowed_silence)
    }

    fn crashed_with_its_archive(&self) -> bool {
        self.tree.status.is_some_and(platform::is_abort)
            && self.launch.sharing.as_ref().is_some_and(|sharing| sharing.agent.is_some())
    }

    /// Takes out what must not be stored: secrets, and the path of this one launch.
    fn clean(&self, text: &str) -> String {
        let text = self.shared.settings.variables.redact(text);
        let text = run_folder::without_its_path(text, &self.launch.inside, MAIN_SEPARATOR);
        platform::without_random_names(&text).into_owned()
    }

    fn clean_entries(&self, answer: Answer<Option<Entries>>) -> Answer<Entries> {
        let mut entries = answer?.ok_or("its JVM has just ended")?;
        entries.iter_mut().flatten().for_each(|text| *text = self.clean(text));
        Ok(entries)
    }

    fn clean_snapshot(&self, snapshot: &mut Snapshot) {
        let mut has_a_secret = false;
        for text in snapshot.texts_mut().filter(|text| !text.is_empty()) {
            has_a_secret |= self.shared.settings.variables.is_in(text);
            *text = self.clean(text);
        }
        snapshot.has_a_secret = has_a_secret;
    }
}

impl App for JvmApp {
    async fn settle(&mut self) -> Result<(), Halt> {
        let known = self.shared.endless_work.borrow().clone();
        self.settle_ignoring(&known).await.map(drop)
    }

    async fn hurry(&mut self, haste: Haste) -> Result<(), Halt> {
        let names = match haste {
            Haste::AtOnce => None,
            Haste::UntilAnyControl => Some(Vec::new()),
            Haste::UntilAPassingControl => {
                Some(self.shared.passing_controls.borrow().iter().cloned().collect())
            }
        };
        if let Some(names) = names {
            self.ask(&request::AwaitControl { names }).await?;
        }
        self.ask(&request::Hurry {}).await?;
        self.halt.clone().map_or(Ok(()), Err)
    }

    async fn had_passing_controls(&mut self) -> Result<bool, Halt> {
        let names = self.ask(&request::PassingControls {}).await?;
        self.shared.passing_controls.borrow_mut().extend(names.iter().cloned());
        Ok(!names.is_empty())
    }

    fn allow_silence(&mut self, limit: Duration) {
        self.allowed_silence = limit;
    }

    async fn outwait_long_jobs(&mut self) -> Result<bool, Halt> {
        let jobs = self.shared.long_jobs.borrow().clone();
        if jobs.is_empty() {
            return Ok(false);
        }
        let known = &*self.shared.endless_work.borrow() - &jobs;
        let began = Instant::now();
        loop {
            let unfinished = self.settle_ignoring(&known).await?;
            if unfinished.is_empty() || began.elapsed() >= LONGEST_JOB {
                self.shared.long_jobs.borrow_mut().retain(|job| !unfinished.contains(job));
                return Ok(true);
            }
        }
    }

    async fn mark_delayed_tasks(&mut self) -> Result<(), Halt> {
        self.ask(&request::MarkTasks {}).await.map(drop)
    }

    async fn await_delayed_tasks(&mut self) -> Result<bool, Halt> {
        self.ask(&request::AwaitTasks {}).await
    }

    async fn snapshot(&mut self, contents: Contents) -> Result<Snapshot, Halt> {
        let mut snapshot = self.ask(&request::Snapshot { contents }).await?;
        // A fresh JVM may end with its last window, and only a fresh one can tell.
        if self.launch.is_warm && self.started && snapshot.nodes.is_empty() {
            return Err(Halt::Exited(None));
        }
        self.clean_snapshot(&mut snapshot);
        self.note_what_shows(&mut snapshot);
        Ok(snapshot)
    }

    async fn read(&mut self, node: usize, query: &Query) -> Result<Answer<Entries>, Halt> {
        let answer = self.ask_about(&request::Read { node, query: query.clone() }).await?;
        Ok(self.clean_entries(answer))
    }

    async fn clipboard(&mut self) -> Result<Answer<String>, Halt> {
        let answer = self.ask_about(&request::ReadClipboard {}).await?;
        Ok(self.clean_entries(answer).map(|entries| entries.concat().concat()))
    }

    fn file(&self, path: &str) -> Answer<Option<Vec<u8>>> {
        documents::read(&self.launch.folder.join(HOME), path)
    }

    fn home(&self) -> Option<std::path::PathBuf> {
        Some(self.launch.folder.join(HOME))
    }

    async fn call(&mut self, code: &str, class_path: &str) -> Result<Answer<String>, Halt> {
        let request = request::Call { code: code.to_owned(), class_path: class_path.to_owned() };
        let answer = self.ask_about(&request).await?.map_err(|why| self.clean(&why));
        Ok(answer.and_then(|result| result.ok_or_else(|| "the JVM has ended".to_owned())))
    }

    fn whole_output(&self) -> Output {
        let Output { text, is_cut } = self.tree.log.whole();
        Output { text: self.clean(&text), is_cut }
    }

    fn expanded(&self, text: &str) -> String {
        let variables = &self.shared.settings.variables;
        self.has_used_a_secret.set(self.has_used_a_secret.get() || Variables::names_a_secret(text));
        variables.expand(text, self.launch.seat.worker)
    }

    fn without_secrets(&self, text: &str) -> String {
        self.clean(text)
    }

    async fn perform(
        &mut self,
        node: usize,
        action: &Action,
        value: Option<&str>,
    ) -> Result<Answer<()>, Halt> {
        let value = value.map(|value| self.expanded(value));
        let perform = request::Perform { node, action: action.clone(), value };
        Ok(self.ask_about(&perform).await?.map(drop))
    }

    async fn read_back(&mut self) -> Result<Option<String>, Halt> {
        let held = self.ask_about(&request::ReadBack {}).await?;
        Ok(held.unwrap_or_default().map(|text| self.clean(&text)))
    }

    async fn dismiss_menus(&mut self) -> Result<(), Halt> {
        self.ask(&request::DismissMenus {}).await.map(drop)
    }

    async fn flick_through(&mut self, menus: &[usize]) -> Result<(), Halt> {
        self.ask_about(&request::FlickThrough { menus: menus.to_vec() }).await.map(drop)
    }

    async fn choices(&mut self, node: usize) -> Result<Vec<String>, Halt> {
        let choices = self.ask_about(&request::Choices { node }).await?;
        // A row that holds a secret or the launch's path could not be named in another launch.
        Ok(choices.unwrap_or_default().into_iter().filter(|row| self.clean(row) == *row).collect())
    }

    async fn traits(&mut self, node: usize) -> Result<Traits, Halt> {
        let mut traits = self.ask_about(&request::Traits { node }).await?.unwrap_or_default();
        traits.handlers.retain(|handler| self.clean(handler) == *handler);
        if traits.calls.iter().any(|call| self.clean(call) != *call) {
            // A short secret could be guessed from its digest.
            traits.code.clear();
        }
        traits.calls.retain(|call| self.clean(call) == *call);
        traits.columns.retain(|column| self.clean(column) == *column);
        Ok(traits)
    }

    async fn constants(&mut self, node: usize) -> Result<Constants, Halt> {
        let mut constants = self.ask_about(&request::Constants { node }).await?.unwrap_or_default();
        for kind in [&mut constants.texts, &mut constants.numbers, &mut constants.patterns] {
            kind.retain(|constant| self.clean(constant) == *constant);
        }
        Ok(constants)
    }

    async fn enabling(&mut self, node: usize) -> Result<Enabling, Halt> {
        Ok(self.ask_about(&request::Enabling { node }).await?.unwrap_or_default())
    }

    async fn take_reached(&mut self) -> Result<Vec<u64>, Halt> {
        let mut blocks = Vec::new();
        if self.shared.tracing.get() == Tracing::Blocks {
            for line in self.ask_about(&request::Reached {}).await?.unwrap_or_default() {
                let (class, numbers) = line.split_once(' ').unwrap_or_default();
                let hasher = BuildHasherDefault::<DefaultHasher>::default();
                blocks.extend(numbers.split(' ').map(|number| hasher.hash_one((class, number))));
            }
        }
        Ok(blocks)
    }

    fn mark_started(&mut self) {
        self.started = true;
    }

    fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.faults)
    }

    fn log(&self) -> String {
        self.clean(&self.tree.log.text())
    }

    fn take_output(&mut self) -> String {
        self.clean(&self.tree.log.take_fresh())
    }

    fn take_written_files(&mut self) -> Vec<String> {
        let written = self.documents.take_written(&self.launch.folder.join(HOME));
        written.iter().map(|path| self.clean(path)).collect()
    }

    async fn picture(&mut self, area: [i32; 4]) -> Option<Image> {
        self.take_picture(area).await
    }

    async fn areas(&mut self) -> Result<Vec<Option<Area>>, Halt> {
        self.locate_nodes().await
    }

    async fn hit(&mut self, node: usize, pixel: [usize; 2]) -> Result<Answer<Hit>, Halt> {
        self.look_at_a_point(node, pixel).await
    }

    fn hint_about_its_start(&self) -> Option<String> {
        self.ask_the_failed_start(|start| start.hint()).filter(|_| !self.launch.is_warm)
    }

    fn was_killed(&self) -> bool {
        self.tree.status.is_some_and(platform::is_kill)
            || self.crashed_with_its_archive()
            || !self.launch.seat.display.is_alive()
    }

    fn is_warm(&self) -> bool {
        self.launch.is_warm
    }

    async fn close(self) {
        self.end().await;
    }

    async fn footprint(&mut self) -> Footprint {
        self.work_out_the_footprint().await
    }

    async fn close_with_inventory(self, options: &Options) -> Result<Rc<dyn Inventory>, Untraced> {
        Ok(self.end_with_inventory(options).await?)
    }

    async fn recycle(self, remains: Remains) -> Result<(), String> {
        self.rest(remains).await
    }
}
