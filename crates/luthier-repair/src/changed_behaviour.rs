//! Finds the events that still work as steps and no longer do what they did. A test passes through
//! a Save that shows an error or does nothing, so neither verdicts nor replays would show it.

use luthier_model::wording::says_the_same;
use luthier_model::{Effect, Event, EventIx, Signs, Trace};

use crate::outline::effects;
use crate::{Comparison, News};

fn exception_of(fault: &str) -> &str {
    fault.split(' ').next().filter(|first| first.contains('.')).unwrap_or(fault)
}

fn any_effect(event: &Event, is_so: impl Fn(&Effect) -> bool) -> bool {
    effects(event).any(is_so)
}

impl Comparison<'_> {
    /// The old events that a new one stands for, as far as the old rip performed them.
    pub(crate) fn performed_origins(&self, event: EventIx) -> Vec<&Event> {
        let performed = self.origins[event].iter().filter(|&&old| self.old_performed[old]);
        performed.map(|&old| &self.old.events()[old]).collect()
    }

    /// What the start of the app and its events do that they did not, and what they have ceased to.
    pub fn changed_behaviour(&self) -> Vec<News> {
        let mut news = self.new_dialogs(None);
        let [before, now] = [self.old, self.new].map(|graph| graph.model().signs_at_start.as_ref());
        if let Some((before, now)) = before.zip(now) {
            self.add_new_signs(None, &[before], now, &mut news);
        }
        for event in 0..self.new.events().len() {
            news.extend(self.news_about(event));
        }
        news
    }

    /// One fault is one piece of news, although it may show as a window, an error and no effect.
    fn news_about(&self, event: EventIx) -> Vec<News> {
        let (now, before) = (&self.new.events()[event], self.performed_origins(event));
        let mut news = self.new_dialogs(Some(event));
        if let Some(fault) = self.new_fault(now, &before) {
            news.push(fault);
            return news;
        }
        let signs: Vec<&Signs> = before.iter().filter_map(|old| old.signs.as_ref()).collect();
        if let Some(own) = now.signs.as_ref().filter(|_| !signs.is_empty()) {
            self.add_new_signs(Some(&now.id), &signs, own, &mut news);
        }
        // A rip that was cut short may not have tried the state in which it does something.
        if news.is_empty() && !self.new.model().incomplete {
            news.extend(self.lost_effect(event));
        }
        news
    }

    fn new_fault(&self, now: &Event, before: &[&Event]) -> Option<News> {
        let faults = |event| effects(event).filter_map(|effect| effect.fault.as_deref());
        let is_known = |fault: &&str| match before {
            [] => self.old.events().iter().flat_map(faults).any(|old| old == *fault),
            _ => before
                .iter()
                .copied()
                .flat_map(faults)
                .any(|old| exception_of(old) == exception_of(fault)),
        };
        let fault = faults(now).find(|fault| !is_known(fault))?;
        Some(News::Fault { event: now.id.clone(), text: fault.to_owned() })
    }

    fn add_new_signs(
        &self,
        event: Option<&String>,
        before: &[&Signs],
        now: &Signs,
        news: &mut Vec<News>,
    ) {
        let known: Vec<&String> = before.iter().flat_map(|signs| &signs.errors).collect();
        let is_translated = self.matching.is_translation && now.errors.len() <= known.len();
        for error in now.errors.iter().filter(|_| !is_translated) {
            let is_quoted = news.iter().any(|other| match other {
                News::Dialog { text, window, .. } => {
                    let said = text.as_ref().unwrap_or(window);
                    said.contains(error.as_str()) || error.contains(said.as_str())
                }
                _ => false,
            });
            if !is_quoted && !known.iter().any(|old| says_the_same(old, error)) {
                news.push(News::Error { event: event.cloned(), text: error.clone() });
            }
        }
        for trace in now.traces.iter().filter(|trace| !self.was_printed(trace, before)) {
            let one = News::Trace { event: event.cloned(), text: trace.exception.clone() };
            news.extend(Some(one).filter(|one| !news.contains(one)));
        }
    }

    /// A thread in the background prints its trace during whichever step comes then.
    fn was_printed(&self, trace: &Trace, before: &[&Signs]) -> bool {
        let has_it = |signs: &Signs| {
            signs.traces.iter().any(|old| says_the_same(&old.exception, &trace.exception))
        };
        let of_events = self.old.events().iter().filter_map(|event| event.signs.as_ref());
        let mut anywhere = of_events.chain(&self.old.model().signs_at_start);
        before.iter().copied().any(has_it) || trace.background && anywhere.any(has_it)
    }

    /// What an event did in the old version and never does in the new one.
    pub(crate) fn lost_effect(&self, event: EventIx) -> Option<News> {
        let (now, before) = (&self.new.events()[event], self.performed_origins(event));
        if before.is_empty() || !self.new.is_ripped() {
            return None;
        }
        let loss = if self.new_performed[event] {
            before.iter().find_map(|old| self.what_it_ceased(old, now))?
        } else if self.new.model().incomplete || self.ever_enabled[event] {
            return None;
        } else {
            "is no longer available anywhere".to_owned()
        };
        Some(News::Inert { event: now.id.clone(), text: loss })
    }

    fn what_it_ceased(&self, old: &Event, now: &Event) -> Option<String> {
        if old.fault().is_some() || now.fault().is_some() {
            return None;
        }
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
