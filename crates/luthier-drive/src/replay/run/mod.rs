//! Replays one test on one started app.

mod judgement;
mod live;
mod pause;
mod pointing;
mod tracer;

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use luthier_model::text::fill_in;
use luthier_model::{Expectation, Line, Part, Seconds, Step, Test};
use tokio::time::{Instant, sleep, timeout};

use super::attempts::Timed;
use super::baseline::compare_with_baseline;
use super::clean_up::clean_up;
use super::forbidden_texts::ForbiddenTexts;
use super::time_limit::TimeLimit;
use super::{Evidence, Outcome, Refusal, TestResult, refusals};
use crate::optional_steps::SkippedSteps;
use crate::session::{Session, StepError};
use crate::{App, Area, Halt, Options};
pub use live::{Failed, Live, Reaction, with_live_app};
pub(crate) use live::{gate, with_started_app};
pub use pause::{Command, Person, Told};
pub use pointing::Pointed;
use tracer::Tracer;

const NO_DESKTOP: &str =
    "the app threw because this display has no browser or other desktop program";

struct Run<'a, A> {
    session: &'a mut Session<A>,
    options: &'a Options,
    began: Instant,
    captured: HashMap<String, String>,
    /// When the start and each step were over.
    times: Vec<f64>,
    tracer: Tracer,
    refusals: Vec<Refusal>,
    /// The first picture that differed, and the number of its step.
    wrong_picture: Option<(usize, StepError)>,
    evidence: Evidence,
    limit: TimeLimit,
    /// The part and the timeout of each step and expectation that is yet to begin.
    lines: VecDeque<(Part, Option<Seconds>)>,
    /// That of the last one that began.
    part: Part,
    /// That of the first wrong picture, and how many lines were yet to begin then.
    part_of_the_picture: Option<(Part, usize)>,
    /// How long the last one was waited for.
    patience: Duration,
    skipped: SkippedSteps,
    forbidden: ForbiddenTexts<'a>,
    /// A request to the app was left without its answer, so no other can follow.
    is_cut_off: bool,
}

/// How a step has left the app.
#[derive(PartialEq)]
enum After {
    Running,
    Exited,
}

/// `idle` is called when the test is only waiting.
pub(super) async fn run<A: App>(
    session: &mut Session<A>,
    test: &Test,
    options: &Options,
    mut idle: impl FnMut(),
) -> Timed {
    let mut run = Run::new(session, test, options);
    let limit = run.limit;
    let mut result = TestResult { name: test.name.clone(), ..TestResult::default() };
    let ended = limit.enforce(run.all_steps(test, &mut idle)).await;
    run.is_cut_off |= ended.is_none();
    let ended = limit.judge(ended.unwrap_or(Ok(())));
    let mut owes_its_clean_up =
        run.part != Part::After && !matches!(ended, Ok(()) | Err(StepError::Halted(_)));
    let mut lines_left = None;
    if let Err(error) = ended {
        lines_left = Some(run.lines.len());
        let answers = !run.is_cut_off && !matches!(error, StepError::Halted(_));
        let areas = if answers { run.areas_for_the_trace().await } else { Ok(Vec::new()) };
        run.is_cut_off |= areas.is_err();
        run.note_moment(areas.unwrap_or_default()).await;
        // The time may have run out as the last step ended.
        run.judge(error, test.steps.len().min(run.times.len() - 1), test, &mut result);
    } else if let Some((number, error)) = run.wrong_picture.take() {
        run.judge(error, number, test, &mut result);
        if let Some((part, left)) = run.part_of_the_picture {
            (run.part, lines_left) = (part, Some(left));
        }
    }
    result.seconds = run.times.last().copied().unwrap_or_default();
    result.note = result.note.or(run.session.wanted_a_desktop.then(|| NO_DESKTOP.to_owned()));
    result.refusals = std::mem::take(&mut run.refusals);
    result.evidence = std::mem::take(&mut run.evidence);
    result.skipped_steps = std::mem::take(&mut run.skipped.numbers);
    result.evidence.may_be_expected = run.part == Part::Steps
        && !matches!(result.outcome, Outcome::Passed | Outcome::Inconclusive)
        && !result.evidence.blames_the_sandbox
        && !test.lines_of(Part::Steps).is_empty();
    compare_with_baseline(test, options, &mut result);
    if !result.passed() {
        result.log = Some(run.session.app.log()).filter(|log| !log.is_empty());
    }
    if options.keeps_traces && (options.traces_all || !result.passed()) {
        let line = lines_left.and_then(|left| test.lines().len().checked_sub(left + 1));
        result.evidence.steps = Some(run.trace(test, line, &result).into());
    }
    let times = run.times.clone();
    if let Some(person) = options.pause.as_ref().filter(|_| !result.passed()) {
        let has_reached_the_end;
        (run, has_reached_the_end) = pause::pause(run, test, &result, &**person).await;
        owes_its_clean_up &= !has_reached_the_end;
    }
    if owes_its_clean_up && let Some(trouble) = run.clean_up(test).await {
        result.note =
            Some(result.note.map_or(trouble.clone(), |note| format!("{note}; {trouble}")));
    }
    Timed { result, times }
}

fn timeout_of(line: Line) -> Option<Seconds> {
    match line {
        Line::Step(step) => step.timeout,
        Line::Expectation { timeout, .. } => timeout,
    }
}

impl<'a, A: App> Run<'a, A> {
    fn new(session: &'a mut Session<A>, test: &Test, options: &'a Options) -> Self {
        let start_fault = session.start_faults.first().map(|fault| fault.headline().to_owned());
        let forbidden = ForbiddenTexts::new(&options.oracles, session);
        Self {
            session,
            options,
            began: Instant::now(),
            captured: HashMap::new(),
            times: Vec::new(),
            tracer: Tracer::default(),
            refusals: Vec::new(),
            wrong_picture: None,
            evidence: Evidence { start_fault, ..Evidence::default() },
            limit: TimeLimit::begin(test, options),
            forbidden,
            lines: test.lines().into_iter().map(|(part, line)| (part, timeout_of(line))).collect(),
            part: Part::Steps,
            part_of_the_picture: None,
            patience: options.block_timeout,
            skipped: SkippedSteps::default(),
            is_cut_off: false,
        }
    }

    async fn all_steps(&mut self, test: &Test, idle: &mut impl FnMut()) -> Result<(), StepError> {
        if test.steps.is_empty() && test.at_start.is_empty() {
            return Err(StepError::Unmet("the test has no steps and no expectations".into()));
        }
        self.expect(&test.at_start, idle).await?;
        self.note_sound_moment().await?;
        for (number, step) in (1..).zip(&test.steps) {
            if !self.options.pace.is_zero() {
                sleep(self.options.pace).await;
            }
            let may_exit = number == test.steps.len() && step.exits != Some(false);
            if self.take_step(number, step, may_exit, idle).await? == After::Exited {
                self.expect_after_exit(&step.then)?;
            } else {
                self.expect(&step.then, idle).await?;
                if number == test.steps.len() {
                    self.outwait_long_jobs(may_exit).await?;
                    self.forbidden.check(self.session)?;
                }
                self.skipped.check(self.session, test, number)?;
                self.require_some_testing(test)?;
            }
            self.note_sound_moment().await?;
        }
        Ok(())
    }

    /// Performs a step, and judges all but the expectations that follow it.
    async fn take_step(
        &mut self,
        number: usize,
        step: &Step,
        may_exit: bool,
        idle: &mut impl FnMut(),
    ) -> Result<After, StepError> {
        let done = self.perform(number, step, idle).await;
        match self.session.new_fault().map_or(done, |fault| Err(StepError::Crashed(fault))) {
            Ok(()) if step.exits == Some(true) => {
                Err(StepError::Unmet("the app should have exited and did not".into()))
            }
            Err(StepError::Halted(Halt::Exited(Some(0)))) if may_exit => {
                self.session.screen = Default::default();
                self.forbidden.check(self.session)?;
                refusals::judge(step, None, self.options.oracles.strict)?;
                Ok(After::Exited)
            }
            done => {
                done?;
                self.forbidden.check(self.session)?;
                if self.skipped.numbers.last() != Some(&number) {
                    self.read_back(number, step).await?;
                }
                Ok(After::Running)
            }
        }
    }

    fn require_some_testing(&self, test: &Test) -> Result<(), StepError> {
        if self.skipped.numbers.len() == test.steps.len() && test.expectations().next().is_none() {
            return Err(StepError::Unmet("every step was left out, so nothing was tested".into()));
        }
        Ok(())
    }

    /// Comes to the next step or expectation, and gives how long to wait for it.
    fn begin_line(&mut self) -> Duration {
        let (part, own) = self.lines.pop_front().unwrap_or((self.part, None));
        (self.part, self.patience) = (part, self.limit.patience(own));
        self.session.app.allow_silence(own.map(Seconds::duration).unwrap_or_default());
        self.patience
    }

    /// Performs a step, unless it is optional and does not show.
    async fn perform(
        &mut self,
        number: usize,
        step: &Step,
        idle: &mut impl FnMut(),
    ) -> Result<(), StepError> {
        let (patience, filled) = (self.begin_line(), self.filled(step));
        if step.is_optional()
            && (self.skipped.has_the_dialog_of(number, &filled.event)
                || !self.session.gets(&filled, &mut *idle).await?)
        {
            self.skipped.add(number, &filled.event);
            return Ok(());
        }
        let Some(own) = step.timeout else {
            return self.session.step(&filled, patience, idle).await;
        };
        let attempt = async |session: &mut Session<A>| {
            timeout(own.duration(), session.attempt(&filled)).await.ok().transpose()
        };
        if self.session.persist(patience, idle, attempt).await?.is_none() {
            self.is_cut_off = true;
            return Err(StepError::Unmet(format!(
                "the app took longer than the step's timeout of {own}"
            )));
        }
        Ok(())
    }

    /// Says what kept it from the end of the test's `after` steps.
    async fn clean_up(&mut self, test: &Test) -> Option<String> {
        let lines = test.lines_of(Part::After).into_iter();
        let steps =
            lines.filter_map(|line| if let Line::Step(step) = line { Some(step) } else { None });
        let steps: Vec<Step> = steps.map(|step| self.filled(step)).collect();
        match self.is_cut_off && !steps.is_empty() {
            true => Some("its `after` steps were not performed, as the app was still busy".into()),
            false => clean_up(self.session, &steps).await,
        }
    }

    /// Waits for all that a step has started and not waited for.
    async fn catch_up(&mut self) -> Result<(), Halt> {
        self.session.finish_job().await?;
        if self.session.app.outwait_long_jobs().await? {
            self.session.look().await?;
        }
        if !self.skipped.numbers.is_empty() {
            self.session.await_delayed_tasks().await?;
        }
        Ok(())
    }

    async fn outwait_long_jobs(&mut self, may_exit: bool) -> Result<(), StepError> {
        let waited = match self.catch_up().await {
            Err(Halt::Exited(Some(0))) if may_exit => Ok(()),
            other => other,
        };
        match self.session.new_fault() {
            Some(fault) => Err(StepError::Crashed(fault)),
            None => Ok(waited?),
        }
    }

    async fn read_back(&mut self, number: usize, step: &Step) -> Result<(), StepError> {
        let held = match self.session.app.read_back().await {
            // An exit that comes after the GUI has settled is for the next step to judge.
            Err(Halt::Exited(Some(0))) => None,
            held => held?,
        };
        let refusal = held.map(|held| Refusal::new(number, &self.filled(step), &held));
        self.refusals.extend(refusal.clone());
        refusals::judge(step, refusal.as_ref(), self.options.oracles.strict)
    }

    fn fill(&self, text: &str) -> String {
        fill_in(text, |name| self.captured.get(name).map(String::as_str))
    }

    fn filled(&self, step: &Step) -> Step {
        let mut filled =
            step.redirected(self.fill(&step.event), step.value().map(|value| self.fill(value)));
        filled.optional = step.optional;
        filled
    }

    async fn expect(
        &mut self,
        all: &[Expectation],
        idle: &mut impl FnMut(),
    ) -> Result<(), StepError> {
        for mut expectation in all.iter().cloned() {
            expectation.fill_in(|text| self.fill(text));
            let patience = self.begin_line();
            match self.session.expect(&expectation, patience, &mut *idle).await {
                Ok(text) => self.captured.extend(expectation.capture.map(|name| (name, text))),
                Err(StepError::Differs(mut shortfall)) if shortfall.picture.is_some() => {
                    self.evidence.picture_changes.extend(shortfall.picture.take());
                    if expectation.capture.is_some() {
                        return Err(StepError::Differs(shortfall));
                    }
                    // The test goes on, so that one run proposes all its pictures.
                    let number = self.times.len();
                    self.part_of_the_picture.get_or_insert((self.part, self.lines.len()));
                    self.wrong_picture.get_or_insert((number, StepError::Differs(shortfall)));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn expect_after_exit(&mut self, all: &[Expectation]) -> Result<(), StepError> {
        for mut expectation in all.iter().cloned() {
            expectation.fill_in(|text| self.fill(text));
            self.begin_line();
            let text = self.session.expect_after_exit(&expectation)?;
            self.captured.extend(expectation.capture.map(|name| (name, text)));
        }
        Ok(())
    }

    async fn note_sound_moment(&mut self) -> Result<(), Halt> {
        let areas = self.areas_for_the_trace().await?;
        if self.options.keeps_states {
            self.evidence.states.push(self.session.screen.state());
        }
        self.note_moment(areas).await;
        Ok(())
    }

    async fn note_moment(&mut self, areas: Vec<Option<Area>>) {
        self.times.push((self.began.elapsed().as_secs_f64() * 1e3).round() / 1e3);
        if self.options.keeps_traces {
            self.trace_moment(areas).await;
        }
    }
}
