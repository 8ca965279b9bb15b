//! Gives Enter in a field the conditions that the rip found for the form's button.
//!
//! The rip leaves out each field in turn, and searches for values, only for a button. Of the other
//! ways to submit a form it knows only what they do when it is blank and when it is full.

use luthier_model::{Case, Event, Model};

use crate::Role;

pub fn share(model: &mut Model) {
    let depends_on_fields =
        |event: &Event| event.cases.iter().any(|case| !case.condition.after.is_empty());
    let is_a_button = |event: &&Event| event.role.as_deref() == Some(Role::Button.name());
    let buttons = model.events.iter().filter(is_a_button).filter(|event| !event.cases.is_empty());
    let buttons: Vec<Event> = buttons.cloned().collect();
    for field in model.events.iter_mut().filter(|event| event.id.ends_with(" @enter")) {
        let Some(button) = buttons.iter().find(|button| does_the_same(button, field)) else {
            continue;
        };
        if depends_on_fields(field) && depends_on_fields(button) {
            for (own, narrowed) in field.cases.iter_mut().zip(&button.cases) {
                own.condition.after.clone_from(&narrowed.condition.after);
            }
        }
        if !field.effect.opens.is_empty() {
            field.cases.extend(button.cases.iter().filter(|case| needs_values(case)).cloned());
        }
    }
}

fn needs_values(case: &Case) -> bool {
    !case.condition.holds.is_empty()
}

fn does_the_same(button: &Event, field: &Event) -> bool {
    let cases = button.cases.iter().filter(|case| !needs_values(case)).map(|case| &case.effect);
    button.window == field.window
        && std::iter::once(&button.effect).chain(cases).eq(field.effects())
}
