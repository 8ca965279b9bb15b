//! A rip's search for the values that a form accepts.

use luthier_model::Path;

use super::Launches;
use crate::Launcher;
use crate::values::{Kind, Values};

const MOST_TRIES: usize = 40;

fn is_a_number(text: &str) -> bool {
    text.trim()
        .trim_start_matches(['-', '+'])
        .chars()
        .all(|c| c.is_ascii_digit() || ".,:/ ".contains(c))
}

/// The values with which a form's `button` is accepted, if it refuses what a rip types by itself.
pub async fn accepted_values<L: Launcher>(
    launches: &Launches<'_, L>,
    way: &Path,
    button: &str,
) -> Option<Values> {
    let search = launches.unless_inherited(way.state(), ("form", way, button), async |pilot| {
        pilot.follow(&way.steps).await.ok()?;
        let form = pilot.form_of(button).await?;
        let mut plain = Values::new();
        for field in form.fields.iter().filter(|field| field.kind != Kind::Choice) {
            let value = match field.kind {
                Kind::Configured => field.offered[0].clone(),
                _ if field.held.trim().is_empty() => "1".to_owned(),
                _ if is_a_number(&field.held) || field.has_lines => continue,
                _ => field.held.clone(),
            };
            plain.insert(field.address.clone(), value);
        }
        // A rip types over a text that is no number, which may be all that was wrong.
        let restores_a_text = form.fields.iter().any(|it| plain.get(&it.address) == Some(&it.held));
        let way_in = &way.steps[way.steps.len().saturating_sub(1)..];
        let accepted = pilot.complete(&form, plain.clone(), MOST_TRIES, way_in).await;
        let found = accepted.ok().flatten().filter(|values| *values != plain);
        let mut values = found.or(restores_a_text.then_some(plain))?;
        values
            .sort_by_cached_key(|id, _| form.fields.iter().position(|field| field.address == *id));
        Some(values)
    });
    search.await.flatten()
}
