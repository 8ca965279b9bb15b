//! An app that is given one step at a time. Each is judged as it is in a replay.

use std::path::PathBuf;

use luthier_model::{Address, Expectation, Instruction, Line, Part, Step, Test};
use tokio::time::timeout;

use super::{After, Run};
use crate::expect::Chooser;
use crate::screen::{Extent, Sight, Unavailable};
use crate::session::{Session, StepError};
use crate::{
    App, Contents, Halt, LaunchError, Launcher, Options, Outcome, Refusal, Role, Stop, TestResult,
};

/// How many menus and tabs may hold one widget.
const MOST_GATES: usize = 16;

/// Why a step failed, in the form of a test's result.
pub type Failed = Box<TestResult>;

pub struct Live<'a, A> {
    pub(super) run: Run<'a, A>,
    /// The steps that were performed, and the expectations that held.
    test: Test,
    has_exited: bool,
    /// The first exception or freeze. The test cannot pass after it, whatever its author catches.
    fault: Option<Failed>,
    /// The app answers no more.
    is_lost: bool,
    pub(super) chooser: Chooser,
}

/// What came of a step or an expectation that did not fail.
#[derive(Debug, Default)]
pub struct Reaction {
    /// What was captured.
    pub text: Option<String>,
    pub refusal: Option<Refusal>,
    pub has_exited: bool,
    /// The step is optional, and its window does not show.
    pub was_left_out: bool,
}

/// Starts an app with the state and the files of `test`, which has no steps yet, and closes it when
/// `work` is done. There is no result if a stop is requested first.
pub async fn with_live_app<L: Launcher, T>(
    launcher: &L,
    options: &Options,
    test: Test,
    stop: &Stop,
    work: impl AsyncFnOnce(&mut Live<'_, L::App>) -> T,
) -> Result<Option<T>, LaunchError> {
    let files = test.settings().files;
    let Some(app) = stop.unless_requested(launcher.launch_with(test.state(), &files)).await else {
        return Ok(None);
    };
    let mut session = Session::new(app?, options);
    let all = async {
        session.start(test.state(), options).await?;
        Ok(with_started_app(&mut session, options, test, work).await)
    };
    let ended = stop.unless_requested(all).await.transpose();
    session.app.close().await;
    ended
}

/// The same in an app that the caller starts and closes.
pub(crate) async fn with_started_app<A: App, T>(
    session: &mut Session<A>,
    options: &Options,
    test: Test,
    work: impl AsyncFnOnce(&mut Live<'_, A>) -> T,
) -> T {
    work(&mut Live::new(Run::new(session, &Test::default(), options), test)).await
}

impl<'a, A: App> Live<'a, A> {
    pub(super) fn new(mut run: Run<'a, A>, test: Test) -> Self {
        run.session.contents = run.session.contents.max(Contents::FirstRows);
        let is_lost = run.is_cut_off;
        run.wrong_picture = None;
        Self { run, test, has_exited: false, fault: None, is_lost, chooser: Chooser::default() }
    }

    pub(crate) fn session(&self) -> &Session<A> {
        self.run.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session<A> {
        self.run.session
    }

    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    /// Whether the app answers no more.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// What has been done so far, as a test that would do it again.
    pub fn test(&self) -> &Test {
        &self.test
    }

    /// Why that test will not pass, if the app has crashed or frozen in it.
    pub fn fault(&self) -> Option<&TestResult> {
        self.fault.as_deref()
    }

    /// The folder of the app's home, if it has one.
    pub fn home(&self) -> Option<PathBuf> {
        self.run.session.app.home()
    }

    /// A PNG of the app's windows, unless it has none or one shows a secret.
    pub async fn picture(&mut self) -> Option<Vec<u8>> {
        self.run.session.picture().await?.png()
    }

    pub async fn look(&mut self, extent: Extent) -> Result<Sight, Failed> {
        if !self.has_exited {
            self.refresh().await?;
        }
        Ok(self.last_sight(extent))
    }

    /// What showed when the app was last looked at.
    pub fn last_sight(&self, extent: Extent) -> Sight {
        self.run.session.screen.sight(extent)
    }

    /// The app may have moved on while nobody looked, and an old look must not satisfy a check.
    pub(super) async fn refresh(&mut self) -> Result<(), Failed> {
        if self.is_lost {
            let busy = || StepError::Unmet("the app is still busy with an earlier step".into());
            return Err(self.fault.clone().unwrap_or_else(|| self.failure(busy(), None)));
        }
        let looked = self.run.session.look().await;
        let error = match (self.run.session.new_fault(), looked) {
            (Some(fault), _) => StepError::Crashed(fault),
            (None, Ok(())) => return Ok(()),
            (None, Err(Halt::Exited(Some(0)))) if self.may_have_exited() => {
                self.run.session.screen = Default::default();
                self.has_exited = true;
                return Ok(());
            }
            (None, Err(halt)) => halt.into(),
        };
        Err(self.failure(error, None))
    }

    fn may_have_exited(&self) -> bool {
        self.test.steps.last().is_some_and(|last| last.exits != Some(false))
    }

    pub async fn follow(&mut self, instruction: Instruction) -> Result<Reaction, Failed> {
        if !self.has_exited {
            self.refresh().await?;
        }
        match instruction {
            Instruction::Perform(step) => self.perform(step).await,
            Instruction::Expect(expectation, patience) => {
                self.run.lines = [(Part::Steps, patience)].into();
                self.expect(&expectation).await.map_err(|error| self.failure(error, None))?;
                let text =
                    expectation.capture.as_ref().and_then(|name| self.run.captured.get(name));
                let reaction = Reaction { text: text.cloned(), ..Reaction::default() };
                self.test.push(Instruction::Expect(expectation, patience));
                Ok(reaction)
            }
        }
    }

    async fn expect(&mut self, expectation: &Expectation) -> Result<(), StepError> {
        let one = std::slice::from_ref(expectation);
        if self.has_exited {
            return self.run.expect_after_exit(one);
        }
        self.run.expect(one, &mut || ()).await?;
        self.run.wrong_picture.take().map_or(Ok(()), |(_, error)| Err(error))
    }

    /// With no look at the screen first, for a caller that has just had one.
    pub(crate) async fn perform(&mut self, step: Step) -> Result<Reaction, Failed> {
        if self.has_exited {
            return Err(self.failure(Halt::Exited(Some(0)).into(), Some(&step.event)));
        }
        self.run.lines = [(Part::Steps, step.timeout)].into();
        self.run.refusals.clear();
        self.test.steps.push(step.clone());
        let number = self.test.steps.len();
        let taken = match self.check_skipped_steps(number - 1) {
            Ok(()) => {
                self.run.take_step(number, &step, step.exits != Some(false), &mut || ()).await
            }
            Err(error) => Err(error),
        };
        match taken {
            Ok(after) => self.has_exited = after == After::Exited,
            Err(error) => {
                if matches!(error, StepError::Blocked(_)) {
                    self.test.steps.pop();
                }
                return Err(self.failure(error, Some(&step.event)));
            }
        }
        Ok(Reaction {
            text: None,
            refusal: self.run.refusals.pop(),
            has_exited: self.has_exited,
            was_left_out: self.run.skipped.numbers.last() == Some(&number),
        })
    }

    /// A replay looks ahead for this, so here it is done once the next step is known.
    fn check_skipped_steps(&mut self, after: usize) -> Result<(), StepError> {
        self.run.skipped.check(self.run.session, &self.test, after)
    }

    /// Opens the menus and tabs that hold a step's widget, each as a step of its own.
    pub async fn reach(&mut self, step: &Step) -> Result<(), Failed> {
        let (mut opened, event) = (Vec::new(), self.run.fill(&step.event));
        if !self.has_exited {
            self.refresh().await?;
        }
        while !self.has_exited && opened.len() < MOST_GATES {
            if step.is_optional() && self.run.session.lacks(&event) {
                break;
            }
            self.run.patience = self.run.limit.patience(step.timeout);
            let next_gate = async |session: &mut Session<A>| match session.target(&event) {
                Ok(_) => Ok(None),
                Err(why) => match gate(session, &event, &why).filter(|gate| !opened.contains(gate))
                {
                    Some(gate) => Ok(Some(gate)),
                    None => Err(why.into()),
                },
            };
            match self.run.session.persist(self.run.patience, || (), next_gate).await {
                Ok(None) => break,
                Ok(Some(gate)) => {
                    self.perform(Step::new(&gate)).await?;
                    opened.push(gate);
                }
                Err(error) => return Err(self.failure(error, Some(&step.event))),
            }
        }
        Ok(())
    }

    /// A step without its action, if that is its widget's usual one. A model's ids are like that.
    pub fn in_its_usual_form(&self, step: Step) -> Step {
        let Ok(address) = step.event.parse::<Address>() else { return step };
        let plain = Address { action: None, ..address.clone() }.to_string();
        let usual = self.run.session.target(&plain).ok().map(|target| target.action);
        match step.event.rsplit_once(" @") {
            Some((written, _))
                if usual.is_some() && usual == address.action && !address.path.is_empty() =>
            {
                let mut plain = step.clone();
                plain.event = written.to_owned();
                plain
            }
            _ => step,
        }
    }

    /// Runs a serialized `Callable` in the app's JVM, and returns its serialized result.
    pub async fn call(&mut self, code: &str, class_path: &str) -> Result<String, Failed> {
        self.refresh().await?;
        let (limit, session) = (self.run.options.start_timeout, &mut *self.run.session);
        let error = match timeout(limit, session.app.call(code, class_path)).await {
            Ok(Ok(Ok(result))) => match session.settle().await {
                Ok(()) => return self.refresh().await.map(|()| result),
                Err(halt) => halt.into(),
            },
            Ok(Ok(Err(why))) => {
                StepError::Unmet(format!("the code in the app's JVM failed: {why}"))
            }
            Ok(Err(halt)) => halt.into(),
            Err(_) => {
                self.run.is_cut_off = true;
                let seconds = limit.as_secs_f64();
                StepError::Unmet(format!("the code in the app's JVM did not return in {seconds} s"))
            }
        };
        Err(self.failure(error, None))
    }

    /// Does what a replay does after a test's last step, and says whether the test has passed.
    pub async fn finish(&mut self) -> Result<(), Failed> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        if !self.has_exited {
            self.refresh().await?;
        }
        if self.has_exited {
            return Ok(());
        }
        let waited = self.run.outwait_long_jobs(self.may_have_exited()).await;
        let checked = waited
            .and_then(|()| self.run.forbidden.check(self.run.session))
            .and_then(|()| self.check_skipped_steps(self.test.steps.len()))
            .and_then(|()| match self.test.steps.is_empty() {
                true => Ok(()),
                false => self.run.require_some_testing(&self.test),
            });
        checked.map_err(|error| self.failure(error, None))
    }

    /// Follows the lines of a test, up to the first that fails. That is taken from `lines` too.
    pub async fn follow_all<'l>(
        &mut self,
        lines: &mut impl Iterator<Item = Line<'l>>,
    ) -> Result<(), Failed> {
        for line in lines {
            self.follow(line.into()).await?;
        }
        Ok(())
    }

    pub(super) fn failure(&mut self, error: StepError, event: Option<&str>) -> Failed {
        self.is_lost |= self.run.is_cut_off || matches!(error, StepError::Halted(_));
        let mut result = TestResult { name: self.test.name.clone(), ..TestResult::default() };
        let what = self.run.judge(error, self.test.steps.len(), &self.test, &mut result);
        result.reason = Some(event.map_or(what.clone(), |event| format!("{event}: {what}")));
        result.step = None;
        result.evidence = std::mem::take(&mut self.run.evidence);
        result.log = Some(self.run.session.app.log()).filter(|log| !log.is_empty());
        if !matches!(result.outcome, Outcome::Blocked | Outcome::Failed) {
            self.fault.get_or_insert_with(|| Box::new(result.clone()));
        }
        Box::new(result)
    }
}

/// The closed menu or unselected tab that keeps an event out of reach, if there is one.
pub(crate) fn gate(session: &Session<impl App>, event: &str, why: &Unavailable) -> Option<String> {
    let is_closed = |holder: &String| {
        session.target(holder).is_ok_and(|target| {
            let node = &session.screen.nodes[target.node];
            (node.role == Role::Menu && !node.open) || (node.role == Role::Tab && !node.selected)
        })
    };
    match why {
        Unavailable::MenuClosed(holder) | Unavailable::TabNotSelected(holder) => {
            Some(holder.clone()).filter(is_closed)
        }
        // A menu or tab may make its contents only when it is opened.
        Unavailable::Missing { .. } => {
            let Address { window, path, .. } = event.parse().ok()?;
            let holders = (1..path.len()).rev().map(|names| Address {
                path: path[..names].to_vec(),
                ..Address::of_window(&window)
            });
            holders.map(|holder| holder.to_string()).find(is_closed)
        }
        _ => None,
    }
}
