//! Turns what a person, or another tool's test, does to an app into steps.

use indexmap::IndexMap;
use luthier_model::{Action, MAIN_WINDOW, Step, Test};
use serde::Deserialize;

use crate::expect::Chooser;
use crate::recorded_jobs::RecordedJobs;
use crate::screen::Screen;
use crate::session::Session;
use crate::{App, Image, LaunchError, Launcher, Options, Role, Snapshot, Stop};

/// What stands for a typed password.
pub const PASSWORD: &str = "${env:PASSWORD}";

/// One thing that was done, with the GUI as it was just before.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Input {
    pub snapshot: Snapshot,
    pub node: usize,
    #[serde(rename = "action")]
    pub kind: InputKind,
    pub value: Option<String>,
    pub secret: bool,
    /// It carries on the input before, as the next key of a word does, and replaces its step.
    pub amends: bool,
    pub millis: u64,
    /// The work that was going on in the background.
    pub jobs: Vec<String>,
    /// The test method that caused it.
    pub test: Option<String>,
    /// A set-up method caused it, so it belongs to the next test.
    pub prepares: bool,
}

/// What an input asks to have recorded.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputKind {
    /// An expectation of what its node shows.
    #[default]
    Expect,
    /// A step.
    #[serde(untagged)]
    Perform(Action),
}

/// An app that reports the input that it gets.
#[allow(async_fn_in_trait, reason = "everything runs on one thread")]
pub trait Observed: App {
    async fn begin_observing(&mut self);

    /// `None` when the app has ended.
    async fn next_input(&mut self) -> Option<Input>;

    /// The input that was held back, such as a half-typed word.
    async fn last_inputs(&mut self) -> Vec<Input>;
}

#[derive(Default)]
pub struct Recording {
    /// By the name of their method, which is empty for what a person did.
    pub tests: IndexMap<String, Test>,
    pub has_a_password: bool,
    /// The end of the app's output.
    pub log: String,
    /// The pictures that its expectations name, in their order.
    pub pictures: Vec<Image>,
    chooser: Chooser,
    preparation: Test,
    first_millis: Option<u64>,
    jobs: RecordedJobs,
}

/// Records until the app ends or a stop is requested. A test run is not waited for, as a start is.
pub async fn record<L: Launcher<App: Observed>>(
    launcher: &L,
    options: &Options,
    (state, is_test_run): (&str, bool),
    stop: &Stop,
    on_start: impl FnOnce(),
    mut on_line: impl FnMut(String),
) -> Result<Recording, LaunchError> {
    let mut session = Session::new(launcher.launch(state).await?, options);
    let mut recording = Recording::default();
    let work = async {
        if !is_test_run {
            session.start(state, options).await?;
            // Those of the initial state are not the app's work.
            session.app.take_written_files();
            session.app.begin_observing().await;
        }
        on_start();
        while let Some(input) = session.app.next_input().await {
            recording.add(input, &mut session, options).await.into_iter().for_each(&mut on_line);
        }
        Ok(())
    };
    let ended = stop.unless_requested(work).await;
    for input in session.app.last_inputs().await {
        recording.add(input, &mut session, options).await.into_iter().for_each(&mut on_line);
    }
    recording.pictures = recording.chooser.take_pictures();
    recording.log = session.app.log();
    session.app.close().await;
    ended.unwrap_or(Ok(())).map(|()| recording)
}

impl Recording {
    /// Says what it added, unless that only amends the step before.
    async fn add(
        &mut self,
        input: Input,
        session: &mut Session<impl App>,
        options: &Options,
    ) -> Option<String> {
        let name = input.test.unwrap_or_default();
        // A test run has threads of its own, which would pass for jobs.
        let is_by_a_person = name.is_empty() && !input.prepares;
        let has_preparation = !self.preparation.steps.is_empty();
        let is_a_new_method = !name.is_empty() && !self.tests.contains_key(&name);
        let begins_a_test = !has_preparation && (input.prepares || is_a_new_method);
        if begins_a_test {
            session.forget(options);
            self.first_millis = None;
        }
        session.see(input.snapshot);
        let screen = &session.screen;
        let node = screen.nodes.get(input.node)?;
        let test = match input.prepares {
            true => &mut self.preparation,
            false => {
                self.tests.entry(name).or_insert_with(|| std::mem::take(&mut self.preparation))
            }
        };
        let InputKind::Perform(action) = input.kind else {
            let all = test.last_expectations();
            return match input.amends && self.chooser.has_a_choice() {
                true => self.chooser.replace_last(all, session).await,
                false => self.chooser.add(all, screen, input.node, input.value),
            };
        };
        self.chooser.note_step(screen, input.node, input.value.as_deref());
        let mut address = screen.address_of(input.node)?;
        let is_usual = !node.role.is_window() && node.actions.first() == Some(&action);
        self.has_a_password |= input.secret;
        let value = match action {
            _ if input.secret => Some(PASSWORD.to_owned()),
            Action::Drop => Some(drop_site(screen, &input.value?)?),
            _ => input.value,
        };
        let may_stop_a_job = match action {
            Action::Close => address.window != MAIN_WINDOW,
            Action::Click => value.is_none(),
            _ => matches!(action, Action::Key | Action::Press),
        };
        address.action = (!is_usual).then_some(action);
        let mut step = Step::new(address.to_string()).with_value(value);
        let since = input.millis.saturating_sub(*self.first_millis.get_or_insert(input.millis));
        step.at = Some(since as f64 / 1e3);
        if let Some(last) =
            test.steps.last_mut().filter(|last| input.amends && last.then.is_empty())
        {
            step.at = last.at;
            *last = step;
            return None;
        }
        self.jobs.see(input.jobs, &test.steps);
        let steps_before = test.steps.len();
        // A shortcut or a sliding pointer chooses an item too, so menus are not recorded as such.
        let menus = screen.ancestors(input.node).filter(|&n| screen.nodes[n].role == Role::Menu);
        for menu in Vec::from_iter(menus.filter_map(|n| screen.widget_at(n))).into_iter().rev() {
            let mut opening = Step::new(menu.address.to_string());
            opening.at = step.at;
            test.steps.push(opening);
        }
        if is_by_a_person && may_stop_a_job {
            self.jobs.interrupt(&mut test.steps, steps_before, since as f64 / 1e3);
        }
        test.steps.push(step);
        test.steps.last().map(|step| step.event.clone())
    }
}

/// The app gives the node that was dropped on, and the place there.
fn drop_site(screen: &Screen, site: &str) -> Option<String> {
    let (node, place) = site.split_once(' ')?;
    let node = node.parse().ok().filter(|&node| node < screen.nodes.len())?;
    Some(format!("{} | {place}", screen.address_of(node)?))
}
