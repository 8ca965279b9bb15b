//! Finds what an event has ceased to do, and where it now shuts the user out.

use luthier_model::{Effect, Event, EventIx, Signs};

use crate::diff::outline::effects;
use crate::{Comparison, News};

fn any_effect(event: &Event, is_so: impl Fn(&Effect) -> bool) -> bool {
    effects(event).any(is_so)
}

impl Comparison<'_> {
    /// What an event did in the old version and never does in the new one.
    pub(crate) fn lost_effect(&self, event: EventIx) -> Option<News> {
        let (now, before) = (&self.new.events()[event], self.performed_origins(event));
        if before.is_empty() || !self.new.is_ripped() {
            return None;
        }
        let loss = if self.new_performed[event] {
            before.iter().find_map(|old| {
                let is_sound = old.fault().is_none() && now.fault().is_none();
                let ceased = self.what_it_ceased(old, now).or_else(|| self.lost_shortcut(old, now));
                ceased.or_else(|| self.what_it_shuts(old, event)).filter(|_| is_sound)
            })?
        } else if self.new.model().incomplete || self.ever_enabled[event] {
            return None;
        } else {
            "is no longer available anywhere".to_owned()
        };
        Some(News::Inert { event: now.id.clone(), text: loss })
    }

    fn what_it_ceased(&self, old: &Event, now: &Event) -> Option<String> {
        let exits = any_effect(now, |effect| effect.exits);
        let opened = effects(old).find_map(|effect| effect.opens.first());
        let closed = effects(old).find_map(|effect| effect.closes.first());
        if any_effect(old, |effect| effect.exits) != exits {
            return Some(
                if exits { "now ends the app" } else { "no longer ends the app" }.to_owned(),
            );
        }
        if let Some(opened) = opened.filter(|_| !any_effect(now, |effect| !effect.opens.is_empty()))
        {
            let said = opened.message.iter().map(|text| format!(", which said \"{text}\""));
            return Some(format!(
                "no longer opens \"{}\"{}",
                opened.window,
                String::from_iter(said)
            ));
        }
        if let Some(closed) =
            closed.filter(|_| !any_effect(now, |effect| !effect.closes.is_empty()))
        {
            return Some(format!("no longer closes \"{closed}\""));
        }
        if let Some(loss) =
            old.signs.as_ref().zip(now.signs.as_ref()).and_then(|(was, is)| self.lost_sign(was, is))
        {
            return Some(loss);
        }
        let shows_nothing = now.signs.as_ref().is_none_or(|signs| *signs == Signs::default());
        if !shows_nothing || effects(now).any(|effect| *effect != Effect::default()) {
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
            effects(old).flat_map(|effect| effect.enables.iter().chain(&effect.disables));
        let survives =
            |id: &&String| self.old.find(id).is_some_and(|ix| self.matching.to_new[ix].is_some());
        let switched = switched.find(survives)?;
        Some(format!("no longer switches \"{switched}\", and does nothing else"))
    }

    fn lost_shortcut(&self, old: &Event, now: &Event) -> Option<String> {
        let keys = &old.traits.shortcut;
        let is_lost = !keys.is_empty() && *keys != now.traits.shortcut;
        (is_lost && !self.matching.is_translation).then(|| format!("no longer has the keys {keys}"))
    }

    /// A job that never ends leaves its button, or the whole window, disabled.
    fn what_it_shuts(&self, old: &Event, event: EventIx) -> Option<String> {
        let now = &self.new.events()[event];
        if let Some(closed) = now.effect.closes.first() {
            let is_new = !any_effect(old, |effect| !effect.closes.is_empty());
            return is_new.then(|| format!("now closes \"{closed}\""));
        }
        let disabled = &now.effect.disables;
        let is_all_that_it_does = now.effect.enables.is_empty() && now.effect.opens.is_empty();
        if disabled.is_empty() || !is_all_that_it_does {
            return None;
        }
        let events = self.new.events().iter();
        let in_its_window = events.filter(|other| other.window == now.window).count();
        let most_before = effects(old).map(|effect| effect.disables.len()).max().unwrap_or(0);
        if disabled.len() * 2 >= in_its_window && most_before * 2 < disabled.len() {
            return Some("now leaves most of its window disabled".to_owned());
        }
        let is_stuck = disabled.contains(&now.id)
            && !any_effect(old, |effect| effect.disables.contains(&old.id));
        is_stuck.then(|| "now leaves itself disabled".to_owned())
    }

    /// One dialog may serve New and Edit, and its OK fail only one of them.
    fn deserted_opener(&self, was: &Signs, is: &Signs) -> Option<&str> {
        let served = was.acts_for.iter().filter(|(_, acts)| **acts);
        let successors = served.filter_map(|(id, _)| self.matching.to_new[self.old.find(id)?]);
        let mut ids = successors.map(|opener| self.new.events()[opener].id.as_str());
        ids.find(|id| is.acts_for.get(*id) == Some(&false))
    }

    fn lost_sign(&self, was: &Signs, is: &Signs) -> Option<String> {
        if let Some(file) = was.writes.first().filter(|_| is.writes.is_empty()) {
            return Some(format!("no longer writes {file}"));
        }
        if is.changes.is_empty() {
            return was
                .changes
                .first()
                .map(|one| format!("no longer changes \"{one}\", nor anything else"));
        }
        if let Some(opener) = self.deserted_opener(was, is) {
            return Some(format!("no longer changes anything after \"{opener}\""));
        }
        // A label is named by its first text, so only a widget is surely the same one.
        let is_left_alone = |address: &&String| {
            let successor = self.old.find(address).and_then(|old| self.matching.to_new[old]);
            successor.is_some_and(|new| !is.changes.contains(&self.new.events()[new].id))
        };
        let is_whole = is.changes.len() < Signs::MOST_LISTED;
        let untouched = was.changes.iter().find(is_left_alone).filter(|_| is_whole)?;
        Some(format!("no longer changes \"{untouched}\""))
    }
}
