//! What a live app tells someone who points at a picture of it.

use luthier_model::{Action, Address, Expectation, Line, Step};

use super::{Failed, Live};
use crate::screen::Unavailable;
use crate::session::StepError;
use crate::{App, Aspect, Capture, Halt, Hit, Offer, Portion, Query, Role};

/// More rows than this are for typing, not for choosing from.
const MOST_CHOICES: usize = 500;

/// What a person has pointed at.
pub struct Pointed {
    /// Of a window, widget or text, with no action.
    pub address: String,
    /// The very point on the screen, if it was done with a pointer.
    pub pixel: Option<[usize; 2]>,
}

impl<A: App> Live<'_, A> {
    /// The screen as it is now, if the app has a window.
    pub async fn capture(&mut self) -> Result<Option<Capture>, Failed> {
        if !self.has_exited() {
            self.refresh().await?;
        }
        self.capture_the_last_look().await
    }

    /// The same with no new look, as after a step.
    pub async fn capture_the_last_look(&mut self) -> Result<Option<Capture>, Failed> {
        if self.has_exited() || self.is_lost() {
            return Ok(None);
        }
        let areas = self.run.session.app.areas().await;
        let areas = self.unless_halted(areas)?;
        Ok(self.run.session.capture(areas).await)
    }

    /// The step that uses a widget. If it has rows or places, the point says which.
    pub async fn step_at(
        &mut self,
        pointed: &Pointed,
        action: Option<Action>,
    ) -> Result<Step, Failed> {
        let node = self.node_of(pointed)?;
        let hit = self.hit(node, pointed).await?;
        let (node, action, value) = match (action, self.run.session.screen.nodes[node].role) {
            // Only a plain click works a handle, or a control in a row.
            (Some(gesture), _) if hit.node == Some(node) => (node, Some(gesture), hit.value),
            (Some(gesture), _) => (node, Some(gesture), hit.part),
            // Its usual action types, and would take the word under the pointer for the text.
            (None, Role::Text) => (node, None, None),
            (None, Role::List | Role::Table | Role::Tree) if hit.value.is_none() => {
                return Err(self.refusal(pointed, "it has no row there"));
            }
            (None, _) => (hit.node.unwrap_or(node), hit.action, hit.value),
        };
        let address = self.run.session.screen.address_of(node);
        let address = address.ok_or_else(|| self.refusal(pointed, "it takes no input"))?;
        Ok(Step::new(Address { action, ..address }.to_string()).with_value(value))
    }

    /// Whether a step's widget is within reach. It fails at once if no menu or tab could bring it there.
    pub fn is_within_reach(&mut self, step: &Step) -> Result<bool, Failed> {
        match self.run.session.target(&step.event) {
            Ok(_) => Ok(true),
            Err(Unavailable::MenuClosed(_) | Unavailable::TabNotSelected(_)) => Ok(false),
            Err(why) => Err(self.failure(StepError::Unmet(why.to_string()), Some(&step.event))),
        }
    }

    /// Whether a step types into a password field.
    pub fn is_secret(&self, step: &Step) -> bool {
        let screen = &self.run.session.screen;
        let found = step.event.parse().ok().and_then(|address| screen.locate(&address).ok());
        step.value().is_some() && found.is_some_and(|(node, _)| screen.nodes[node].secret)
    }

    /// What a widget holds, and the rows that it offers.
    pub async fn contents(&mut self, pointed: &Pointed) -> Result<(String, Vec<String>), Failed> {
        let node = self.node_of(pointed)?;
        let described = &self.run.session.screen.nodes[node];
        let held = if described.role == Role::Text { &described.text } else { &described.value };
        let held = if described.secret { String::new() } else { held.clone() };
        let rows = match described.role {
            Role::ComboBox | Role::List => {
                let query = Query { aspect: Aspect::Items, portion: Portion::Whole, which: None };
                let read = self.run.session.app.read(node, &query).await;
                read.map(|entries| entries.unwrap_or_default().concat())
            }
            _ if described.actions.is_empty() => Ok(Vec::new()),
            _ => self.run.session.app.choices(node).await,
        };
        Ok((held, self.unless_halted(rows)?.into_iter().take(MOST_CHOICES).collect()))
    }

    /// The expectations that hold of a widget now, the most useful first.
    pub async fn offers(&mut self, pointed: &Pointed) -> Result<Vec<Offer>, Failed> {
        self.refresh().await?;
        let node = self.node_of(pointed)?;
        let part = self.hit(node, pointed).await?.part;
        Ok(self.chooser.all_offers(self.run.session, node, part).await)
    }

    /// If a line's address names nothing on the screen, those that are most like it.
    pub fn addresses_like(&self, line: Line) -> Vec<String> {
        self.run.session.screen.addresses_like(&self.run.fill(line.address()), line)
    }

    fn node_of(&mut self, pointed: &Pointed) -> Result<usize, Failed> {
        let about = Expectation { target: pointed.address.clone(), ..Expectation::default() };
        let found = self.run.session.screen.locate_expected(&about);
        found.map(|(node, _)| node).map_err(|why| self.refusal(pointed, &why.to_string()))
    }

    async fn hit(&mut self, node: usize, pointed: &Pointed) -> Result<Hit, Failed> {
        let Some(pixel) = pointed.pixel else { return Ok(Hit::default()) };
        let hit = self.run.session.app.hit(node, pixel).await;
        self.unless_halted(hit)?.map_err(|why| self.refusal(pointed, &why))
    }

    fn unless_halted<T>(&mut self, answer: Result<T, Halt>) -> Result<T, Failed> {
        answer.map_err(|halt| self.failure(halt.into(), None))
    }

    fn refusal(&mut self, pointed: &Pointed, why: &str) -> Failed {
        self.failure(StepError::Unmet(why.to_owned()), Some(&pointed.address))
    }
}
