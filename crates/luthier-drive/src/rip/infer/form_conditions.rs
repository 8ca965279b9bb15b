//! Gives Enter in a field the conditions that the rip found for the form's button.
//!
//! The rip leaves out each field in turn only for a button. Of the other ways to submit a form it
//! knows only what they do when it is blank and when it is full, and would blame the last field.

use luthier_model::{Event, Model};

use crate::Role;

pub fn share(model: &mut Model) {
    let depends_on_fields = |event: &Event, role: Role| {
        event.role.as_deref() == Some(role.name())
            && event.cases.iter().any(|case| !case.condition.after.is_empty())
    };
    let buttons = model.events.iter().filter(|event| depends_on_fields(event, Role::Button));
    let buttons: Vec<Event> = buttons.cloned().collect();
    for field in model.events.iter_mut().filter(|event| depends_on_fields(event, Role::Text)) {
        if let Some(button) = buttons.iter().find(|button| does_the_same(button, field)) {
            for (own, narrowed) in field.cases.iter_mut().zip(&button.cases) {
                own.condition.after.clone_from(&narrowed.condition.after);
            }
        }
    }
}

fn does_the_same(button: &Event, field: &Event) -> bool {
    button.window == field.window && button.effects().eq(field.effects())
}
