//! A field whose verifier refuses its text keeps the focus. The other fields still look enabled, so
//! no view shows that they cannot be used.

use luthier_model::{Case, Condition, Effect, Event, Model};

use crate::Role;

/// Has the rip's own text in that field disable them. Only that text is known to be refused, so any
/// value that a step gives enables them again.
pub fn add(model: &mut Model, trap: &str) {
    let Some(position) = model.events.iter().position(|event| event.id == trap) else { return };
    let needs_the_focus = |event: &&Event| {
        use Role::*;
        let roles = [Text, ComboBox, List, Table, Tree, Spinner].map(Role::name);
        let is_its_own = event.id == trap || event.id.starts_with(&format!("{trap} @"));
        event.window == model.events[position].window
            && roles.contains(&event.role.as_deref().unwrap_or_default())
            && !(is_its_own || event.disabled || event.hidden)
    };
    let others =
        Vec::from_iter(model.events.iter().filter(needs_the_focus).map(|it| it.id.clone()));
    let field = &mut model.events[position];
    if field.value.is_some() && field.cases.is_empty() {
        let condition = Condition { any_value: true, ..Condition::default() };
        let enables = [&field.effect.enables[..], &others].concat();
        let effect = Effect { enables, ..field.effect.clone() };
        field.cases.push(Case { condition, only_in_tests: false, effect });
        field.effect.disables.extend(others);
    }
}
