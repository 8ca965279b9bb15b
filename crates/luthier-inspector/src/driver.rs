//! Runs the app while a page is open: follows the test's lines, and shows the screen.

use std::time::Duration;

use luthier_drive::{Capture, Failed, Launcher, Offer, Outcome, Stop, TestResult};
use luthier_model::Instruction;
use luthier_workflow::live::{Handle, Setback};
use luthier_workflow::{Bench, Failure, Stream};
use tokio::time::{Instant, sleep};

use crate::desk::{Desk, Launch};
use crate::news::Topic;
use crate::work::{self, Phase};

const SHORTEST_PAUSE: Duration = Duration::from_millis(400);
/// Looking at a large window takes its time, and the app is to have most of it.
const PAUSE_FOR_EACH_LOOK: u32 = 5;

/// Nothing runs while no page is open. A page that comes back finds the app where it was.
pub async fn drive_while_watched<L: Launcher>(
    desk: &Desk,
    start: impl Fn() -> Result<Bench<L>, Failure>,
    interrupt: &Stop,
    stream: &Stream,
) {
    while interrupt.unless_requested(desk.news.until_a_page_opens()).await.is_some() {
        let is_over = Stop::default();
        let watch = async {
            interrupt.unless_requested(desk.news.until_all_pages_have_closed()).await;
            is_over.request();
            let work = desk.current().work.borrow().clone();
            desk.begin(work.restarted(work.run.done));
        };
        tokio::join!(watch, launch_again_and_again(desk, &start, &is_over));
        if !interrupt.is_requested() {
            stream.note(
                "the page is closed, and so is the app; open it again, or end this with Ctrl-C",
            );
        }
    }
}

async fn launch_again_and_again<L: Launcher>(
    desk: &Desk,
    start: impl Fn() -> Result<Bench<L>, Failure>,
    is_over: &Stop,
) {
    let mut bench = None;
    while !is_over.is_requested() {
        let launch = desk.current();
        let ended = async {
            let bench = match &mut bench {
                Some(bench) => bench,
                none => none.insert(start()?),
            };
            let heading = launch.work.borrow().heading("").map_err(Failure::Usage)?;
            let drive = async |app: &mut Handle<'_, '_, L>| {
                Driver { desk, launch: &launch, app, origin: [0; 2], offers: Vec::new() }
                    .drive()
                    .await;
            };
            bench.open(heading, &launch.stop, drive).await
        };
        let why = ended.await.map_or_else(
            |why| why.to_string(),
            |()| "The app has ended, or answers no more.".into(),
        );
        launch.work.borrow_mut().run.phase = Phase::Closed(why);
        desk.tell_of_the_work();
        launch.stop.requested().await;
    }
    if let Some(bench) = bench {
        let _ = bench.finish().await;
    }
}

pub struct Driver<'d, 'h, 'a, L: Launcher> {
    desk: &'d Desk,
    pub launch: &'d Launch,
    pub app: &'d mut Handle<'h, 'a, L>,
    /// The corner of the last picture, on the screen.
    pub origin: [i32; 2],
    /// Those that a page was last shown.
    pub offers: Vec<Offer>,
}

impl<L: Launcher> Driver<'_, '_, '_, L> {
    /// Returns when the app is lost.
    async fn drive(&mut self) {
        let mut pause = self.look().await;
        while !self.app.app().is_lost() {
            let next = self.launch.work.borrow().next_line();
            if let Some(line) = next {
                self.enter(Phase::Busy);
                self.advance(line).await;
                continue;
            }
            self.rest();
            let launch = self.launch;
            tokio::select! {
                Some((errand, sender)) = async { launch.errands.lock().await.recv().await } => {
                    let answer = self.carry_out(errand).await;
                    self.rest();
                    let _ = sender.send(answer);
                }
                () = launch.wake.notified() => {}
                () = sleep(pause) => pause = self.look().await,
            }
        }
    }

    pub fn enter(&self, phase: Phase) {
        self.launch.work.borrow_mut().run.phase = phase;
        self.desk.tell_of_the_work();
    }

    fn rest(&mut self) {
        let phase = if self.app.app().has_exited() { Phase::Exited } else { Phase::Ready };
        self.enter(phase);
    }

    /// Shows the screen as it is now, and returns how long to wait before the next look.
    async fn look(&mut self) -> Duration {
        let began = Instant::now();
        let capture = self.app.app().capture().await;
        self.show(capture);
        SHORTEST_PAUSE.max(began.elapsed() * PAUSE_FOR_EACH_LOOK)
    }

    pub async fn show_the_last_look(&mut self) {
        let capture = self.app.app().capture_the_last_look().await;
        self.show(capture);
    }

    /// The last picture of an app that is lost stays.
    fn show(&mut self, capture: Result<Option<Capture>, Failed>) {
        match capture {
            Ok(None) if self.app.app().is_lost() => {}
            Ok(capture) => {
                self.origin = capture.as_ref().map_or(self.origin, Capture::origin);
                self.desk.news.tell(Topic::Screen, &capture.map(|it| it.live_shot()));
            }
            Err(result) => self.fail(None, result),
        }
    }

    async fn advance(&mut self, line: Instruction) {
        let (position, steps_before) =
            (self.launch.work.borrow().run.done, self.app.app().test().steps.len());
        let followed = self.app.follow(line).await;
        let is_done = followed.is_ok() || self.app.app().test().steps.len() > steps_before;
        let is_the_last = {
            let mut work = self.launch.work.borrow_mut();
            work.run.done += usize::from(is_done);
            work.run.to_go = work.run.to_go.saturating_sub(usize::from(is_done));
            work.run.done == work.lines.len()
        };
        match followed {
            Err(setback) => self.fail(Some(position), result_of(setback)),
            Ok(_) if is_the_last => match self.app.finish().await {
                Ok(()) => self.launch.work.borrow_mut().run.has_reached_the_end = true,
                Err(setback) => self.fail(Some(position), result_of(setback)),
            },
            Ok(_) => {}
        }
        self.show_the_last_look().await;
    }

    pub fn fail(&mut self, line: Option<usize>, result: Failed) {
        let mut work = self.launch.work.borrow_mut();
        let lost = line.filter(|&line| line == work.run.done && result.is_for_want_of_a_widget());
        let nearest = lost
            .map(|line| self.app.app().addresses_like(work.lines[line].instruction.as_a_line()));
        work.run.failure =
            Some(work::Failure { line, result, nearest: nearest.unwrap_or_default() });
    }
}

pub fn result_of(setback: Setback) -> Failed {
    match setback {
        Setback::Failed(result) => result,
        Setback::Usage(why) => TestResult {
            outcome: Outcome::Inconclusive,
            reason: Some(why),
            ..TestResult::default()
        }
        .into(),
    }
}
