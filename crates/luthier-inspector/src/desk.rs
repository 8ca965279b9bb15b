//! Answers what needs no app, so that saving and restarting work while the app is stuck or gone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::{Outcome, Stop};
use luthier_model::Instruction;
use luthier_model::text::{count, suggestion};
use luthier_workflow::Failure;
use luthier_workflow::offline::review::Job as Review;
use serde_json::{Value, json};
use tokio::sync::{Mutex, Notify, mpsc};
use tokio::time::{MissedTickBehavior, interval};

use crate::news::{News, Topic};
use crate::requests::{Answer, Asked, Errand, Request};
use crate::suite_files::SuiteFiles;
use crate::work::{ALL, Phase, Work};
use crate::{Job, review};

const BETWEEN_LOOKS_AT_THE_FILES: Duration = Duration::from_millis(400);

pub struct Desk {
    pub news: News,
    suite: RefCell<SuiteFiles>,
    current: RefCell<Rc<Launch>>,
    /// How each stored test ended when it was last run here.
    outcomes: RefCell<BTreeMap<String, Outcome>>,
    review: Option<Review>,
    has_an_app: bool,
    states: Vec<String>,
    inputs: Vec<PathBuf>,
}

/// One start of the app. A driver that has yet to see its stop can change nothing but this.
pub struct Launch {
    pub work: RefCell<Work>,
    pub stop: Stop,
    /// There may be lines to follow.
    pub wake: Notify,
    pub errands: Mutex<mpsc::UnboundedReceiver<Asked<Errand>>>,
    sender: mpsc::UnboundedSender<Asked<Errand>>,
}

impl Launch {
    fn new(work: Work) -> Rc<Self> {
        let (sender, errands) = mpsc::unbounded_channel();
        Rc::new(Self {
            work: work.into(),
            stop: Stop::default(),
            wake: Notify::new(),
            errands: errands.into(),
            sender,
        })
    }
}

impl Desk {
    pub fn new(job: Job, has_an_app: bool) -> Result<Self, Failure> {
        let Job { suite: path, name, review, states, inputs, .. } = job;
        let suite = SuiteFiles::new(&path);
        let first = name.map(|name| {
            let hint = suggestion(&name, suite.tests().iter().map(|test| &*test.name));
            suite.find(&name).map_err(|why| Failure::Usage(why + &hint))
        });
        let work = first.transpose()?.map(|stored| Work::of(stored).restarted(ALL));
        let review =
            review.map(|models| Review { models, suite: Some(path).filter(|it| it.exists()) });
        let desk = Self {
            news: News::default(),
            suite: suite.into(),
            current: Launch::new(work.unwrap_or_default()).into(),
            outcomes: RefCell::default(),
            review,
            has_an_app,
            states,
            inputs,
        };
        desk.news.tell(Topic::Screen, &Value::Null);
        desk.review(None)?;
        desk.tell_of_the_suite();
        desk.tell_of_the_work();
        Ok(desk)
    }

    pub fn current(&self) -> Rc<Launch> {
        self.current.borrow().clone()
    }

    /// Closes the app, and has it started again for this work.
    pub fn begin(&self, work: Work) {
        self.current.replace(Launch::new(work)).stop.request();
        self.news.tell(Topic::Screen, &Value::Null);
        self.tell_of_the_work();
    }

    pub fn tell_of_the_work(&self) {
        let (launch, mut outcomes) = (self.current(), self.outcomes.borrow_mut());
        let work = launch.work.borrow();
        if let Some((stored, outcome)) =
            work.stored.as_ref().zip(work.outcome()).filter(|_| !work.is_edited)
        {
            outcomes.insert(stored.test.name.clone(), outcome);
        }
        let mut state = work.for_the_page();
        state["outcomes"] = json!(*outcomes);
        self.news.tell(Topic::Work, &state);
    }

    fn tell_of_the_suite(&self) {
        let mut state = self.suite.borrow().for_the_page();
        state["states"] = json!(self.states);
        state["has_an_app"] = json!(self.has_an_app);
        self.news.tell(Topic::Suite, &state);
    }

    fn review(&self, answer: Option<(&str, bool)>) -> Result<(), Failure> {
        let page = self.review.as_ref().map(|job| review::run(job, answer)).transpose()?;
        self.news.tell(Topic::Review, &page);
        Ok(())
    }

    pub async fn answer_all(&self, mut requests: mpsc::UnboundedReceiver<Asked<Request>>) {
        let mut clock = interval(BETWEEN_LOOKS_AT_THE_FILES);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Some(asked) = requests.recv() => self.take(asked),
                _ = clock.tick() => self.follow_the_files(),
            }
        }
    }

    fn take(&self, (request, sender): Asked<Request>) {
        let launch = self.current();
        let is_ready = launch.work.borrow().takes_errands();
        let answer = match request {
            Request::App { errand } if is_ready => {
                return drop(launch.sender.send((errand, sender)));
            }
            other => self.answer(other, &launch),
        };
        self.tell_of_the_work();
        let _ = sender.send(answer);
    }

    fn answer(&self, request: Request, launch: &Launch) -> Answer {
        let work = launch.work.borrow().clone();
        match request {
            Request::New { state } => self.begin(Work { state, ..Work::default() }),
            Request::Open { name } => {
                let stored = self.suite.borrow().find(&name)?;
                self.begin(Work::of(stored).restarted(ALL));
            }
            Request::Restart { lines } => self.begin(work.restarted(lines.unwrap_or(ALL))),
            Request::Go { lines } => {
                let run = &mut launch.work.borrow_mut().run;
                run.to_go = lines.unwrap_or(ALL);
                run.has_strayed |= run.failure.take_if(|_| lines != Some(0)).is_some();
                launch.wake.notify_one();
            }
            Request::Remove { line }
                if line < work.lines.len() && work.run.phase != Phase::Busy =>
            {
                launch.work.borrow_mut().remove(line);
                launch.wake.notify_one();
                if line < work.run.done
                    && matches!(work.lines[line].instruction, Instruction::Perform(_))
                {
                    return Ok("Removed. The app still has what that step did, until you run the test again.".into());
                }
            }
            Request::Save => return self.save(&work, launch),
            Request::SaveAs { name, file } => {
                let (name, file) = (name.trim(), Path::new(file.trim()));
                self.suite.borrow_mut().add(&work.as_a_test(name)?, file, &self.inputs)?;
                self.take_up_what_was_saved(name, launch)?;
                return Ok(format!("Saved to {}.", file.display()).into());
            }
            Request::Decide { question, accept } => {
                self.review(Some((&question, accept))).map_err(|why| why.to_string())?;
            }
            Request::Remove { .. } | Request::App { .. } => {
                return Err("the app is busy, or is not running".into());
            }
        }
        Ok(Value::Null)
    }

    fn save(&self, work: &Work, launch: &Launch) -> Answer {
        let stored = work.stored.as_ref().ok_or("a new test needs a name")?;
        let others = self.suite.borrow_mut().rewrite(&stored.test, &work.lines)?;
        self.take_up_what_was_saved(&stored.test.name, launch)?;
        Ok(Value::from(match others {
            0 => format!("Saved to {}.", stored.file.display()),
            _ => format!(
                "Saved. The change is in steps that it shares with {}.",
                count(others, "other test")
            ),
        }))
    }

    /// The app stays as it is, since the test has the same lines as before.
    fn take_up_what_was_saved(&self, name: &str, launch: &Launch) -> Result<(), String> {
        self.suite.borrow_mut().refresh();
        self.tell_of_the_suite();
        self.outcomes.borrow_mut().remove(name);
        let saved = Work::of(self.suite.borrow().find(name)?);
        launch.work.replace_with(|work| Work { run: work.run.clone(), ..saved });
        Ok(())
    }

    /// Runs the test again if its file has changed, unless that would lose changes made here.
    fn follow_the_files(&self) {
        let changed = self.suite.borrow_mut().refresh();
        if changed.is_empty() {
            return;
        }
        // What was known of any test may no longer hold, as they share steps.
        self.outcomes.borrow_mut().clear();
        self.tell_of_the_suite();
        let (launch, suite) = (self.current(), self.suite.borrow());
        let Work { stored, is_edited, .. } = launch.work.borrow().clone();
        match stored
            .filter(|_| suite.trouble().is_none())
            .map(|old| (suite.find(&old.test.name), old))
        {
            Some((Ok(new), old))
                if !is_edited && (new.test != old.test || changed.contains(&new.file)) =>
            {
                self.begin(Work::of(new).restarted(ALL));
            }
            Some((Ok(new), old)) if new.test == old.test => {
                let mut work = launch.work.borrow_mut();
                (work.stored, work.conflict) = (Some(new), None);
            }
            Some((Ok(new), _)) => {
                let conflict =
                    format!("This test has been edited in {} meanwhile", new.file.display());
                launch.work.borrow_mut().conflict = Some(conflict);
            }
            Some((Err(why), _)) => launch.work.borrow_mut().conflict = Some(why),
            None => {}
        }
        self.tell_of_the_work();
    }
}
