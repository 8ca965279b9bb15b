//! Finds what an event has ceased to do, and where it now shuts the user out.

use std::collections::BTreeMap;

use luthier_model::{Effect, Event, EventIx, Opened, Signs};

use crate::{Comparison, News};

fn ever_exits(event: &Event) -> bool {
    event.explored_effects().any(|effect| effect.exits)
}

fn first_opened(event: &Event) -> Option<&Opened> {
    event.explored_effects().find_map(|effect| effect.opens.first())
}

fn first_closed(event: &Event) -> Option<&String> {
    event.explored_effects().find_map(|effect| effect.closes.first())
}

/// What an event no longer does to the app's windows.
fn lost_window_effect(old: &Event, now: &Event) -> Option<String> {
    match (ever_exits(old), ever_exits(now)) {
        (false, true) => return Some("now ends the app".to_owned()),
        (true, false) => return Some("no longer ends the app".to_owned()),
        _ => {}
    }
    if let (Some(Opened { window, message, .. }), None) = (first_opened(old), first_opened(now)) {
        return Some(match message {
            Some(text) => format!("no longer opens \"{window}\", which said \"{text}\""),
            None => format!("no longer opens \"{window}\""),
        });
    }
    match (first_closed(old), first_closed(now)) {
        (Some(window), None) => Some(format!("no longer closes \"{window}\"")),
        _ => None,
    }
}

impl Comparison<'_> {
    /// What an event did in the old version and never does in the new one.
    pub(super) fn lost_effect(&self, event: EventIx) -> Option<News> {
        let (now, before) = (&self.new.events()[event], self.performed_origins(event));
        if before.is_empty() || !self.new.is_ripped() {
            return None;
        }
        let text = if self.new_performed[event] {
            before.iter().find_map(|old| self.first_loss(old, now))?
        } else if self.new.model().incomplete || self.ever_enabled[event] {
            return None;
        } else {
            "is no longer available anywhere".to_owned()
        };
        Some(News::Inert { event: now.id.clone(), text })
    }

    pub(super) fn first_loss(&self, old: &Event, now: &Event) -> Option<String> {
        // A crash leaves an event's work undone, so there is nothing to compare.
        if old.fault().is_some() || now.fault().is_some() {
            return None;
        }
        lost_window_effect(old, now)
            .or_else(|| self.lost_sign(old.signs.as_ref()?, now.signs.as_ref()?))
            .or_else(|| self.why_it_does_nothing(old, now))
            .or_else(|| self.lost_shortcut(old, now))
            .or_else(|| self.what_it_shuts(old, now))
    }

    /// What an event has lost, if it now does nothing at all that a rip can see.
    fn why_it_does_nothing(&self, old: &Event, now: &Event) -> Option<String> {
        let shows_nothing = now.signs.as_ref().is_none_or(|signs| *signs == Signs::default());
        if !shows_nothing || now.explored_effects().any(|effect| *effect != Effect::default()) {
            return None;
        }
        let is_pressed = matches!(now.role.as_deref(), Some("button" | "menu item"));
        if is_pressed
            && !old.traits.code.is_empty()
            && now.traits.handlers.is_empty()
            && now.signs.is_some()
        {
            return Some("no longer has a listener".to_owned());
        }
        let mut switched =
            old.explored_effects().flat_map(|effect| effect.enables.iter().chain(&effect.disables));
        let survivor = switched.find(|id| self.match_of(id).is_some())?;
        Some(format!("no longer switches \"{survivor}\", and does nothing else"))
    }

    fn lost_shortcut(&self, old: &Event, now: &Event) -> Option<String> {
        let keys = &old.traits.shortcut;
        let is_lost = !keys.is_empty() && *keys != now.traits.shortcut;
        (is_lost && !self.matching.is_translation).then(|| format!("no longer has the keys {keys}"))
    }

    /// A job that never ends leaves its button, or the whole window, disabled.
    fn what_it_shuts(&self, old: &Event, now: &Event) -> Option<String> {
        if let Some(closed) = now.effect.closes.first() {
            let is_new = first_closed(old).is_none();
            return is_new.then(|| format!("now closes \"{closed}\""));
        }
        let disabled = &now.effect.disables;
        let is_all_that_it_does = now.effect.enables.is_empty() && now.effect.opens.is_empty();
        if disabled.is_empty() || !is_all_that_it_does {
            return None;
        }
        let most_before =
            old.explored_effects().map(|effect| effect.disables.len()).max().unwrap_or(0);
        if most_before * 2 < disabled.len()
            && let Some(window) = self.window_mostly_among(disabled)
        {
            return Some(match now.window.as_ref() == Some(window) {
                true => "now leaves most of its window disabled".to_owned(),
                false => format!("now leaves most of \"{window}\" disabled"),
            });
        }
        let is_stuck = disabled.contains(&now.id)
            && !old.explored_effects().any(|effect| effect.disables.contains(&old.id));
        is_stuck.then(|| "now leaves itself disabled".to_owned())
    }

    /// A window of the new version that has at least half of its events among `ids`.
    fn window_mostly_among(&self, ids: &[String]) -> Option<&String> {
        let events = self.new.events();
        let mut counts = BTreeMap::<&String, usize>::new();
        for window in ids.iter().filter_map(|id| events[self.new.find(id)?].window.as_ref()) {
            *counts.entry(window).or_default() += 1;
        }
        let size = |window| events.iter().filter(|it| it.window.as_ref() == Some(window)).count();
        counts.into_iter().find(|&(window, count)| count * 2 >= size(window)).map(|(it, _)| it)
    }

    /// One dialog may serve New and Edit, and its OK fail only one of them.
    fn deserted_opener(&self, was: &Signs, is: &Signs) -> Option<&str> {
        let served = was.acts_for.iter().filter(|(_, acts)| **acts);
        let successors = served.filter_map(|(id, _)| self.match_of(id));
        let mut ids = successors.map(|opener| self.new.events()[opener].id.as_str());
        ids.find(|id| is.acts_for.get(*id) == Some(&false))
    }

    fn lost_sign(&self, was: &Signs, is: &Signs) -> Option<String> {
        if is.writes.is_empty()
            && let Some(file) = was.writes.first()
        {
            return Some(format!("no longer writes {file}"));
        }
        if is.changes.is_empty() {
            let changed = was.changes.first()?;
            return Some(format!("no longer changes \"{changed}\", nor anything else"));
        }
        if let Some(opener) = self.deserted_opener(was, is) {
            return Some(format!("no longer changes anything after \"{opener}\""));
        }
        if is.changes.len() >= Signs::MOST_LISTED {
            // The list was cut, so what it lacks may have changed all the same.
            return None;
        }
        // A label is named by its first text, so only a widget is surely the same one.
        let is_left_alone = |address: &&String| {
            let successor = self.match_of(address);
            successor.is_some_and(|new| !is.changes.contains(&self.new.events()[new].id))
        };
        let untouched = was.changes.iter().find(is_left_alone)?;
        Some(format!("no longer changes \"{untouched}\""))
    }
}
