//! Fills in a form and presses its button, again and again until the app accepts it.

use std::collections::HashSet;

use luthier_model::{Action, Step};

use super::pilot::{Ended, Pilot};
use crate::rip::{Facts, Id};
use crate::screen::Screen;
use crate::values::{Field, Kind, Solver, Values, is_a_complaint};
use crate::{App, Constants, Role};

const MOST_FIELDS: usize = 24;
const TALLEST_LINE: i32 = 48;
const MOST_SHOWN_VALUES: usize = 6;

/// A window with no field and no more widgets than this is a message, whatever its class.
const SMALL_WINDOW: usize = 8;

fn begins_with_one_of(label: &str, words: &str) -> bool {
    let label = label.to_lowercase();
    let first = label.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    first.is_some_and(|first| words.split(' ').any(|word| word == first))
}

/// Whether a button's caption says that it takes a form's values.
pub fn confirms(label: &str) -> bool {
    let words = "ok add save create apply finish next submit done insert register continue login log \
                 sign connect confirm accept update book send speichern weiter valider aceptar";
    begins_with_one_of(label, words) && !label.ends_with(['.', '…'])
}

/// Whether it says that it does not.
pub fn cancels(label: &str) -> bool {
    let words = "cancel close no back previous help reset clear browse exit quit delete remove \
                 abbrechen schließen annuler fermer cancelar";
    begins_with_one_of(label, words)
}

pub struct Form {
    window: String,
    /// The event that submits it.
    pub button: Id,
    pub fields: Vec<Field>,
    /// A dialog whose button confirms it, so that it has refused its values if it stays.
    should_close: bool,
    /// What its labels said before anything was typed.
    first_texts: HashSet<String>,
}

fn texts(screen: &Screen, window: &str) -> Vec<String> {
    let position = screen.windows.iter().rposition(|it| it.name == window);
    let texts =
        position.into_iter().flat_map(|it| screen.texts(it, &[Role::Label, Role::ReadOnlyText]));
    texts.map(str::to_owned).collect()
}

fn is_a_field(facts: &Facts) -> bool {
    match facts.role {
        Role::Text => facts.action == Action::Type,
        Role::ComboBox | Role::List => facts.action == Action::Select,
        Role::CheckBox => facts.action == Action::Click,
        _ => false,
    }
}

impl<A: App> Pilot<'_, '_, A> {
    /// What a field holds, in the form in which a step gives it.
    fn held_by(&self, id: &str) -> Option<String> {
        let node = &self.screen().nodes[self.node_of(id)?];
        Some(if node.role.is_switch() { node.selected.to_string() } else { node.value.clone() })
    }

    async fn constants_of(&mut self, id: &str) -> Constants {
        let Some(node) = self.node_of(id) else { return Constants::default() };
        self.session().app.constants(node).await.unwrap_or_default()
    }

    /// The fields that show beside a button, if any of them is for text.
    pub async fn form_of(&mut self, button: &str) -> Option<Form> {
        let (button, facts) = self.catalog.events.get_key_value(button)?;
        let (button, window) = (button.clone(), facts.window().to_owned());
        let is_modal = facts.is_in_a_modal_window(&self.view);
        let label = facts.event.label.clone().unwrap_or_default();
        let should_close = is_modal && label.eq_ignore_ascii_case("ok");
        let mut offers = self.offers();
        offers
            .retain(|(id, facts)| facts.window() == window && is_a_field(facts) && self.shows(id));
        let ids: Vec<Id> = offers.into_iter().take(MOST_FIELDS).map(|(id, _)| id.clone()).collect();
        let mut fields = Vec::new();
        for id in ids {
            fields.extend(self.field(&id).await);
        }
        let first_texts = texts(self.screen(), &window).into_iter().collect();
        let has_a_text = fields.iter().any(|field| field.kind != Kind::Choice);
        has_a_text.then_some(Form { window, button, fields, should_close, first_texts })
    }

    pub async fn field(&mut self, id: &str) -> Option<Field> {
        let (facts, node) = (self.catalog.events.get(id)?, &self.screen().nodes[self.node_of(id)?]);
        let configured = self.rules.value_for(&facts.event);
        let (role, label) = (facts.role, facts.event.label.clone().unwrap_or_default());
        let has_lines = node.bounds[3] > TALLEST_LINE;
        let remarks = format!("{} {}", node.tooltip, node.name);
        let (kind, offered, constants) = match (configured, role) {
            (Some(value), _) => (Kind::Configured, vec![value], Constants::default()),
            (_, Role::Text) => (Kind::Text, self.choices(id).await, self.constants_of(id).await),
            (_, Role::CheckBox) => {
                (Kind::Choice, vec!["true".into(), "false".into()], Constants::default())
            }
            _ => (
                Kind::Choice,
                self.choices(id).await.into_iter().take(4).collect(),
                Constants::default(),
            ),
        };
        Some(Field {
            address: id.to_owned(),
            kind,
            label,
            remarks,
            held: self.held_by(id)?,
            has_lines,
            offered,
            constants,
        })
    }

    /// Gives the values that were accepted. If a refusal closes the form, `way_in` opens it again.
    pub async fn complete(
        &mut self,
        form: &Form,
        mut values: Values,
        most_tries: usize,
        way_in: &[Step],
    ) -> Result<Option<Values>, Ended> {
        let code = if most_tries > 1 {
            self.constants_of(&form.button).await
        } else {
            Constants::default()
        };
        let mut solver = None;
        for tries_left in (0..most_tries).rev() {
            if self.view.window(&form.window).is_none() {
                self.follow(way_in).await?;
            }
            if !self.view.can_use_window(&form.window) {
                break;
            }
            let Some(complaint) = self.submit(form, &values).await? else {
                return Ok(Some(values));
            };
            if tries_left == 0 {
                break;
            }
            let solver = match &mut solver {
                Some(solver) => solver,
                None => {
                    let shown = self.values_shown().await;
                    solver.insert(Solver::new(form.fields.clone(), values.clone(), &code, shown))
                }
            };
            if !solver.try_again(&complaint) {
                break;
            }
            values = solver.values.clone();
        }
        Ok(None)
    }

    /// The cells of the first rows that the app shows, such as the names of its records.
    async fn values_shown(&mut self) -> Vec<String> {
        let sight = self.sight().await;
        let rows = sight.shown.iter().filter(|it| it.role != Role::ComboBox.name());
        let rows = rows.flat_map(|it| it.first_rows.iter().take(2));
        let cells = rows.flat_map(|row| row.split(" | ").take(2)).filter(|cell| !cell.is_empty());
        cells.take(MOST_SHOWN_VALUES).map(str::to_owned).collect()
    }

    /// The app's complaint, if it refuses the values. That is empty if it says nothing.
    async fn submit(&mut self, form: &Form, values: &Values) -> Result<Option<String>, Ended> {
        let windows: Vec<u32> = self.view.windows.iter().map(|window| window.identity).collect();
        let mut last_typed = "";
        for field in &form.fields {
            let value = values.get(&field.address).unwrap_or(&field.held);
            if self.held_by(&field.address).is_none_or(|held| held == *value) {
                continue;
            }
            let is_done =
                self.go(Step::new(&field.address).with_value(Some(value.clone()))).await?;
            if let Some(said) = self.dismiss_complaint(&windows, false).await? {
                return Ok(Some(format!("{said} {last_typed}")));
            }
            let is_refused =
                is_done && self.legs.last().is_some_and(|it| it.step.refused.is_some());
            // A field that verifies its text keeps the focus from the next one.
            match field.kind {
                Kind::Text if is_refused => return Ok(Some(field.label.clone())),
                Kind::Text if !is_done && self.shows_enabled(&field.address) => {
                    return Ok(Some(last_typed.to_owned()));
                }
                _ => last_typed = &field.label,
            }
        }
        let is_pressed = self.go(Step::new(&*form.button)).await?;
        let stays = self.view.window(&form.window).is_some_and(|it| windows.contains(&it.identity));
        if let Some(said) = self.dismiss_complaint(&windows, stays && form.should_close).await? {
            return Ok(Some(said));
        }
        let mut said = texts(self.screen(), &form.window);
        said.retain(|text| stays && !form.first_texts.contains(text));
        let is_stuck =
            !is_pressed || (form.should_close && stays && self.view.windows.len() == windows.len());
        said.retain(|text| is_stuck || is_a_complaint(text));
        Ok((is_stuck || !said.is_empty()).then(|| said.join(" ")))
    }

    fn shows(&self, id: &str) -> bool {
        id.parse().is_ok_and(|address| self.screen().locate(&address).is_ok_and(|(_, shows)| shows))
    }

    fn shows_enabled(&self, id: &str) -> bool {
        self.shows(id) && self.view.is_enabled(id)
    }

    /// Closes a new message that complains, and gives what it said. With `any`, each does that asks
    /// no question.
    async fn dismiss_complaint(
        &mut self,
        known: &[u32],
        any: bool,
    ) -> Result<Option<String>, Ended> {
        let Some(window) = self
            .view
            .windows
            .iter()
            .rfind(|it| !known.contains(&it.identity) && it.usable && it.size > 0)
        else {
            return Ok(None);
        };
        let offers = self.offers();
        let own = || offers.iter().filter(|(_, facts)| facts.window() == window.name);
        let buttons: Vec<&Id> =
            own().filter(|(_, it)| it.role == Role::Button).map(|&(id, _)| id).collect();
        let is_a_message = window.size <= SMALL_WINDOW && !own().any(|(_, facts)| facts.fills());
        let said = texts(self.screen(), &window.name).join(" ");
        let is_an_error =
            self.screen().nodes.iter().any(|it| it.identity == window.identity && it.error_box);
        let complains = is_an_error || (!said.contains('?') && (any || is_a_complaint(&said)));
        let Some(button) = buttons.first().filter(|_| is_a_message && complains) else {
            return Ok(None);
        };
        let step = Step::new(&***button);
        self.go(step).await?;
        Ok(Some(said))
    }
}
