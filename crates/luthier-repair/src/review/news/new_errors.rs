//! Finds the crashes, error messages and stack traces that the old version did not have.

use luthier_model::wording::says_the_same;
use luthier_model::{Event, Signs, Trace};

use crate::{Comparison, News};

fn faults(event: &Event) -> impl Iterator<Item = &str> {
    event.effects().filter_map(|effect| effect.fault.as_deref())
}

/// The class that a fault's text begins with, or else the whole text.
fn exception_of(fault: &str) -> &str {
    fault.split(' ').next().filter(|first| first.contains('.')).unwrap_or(fault)
}

/// Whether `news` is of a dialog that already says `error`.
fn quotes(news: &News, error: &str) -> bool {
    let News::Dialog { text, window, .. } = news else { return false };
    let said = text.as_ref().unwrap_or(window);
    said.contains(error) || error.contains(said.as_str())
}

impl Comparison<'_> {
    /// A crash or freeze of `now` that the old events `before` did not have. If it stands for none,
    /// one that no old event had.
    pub(super) fn new_fault(&self, now: &Event, before: &[&Event]) -> Option<News> {
        let is_known = |fault: &str| {
            if before.is_empty() {
                return self.old.events().iter().flat_map(faults).any(|old| old == fault);
            }
            let mut own = before.iter().copied().flat_map(faults);
            own.any(|old| exception_of(old) == exception_of(fault))
        };
        let mut explored = now.explored_effects().filter_map(|effect| effect.fault.as_deref());
        let fault = explored.find(|fault| !is_known(fault))?;
        Some(News::Fault { event: now.id.clone(), text: fault.to_owned() })
    }

    /// A new event may rightly refuse an empty form, but not with an exception that is new too.
    pub(super) fn exception_of_a_new_event(&self, now: &Event) -> Option<News> {
        let signs = now.signs.as_ref()?;
        let old = self.old.model();
        if old.incomplete || old.signs_at_start.is_none() {
            // The old rip cannot say that an exception is new.
            return None;
        }
        let is_new = |text: &str| {
            let errors = self.all_old_signs().flat_map(|signs| &signs.errors);
            let traces = self.all_old_signs().flat_map(|signs| &signs.traces);
            let mut texts = errors.chain(traces.map(|trace| &trace.exception));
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

    /// Adds the errors and traces that an event, or else the start of the app, has `now` and did not
    /// have `before`, unless `news` tells of them already.
    pub(super) fn add_new_errors(
        &self,
        event: Option<&String>,
        before: &[&Signs],
        now: &Signs,
        news: &mut Vec<News>,
    ) {
        let known: Vec<&String> = before.iter().flat_map(|signs| &signs.errors).collect();
        let are_only_translated = self.matching.is_translation && now.errors.len() <= known.len();
        if !are_only_translated {
            for error in &now.errors {
                let is_quoted = news.iter().any(|other| quotes(other, error));
                if !is_quoted && !known.iter().any(|old| says_the_same(old, error)) {
                    news.push(News::Error { event: event.cloned(), text: error.clone() });
                }
            }
        }
        for trace in now.traces.iter().filter(|trace| !self.was_printed(trace, before)) {
            let printed = News::Trace { event: event.cloned(), text: trace.exception.clone() };
            if !news.contains(&printed) {
                news.push(printed);
            }
        }
    }

    /// A thread in the background prints its trace during whichever step comes then.
    fn was_printed(&self, trace: &Trace, before: &[&Signs]) -> bool {
        let has_it = |signs: &Signs| {
            signs.traces.iter().any(|old| says_the_same(&old.exception, &trace.exception))
        };
        before.iter().copied().any(has_it) || (trace.background && self.all_old_signs().any(has_it))
    }

    /// Those of every old event, and of the start.
    fn all_old_signs(&self) -> impl Iterator<Item = &Signs> {
        let of_events = self.old.events().iter().filter_map(|event| event.signs.as_ref());
        of_events.chain(&self.old.model().signs_at_start)
    }
}
