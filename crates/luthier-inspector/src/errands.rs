//! What a person does with the app through the page. All that changes the app becomes a line.

use luthier_drive::{Failed, Launcher, Outcome, Pointed};
use luthier_model::{Action, Address, Instruction, Step};
use serde_json::{Value, json};

use crate::driver::{Driver, result_of};
use crate::requests::{Answer, Errand};
use crate::work::Phase;

impl<L: Launcher> Driver<'_, '_, '_, L> {
    pub async fn carry_out(&mut self, errand: Errand) -> Answer {
        self.enter(Phase::Busy);
        match errand {
            Errand::Click { address, point, action } => {
                let pointed = self.pointed(address, Some(point));
                let step = self.app.app().step_at(&pointed, action.map(Action::from)).await;
                let step = step.map_err(|result| self.in_words(result, None))?;
                self.record_step(step).await
            }
            Errand::Perform { address, action, value } => {
                let event = with_action(&address, action.map(Action::from))?;
                self.record_step(Step::new(event).with_value(value)).await
            }
            Errand::Contents { address } => {
                let pointed = self.pointed(address, None);
                let contents = self.app.app().contents(&pointed).await;
                let (held, rows) = contents.map_err(|result| self.in_words(result, None))?;
                Ok(json!({ "held": held, "rows": rows }))
            }
            Errand::Offers { address, point } => {
                let pointed = self.pointed(address, point);
                let offers = self.app.app().offers(&pointed).await;
                self.offers = offers.map_err(|result| self.in_words(result, None))?;
                Ok(self.offers.iter().map(|offer| offer.expectation.to_string()).collect())
            }
            Errand::Expect { offer, replaces } => self.record_expectation(&offer, replaces).await,
            Errand::Mend { address } => self.mend(&address).await,
        }
    }

    fn pointed(&self, address: String, point: Option<[usize; 2]>) -> Pointed {
        let on_the_screen = |point: [usize; 2]| {
            [0, 1].map(|axis| point[axis].saturating_add(self.origin[axis] as usize))
        };
        Pointed { address, pixel: point.map(on_the_screen) }
    }

    /// For the person who tried something. A crash or a freeze is the test's failure too.
    fn in_words(&mut self, result: Failed, line: Option<usize>) -> String {
        let reason = result.reason.clone().unwrap_or_default();
        if line.is_some() || matches!(result.outcome, Outcome::Crashed | Outcome::Frozen) {
            self.fail(line, result);
        }
        reason
    }

    /// Opens the menus and tabs on the way to a step's widget, and records that.
    async fn reach(&mut self, step: &Step) -> Result<(), String> {
        let before = self.app.app().test().steps.len();
        let reached = match self.app.app().is_within_reach(step) {
            Ok(true) => Ok(()),
            Ok(false) => self.app.app().reach(step).await,
            Err(why) => Err(why),
        };
        for opening in &self.app.app().test().steps[before..] {
            self.launch.work.borrow_mut().record(Instruction::Perform(opening.bare()));
        }
        reached.map_err(|result| self.in_words(result, None))
    }

    async fn record_step(&mut self, step: Step) -> Answer {
        self.reach(&step).await?;
        let step = self.app.app().in_its_usual_form(step);
        let (stored, before) = (self.app.without_secrets(&step), self.app.app().test().steps.len());
        let followed = self.app.follow(Instruction::Perform(step)).await;
        let mut line = None;
        if self.app.app().test().steps.len() > before {
            let mut work = self.launch.work.borrow_mut();
            line = Some(work.run.done);
            work.record(Instruction::Perform(stored));
        }
        self.show_the_last_look().await;
        let reaction = followed.map_err(|setback| self.in_words(result_of(setback), line))?;
        Ok(json!(reaction.refusal.map(|refusal| format!("{}: {}", refusal.event, refusal.remark))))
    }

    async fn record_expectation(&mut self, text: &str, replaces: bool) -> Answer {
        if replaces {
            self.launch.work.borrow().line_to_mend()?;
        }
        let position = self.offers.iter().position(|offer| offer.expectation.to_string() == text);
        let offer = self
            .offers
            .remove(position.ok_or("that is no longer on offer; point at the widget again")?);
        let line =
            self.app.adopt(offer).map_err(|setback| self.in_words(result_of(setback), None))?;
        let followed = self.app.follow(line.clone()).await;
        followed.map_err(|setback| self.in_words(result_of(setback), None))?;
        let mut work = self.launch.work.borrow_mut();
        work.record(line);
        if replaces {
            let failed = work.run.done;
            work.remove(failed);
        }
        Ok(Value::Null)
    }

    /// The line keeps its action, its value and all that it expects.
    async fn mend(&mut self, address: &str) -> Answer {
        let line = self.launch.work.borrow().line_to_mend()?;
        let action = line.address().parse::<Address>().ok().and_then(|written| written.action);
        let line = line.with_address(&with_action(address, action)?);
        if let Instruction::Perform(step) = &line {
            self.reach(step).await?;
        }
        self.launch.work.borrow_mut().mend(line);
        Ok(Value::Null)
    }
}

fn with_action(address: &str, action: Option<Action>) -> Result<String, String> {
    let parsed = Address::of_widget_or_window(address);
    let address = parsed.map_err(|why| format!("\"{address}\" is not an address: {why}"))?;
    Ok(Address { action, ..address }.to_string())
}
