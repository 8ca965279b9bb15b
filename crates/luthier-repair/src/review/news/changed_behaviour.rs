//! Finds the events that still work as steps and no longer do what they did. A test passes through
//! a Save that shows an error or does nothing, so neither verdicts nor replays would show it.

use luthier_model::wording::says_the_same;
use luthier_model::{Event, EventIx, Signs, Trace};

use crate::diff::outline::effects;
use crate::{Comparison, News};

fn exception_of(fault: &str) -> &str {
    fault.split(' ').next().filter(|first| first.contains('.')).unwrap_or(fault)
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
        } else if self.origins[event].is_empty() {
            news.extend(self.exception_of_a_new_event(now));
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

    /// A new event may rightly refuse an empty form, but not with an exception that is new too.
    fn exception_of_a_new_event(&self, now: &Event) -> Option<News> {
        let (old, signs) = (self.old.model(), now.signs.as_ref()?);
        let at_start = old.signs_at_start.as_ref().filter(|_| !old.incomplete)?;
        let known = || old.events.iter().filter_map(|one| one.signs.as_ref()).chain([at_start]);
        let is_new = |text: &str| {
            let traces = known().flat_map(|signs| &signs.traces).map(|trace| &trace.exception);
            let mut texts = known().flat_map(|signs| &signs.errors).chain(traces);
            !texts.any(|old| says_the_same(old, text))
        };
        let event = Some(now.id.clone());
        let shown = signs.errors.iter().find(|text| text.contains("Exception") && is_new(text));
        if let Some(text) = shown {
            return Some(News::Error { event, text: text.clone() });
        }
        let printed = signs.traces.iter().find(|one| !one.background && is_new(&one.exception))?;
        Some(News::Trace { event, text: printed.exception.clone() })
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
}
